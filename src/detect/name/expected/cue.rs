//! The words that stand beside people's names.

use super::kin::is_kin;
use crate::text::key_set;

key_set!(pub BEFORE_PEOPLE = "m" "im" "am" "tell" "ask" "call" "text" "ping" "notify" "remind" "contact" "customer" "client"
    "holder" "recipient" "guest" "patient" "passenger" "я" "набери" "наберите" "позвони" "позвоните" "спроси" "спросите"
    "спросить" "предупреди" "предупредите" "передай" "передайте" "напомни" "напомните" "клиент" "клиентка" "получатель"
    "владелец" "пациент" "пассажир" "wife" "husband" "son" "daughter" "sister" "brother" "friend" "colleague");
key_set!(pub RANKS = "professor" "doctor" "nurse" "officer" "detective" "inspector" "sergeant" "lieutenant" "colonel" "judge"
    "senator" "reverend" "coach" "товарищ" "гражданин" "гражданка" "доктор" "профессор" "инспектор" "сержант" "лейтенант"
    "née" "nee" "урожденная" "девичестве" "ип");
key_set!(BEFORE_FULL_NAMES = "name" "это" "зовут");
key_set!(pub SIGNING = "sign" "signed" "signature" "подпиши" "подпишите" "подписать" "подпись");
key_set!(AUXILIARIES = "will" "is" "was" "has" "had" "can" "would" "isn" "wasn" "hasn" "didn" "doesn" "won");
key_set!(pub DEEDS = "wants" "needs" "asks" "asked" "says" "said" "called" "phoned" "wrote" "collects" "хочет"
    "ждет" "просит" "просил" "просила" "спрашивает" "спрашивал" "спрашивала" "звонил" "звонила" "писал" "писала" "сказал"
    "сказала" "заказал" "заказала" "оплатил" "оплатила" "заберет" "перезвонит" "позвонит" "оплатит" "получит" "встретит"
    "подъедет" "приедет" "обещал" "обещала");
key_set!(pub CLOSINGS = "regards" "sincerely" "truly" "faithfully" "best" "wishes" "thanks" "cheers" "уважением");
// What a form calls a person's details. The word lists lack the short ones.
key_set!(pub CAPTIONS = "addr" "tel" "ph" "mob" "dob" "bday" "ssn" "iban" "mrn" "login" "тел" "моб" "вн" "доб"
    "инн" "снилс" "фамилия" "имя" "отчество");

pub fn is_cue(key: u64) -> bool {
    BEFORE_PEOPLE.contains(key)
        || BEFORE_FULL_NAMES.contains(key)
        || RANKS.contains(key)
        || SIGNING.contains(key)
        || DEEDS.contains(key)
        || is_kin(key)
}

/// Whether the word before this one is its subject.
pub fn is_a_verb(key: u64) -> bool {
    DEEDS.contains(key) || AUXILIARIES.contains(key)
}
