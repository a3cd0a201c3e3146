//! What the words and the values around some words say of them.

use std::ops::Range;

use super::kin::is_kin;
use super::naming::Lead;
use crate::detect::address::reader::{At, Reader};
use crate::detect::address::vocabulary::{AREA, MODIFIER, PREMISES, RU_STREET, STREET_LAST, TOWN_MARK};
use crate::detect::name::candidate::{entry, is_called_a_place, is_stated};
use crate::detect::name::doubt::DETERMINERS;
use crate::detect::name::token::Gap;
use crate::detect::{Span, chars};
use crate::label::Label;
use crate::text::{Case, Passage, Script, Word, key, key_set};

key_set!(BEFORE_PEOPLE = "m" "im" "am" "tell" "ask" "call" "text" "ping" "notify" "remind" "contact" "customer" "client"
    "holder" "recipient" "guest" "patient" "passenger" "я" "набери" "наберите" "позвони" "позвоните" "спроси" "спросите"
    "спросить" "предупреди" "предупредите" "передай" "передайте" "напомни" "напомните" "клиент" "клиентка" "получатель"
    "владелец" "пациент" "пассажир" "wife" "husband" "son" "daughter" "sister" "brother" "friend" "colleague");
key_set!(RANKS = "professor" "doctor" "nurse" "officer" "detective" "inspector" "sergeant" "lieutenant" "colonel" "judge"
    "senator" "reverend" "coach" "товарищ" "гражданин" "гражданка" "доктор" "профессор" "инспектор" "сержант" "лейтенант"
    "née" "nee" "урожденная" "девичестве" "ип");
key_set!(BEFORE_FULL_NAMES = "name" "это" "зовут");
key_set!(BEFORE_PLACES = "in" "near" "в" "во");
key_set!(LOCATING = "at" "on" "to" "from" "of" "around" "along" "down" "off" "through");
key_set!(RUSSIAN_LOCATING = "из" "до" "под" "около" "возле" "через");
key_set!(DEDICATED = "день" "дня" "дню" "днем" "орден" "ордена" "орденом" "храм" "храма" "церковь" "парк" "парка" "парке"
    "река" "реки" "реке" "берегу" "святой" "святого" "символ" "st" "saint");
key_set!(CONTROLS = "field" "column" "button" "tab" "option" "menu" "setting" "click" "select" "press");
// The names of colours, feasts and places end so.
key_set!(ENDS_OF_THINGS = "black" "white" "gray" "grey" "brown" "green" "blue" "gold" "silver" "rose" "day"
    "beach" "camp" "lake" "valley" "mountain" "island" "river" "forest" "bay" "castle" "temple" "church");
key_set!(SIGNING = "sign" "signed" "signature" "подпиши" "подпишите" "подписать" "подпись");
key_set!(AUXILIARIES = "will" "is" "was" "has" "had" "can" "would" "isn" "wasn" "hasn" "didn" "doesn" "won");
key_set!(BEFORE_PARTIES = "did" "does" "has" "with" "per" "cc");
key_set!(HOUSEHOLDS = "family" "household");
key_set!(CLOSINGS = "regards" "sincerely" "truly" "faithfully" "best" "wishes" "thanks" "cheers" "уважением");
key_set!(PRESENCE = "here" "speaking" "again" "беспокоит");
// What a form calls a person's details. The word lists lack the short ones.
key_set!(pub CAPTIONS = "addr" "tel" "ph" "mob" "dob" "bday" "ssn" "iban" "mrn" "login" "тел" "моб" "инн" "снилс" "фамилия" "имя" "отчество");
key_set!(LINKS = "for" "it" "as" "is" "s" "как");
key_set!(DEEDS = "wants" "needs" "asks" "asked" "says" "said" "called" "phoned" "wrote" "collects" "хочет"
    "ждет" "просит" "просил" "просила" "спрашивает" "спрашивал" "спрашивала" "звонил" "звонила" "писал" "писала" "сказал"
    "сказала" "заказал" "заказала" "оплатил" "оплатила" "заберет" "перезвонит" "позвонит" "оплатит" "получит" "встретит"
    "подъедет" "приедет" "обещал" "обещала");
key_set!(BEFORE_SUBJECTS = "пусть" "а" "что" "если" "когда" "вчера" "сегодня" "завтра" "потом");
// A correction, a hint on spelling or the next part may follow a name.
key_set!(AFTERTHOUGHTS = "not" "with" "instead" "first" "middle" "last" "surname");

/// How many words may part a name from a detail of the same person.
const REACH: usize = 5;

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

/// Where one word may be a name by itself.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Slot {
    /// `Officer Stone`, «урождённая Заяц»
    Ranked,
    /// «фамилия у него Мороз»
    Named,
    /// «меня зовут света», `my name is hope`, or all of the line under `Regards,`.
    Called,
    /// All that the message, or its last line, says.
    Alone,
    /// `sign it hope`
    Signature,
    /// `rose needs a call`
    Subject,
    /// `text 555 0132 teddy`
    AfterDetail,
    /// «нужен торт Мария 8 916…»
    BeforeDetail,
    /// `ask for sue`
    Introduced,
}

pub struct Places<'a> {
    passage: &'a Passage<'a>,
    /// The words of phones, addresses and the like, in order.
    pub details: Vec<Range<usize>>,
}

impl<'a> Places<'a> {
    pub fn new(passage: &'a Passage<'a>, values: &[Span]) -> Self {
        let is_detail = |span: &&Span| Label::PERSONAL.contains(&span.label) && span.label != Label::IP;
        let words_of = |span: &Span| passage.word_at(span.range.start)..passage.word_at(span.range.end);
        let mut details: Vec<_> = values.iter().filter(is_detail).map(words_of).collect();
        details.sort_by_cached_key(|words| words.start);
        Self { passage, details }
    }

    /// The words at which a name may start that goes with a detail.
    pub fn near_details(&self) -> impl Iterator<Item = usize> {
        let around = |it: &Range<usize>| (it.start.saturating_sub(REACH + 2)..it.start).chain(it.end..it.end + 3);
        self.details.iter().flat_map(around)
    }

    pub fn slot(&self, index: usize) -> Option<Slot> {
        let (name, before) = (index..index + 1, self.key_before(index));
        let [opens, closes] = [index, index + 1].map(|gap| Gap::before(self.passage, gap) != Gap::Space);
        let lead = Lead(self.passage, index);
        let is_complete =
            || closes || self.precedes(&name, |key| CAPTIONS.contains(key) || AFTERTHOUGHTS.contains(key));
        Some(match () {
            () if self.is_under_closing(index) => Slot::Called,
            () if self.is_last_line(index) => Slot::Alone,
            () if !opens && before == const { key("зовут") } => Slot::Called,
            () if !opens && RANKS.contains(before) => Slot::Ranked,
            () if is_complete() && lead.names_a_part() => Slot::Named,
            () if opens && self.key_before(index + 2) == const { key("фамилия") } => Slot::Called,
            () if closes && lead.gives_a_nickname() => Slot::Called,
            () if closes && !opens && is_stated(self.passage, index) => Slot::Called,
            // `sign bill` is an order.
            () if closes && before != const { key("sign") } && self.follows(index, |key| SIGNING.contains(key)) => {
                Slot::Signature
            }
            () if (opens || BEFORE_SUBJECTS.contains(before))
                && self.precedes(&name, |key| DEEDS.contains(key) || key == const { self::key("here") }) =>
            {
                Slot::Subject
            }
            () if !opens && self.distances(&name).0 == 0 => Slot::AfterDetail,
            () if closes && self.follows(index, |key| BEFORE_PEOPLE.contains(key)) => Slot::Introduced,
            () if self.is_capitalised_after_cue(index) => Slot::Introduced,
            () if !closes && self.distances(&name).1 == 0 => Slot::BeforeDetail,
            () => return None,
        })
    }

    /// Whether the word before makes a thing or a place of this one.
    pub fn announces_a_thing(&self, index: usize) -> bool {
        let before = self.key_before(index);
        DETERMINERS.contains(before) && !self.is_a_household(&(index..index + 1))
            || BEFORE_PLACES.contains(before) && !self.ends_a_phrase(index.wrapping_sub(1))
            || is_called_a_place(self.passage, index)
    }

    /// Whether this preposition belongs to the word before it, and so places nothing: `loop in`, `on behalf of`.
    pub fn ends_a_phrase(&self, index: usize) -> bool {
        key_set!(BEFORE_IN = "loop" "looping" "looped" "bring" "bringing" "brought" "check" "checking" "pull" "rope" "patch" "dial"
            "copy" "copying" "cc");
        key_set!(BEFORE_OF = "behalf" "instead" "care");
        let (lead, own) = (self.key_before(index), self.key_before(index.wrapping_add(1)));
        // `pay by check in Paris`
        let article = self.key_before(index.wrapping_sub(1));
        self.passage.gap_before(index) == " "
            && !(DETERMINERS.contains(article) || article == const { key("by") })
            && (own == const { key("in") } && BEFORE_IN.contains(lead) && !self.is_a_place(index + 1)
                || own == const { key("of") } && BEFORE_OF.contains(lead))
    }

    fn is_a_place(&self, index: usize) -> bool {
        self.passage
            .words
            .get(index)
            .map(|word| entry(self.passage, word))
            .is_some_and(|it| it.is_place() && it.person() < 7)
    }

    /// `the Evans family`
    pub fn is_a_household(&self, name: &Range<usize>) -> bool {
        self.precedes(name, |key| HOUSEHOLDS.contains(key))
    }

    /// `Ann Pike Jr.`, `Ann Pike, PhD`. `MD` is Maryland too.
    fn has_letters_after(&self, name: &Range<usize>) -> bool {
        key_set!(LETTERS = "jr" "sr" "phd" "esq" "dds" "rn" "cpa");
        matches!(self.passage.gap_before(name.end), " " | ", ") && LETTERS.contains(self.key_before(name.end + 1))
    }

    pub fn follows_cue(&self, index: usize) -> bool {
        self.follows(index, is_cue)
    }

    /// `This is …`, `I'm …`, `… here`, or all of the last line or of the one under `Regards,`.
    pub fn presents(&self, name: &Range<usize>) -> bool {
        let is_closing =
            CLOSINGS.contains(self.key_before(name.start)) && self.passage.gap_before(name.end).contains('\n');
        let signs =
            (name.end == self.passage.words.len() || is_closing) && self.passage.gap_before(name.start).ends_with('\n');
        signs
            || self.is_presented(name.start)
            || self.has_letters_after(name)
            || self.precedes(name, |key| PRESENCE.contains(key))
            || Lead(self.passage, name.start).names_a_holder()
    }

    /// After a cue with a capital, the words may be those of a heading (`Client Will Call`), unless a sentence goes on.
    pub fn is_presented(&self, index: usize) -> bool {
        let is_lower = |at: usize| self.passage.words.get(at).is_some_and(|word| word.case == Case::Lower);
        let goes_on = is_lower(index + 2) && self.passage.gap_before(index + 2) == " ";
        (is_lower(index.wrapping_sub(1)) || goes_on)
            && self.follows(index, |key| BEFORE_PEOPLE.contains(key) || key == const { self::key("this") })
    }

    /// Whether the word stands in mid-sentence, and is no part of the name of a feast, a street or an order.
    pub fn is_proper_by_itself(&self, index: usize) -> bool {
        let passage = self.passage;
        let Some(before) = passage.words.get(index.wrapping_sub(1)).filter(|_| passage.gap_before(index) == " ") else {
            return false;
        };
        let opens = index == 1 || passage.gap_before(index - 1).contains(['.', '!', '?', '\n']);
        let goes_on = passage.gap_before(index + 1) == " "
            && passage.words.get(index + 1).is_some_and(|it| it.case != Case::Lower);
        (before.case == Case::Lower || opens && before.script == Script::Cyrillic)
            && passage.words.get(index).is_some_and(|word| word.script == before.script)
            && !goes_on
            && !self.is_dedicated(index)
    }

    /// Whether the word ends the name of a feast, a street or an order.
    pub fn is_dedicated(&self, index: usize) -> bool {
        let before = self.key_before(index);
        // Without its dot, «с» is seldom a village.
        let is_with = before == const { key("с") } && self.passage.gap_before(index) == " ";
        DEDICATED.contains(before)
            || !is_with && Reader(self.passage).is(index as At - 1, RU_STREET | MODIFIER | TOWN_MARK)
    }

    /// Whether the words are no part of a longer name of anything: `Jackson County`, `Fort Wayne`.
    pub fn stands_apart(&self, name: &Range<usize>) -> bool {
        let passage = self.passage;
        let titled = |at: usize, gap: usize| {
            let word = passage.words.get(at).filter(|_| matches!(passage.gap_before(gap), " " | "-" | " & "));
            word.filter(|it| it.is_alphabetic() && it.case != Case::Lower && it.range().len() > 1)
        };
        let opens = |word: &Word| {
            let it = entry(passage, word);
            Gap::before(passage, name.start - 1) != Gap::Space && it.ordinary() > 2 * u32::from(!it.is_verb())
        };
        titled(name.end, name.end).is_none() && titled(name.start.wrapping_sub(1), name.start).is_none_or(opens)
    }

    /// `Evans hasn't paid`, `did Evans pay`, `Evans's card`, `the Evans family`, `Evans: 555 0132`
    pub fn takes_part(&self, index: usize) -> bool {
        let (passage, name) = (self.passage, index..index + 1);
        let owns = matches!(passage.gap_before(index + 1), "'" | "’")
            && passage.words.get(index + 2).is_some_and(|thing| thing.case == Case::Lower);
        let before = self.key_before(index);
        let is_located = LOCATING.contains(before) && !(owns && before == const { key("of") });
        let has_company = self.precedes(&name, |key| key == const { self::key("and") })
            && passage.words.get(index + 2).is_some_and(|it| it.key == const { key("i") });
        let is_beside_detail = self.distances(&name).1 == 0 && passage.gap_before(index + 1).contains([':', '(']);
        (self.acts(&name) || owns || has_company || self.is_a_household(&name)) && !is_located
            || self.follows(index, |key| BEFORE_PARTIES.contains(key))
            || is_beside_detail
    }

    /// «из Кирова»
    pub fn follows_a_direction(&self, index: usize) -> bool {
        RUSSIAN_LOCATING.contains(self.key_before(index))
    }

    /// «я», «это», or a noun for a person.
    pub fn follows_a_person(&self, index: usize) -> bool {
        let before = self.passage.words.get(index.wrapping_sub(1)).filter(|_| self.passage.gap_before(index) == " ");
        before.is_some_and(|word| [key("я"), key("это")].contains(&word.key) || entry(self.passage, word).is_animate())
    }

    pub fn follows_a_thing(&self, index: usize) -> bool {
        // Goods that the dictionary has as animate: toys, and nouns that are spelt like a creature's name.
        key_set!(LIFELIKE = "кукла" "куклу" "куклы" "матрешка" "неваляшка" "пупс" "робот" "модель" "прототип" "колонка" "конструктор"
            "навигатор" "техника" "оптика" "керамика" "пластик" "парка" "шляпа" "бабочка" "губка" "венок" "дуб" "бук");
        let before = self.passage.words.get(index.wrapping_sub(1));
        before.is_some_and(|word| entry(self.passage, word).is_inanimate() || LIFELIKE.contains(word.key))
    }

    /// Whether the word before is as short as a preposition or a conjunction.
    pub fn follows_link(&self, index: usize) -> bool {
        self.passage
            .words
            .get(index.wrapping_sub(1))
            .is_some_and(|word| self.passage.spelling(word).chars().count() < 3)
    }

    /// `at Victoria Park`, or the end of a longer name of anything.
    pub fn may_be_a_place(&self, index: usize) -> bool {
        let before = self.passage.words.get(index.wrapping_sub(1)).filter(|_| self.passage.gap_before(index) == " ");
        before.is_some_and(|word| word.case != Case::Lower || LOCATING.contains(word.key))
    }

    /// Whether it follows a word in lower case, as none does in a heading, and is no caption on a screen.
    pub fn is_in_a_sentence(&self, index: usize) -> bool {
        let before = self.passage.words.get(index.wrapping_sub(1)).filter(|_| self.passage.gap_before(index) == " ");
        before.is_some_and(|word| {
            (word.script, word.case) == (Script::Latin, Case::Lower) && !CONTROLS.contains(word.key)
        })
    }

    /// `Summer Lane`, `Forest Green`
    pub fn may_end_a_thing(&self, index: usize) -> bool {
        ENDS_OF_THINGS.contains(self.key_before(index + 1))
            || Reader(self.passage).is(index as At, STREET_LAST | PREMISES | AREA)
    }

    /// What the words before a full name, and the details around it, add to it.
    pub fn company(&self, name: &Range<usize>) -> i32 {
        let passage = self.passage;
        let (before, after) = self.distances(name);
        let is_introduced = self.follows_cue(name.start)
            || self.has_letters_after(name)
            || name.start == 0 && self.precedes(name, |key| PRESENCE.contains(key));
        let nearness = match before.min(after) {
            _ if is_introduced => 3,
            0..=1 => 2,
            _ if self.precedes(name, |key| CAPTIONS.contains(key)) => 2,
            2..=REACH if self.acts(name) => 2,
            _ if name.start == 0 && self.precedes_number(name) => 2,
            2..=REACH => 1,
            _ => return 0,
        };
        nearness + i32::from(Gap::before(passage, name.start) != Gap::Space)
    }

    /// Whether the clause ends with the name, or goes on to its verb or to the next of the person's details.
    pub fn is_closed(&self, name: &Range<usize>) -> bool {
        Gap::before(self.passage, name.end) != Gap::Space
            || self.distances(name).1 <= 1
            || self.precedes_number(name)
            || self.acts(name)
            || self.precedes(name, |key| CAPTIONS.contains(key) || PRESENCE.contains(key))
    }

    /// Whether the word alone has a capital, after a word that people follow: `my son Will is`, not `Client Will Pay`.
    pub fn is_capitalised_after_cue(&self, index: usize) -> bool {
        let is_titled = |at: usize| self.passage.words.get(at).is_some_and(|word| word.case == Case::Title);
        let is_in_a_sentence = self.key_before(index) == const { key("я") } || self.acts(&(index..index + 1));
        let has_company = is_titled(index.wrapping_sub(1)) && !is_in_a_sentence
            || is_titled(index + 1) && self.passage.gap_before(index + 1) == " ";
        is_titled(index) && !has_company && self.follows(index, |key| BEFORE_PEOPLE.contains(key))
    }

    /// With its capital, a word that has the line below a letter's closing to itself.
    pub fn is_under_closing(&self, index: usize) -> bool {
        let passage = self.passage;
        CLOSINGS.contains(self.key_before(index))
            && passage.gap_before(index).trim_start_matches([',', '!']).starts_with(['\n', '\r'])
            && (index + 1 == passage.words.len() || passage.gap_before(index + 1).starts_with(['\n', '\r']))
            && passage.words.get(index).is_some_and(|word| word.case == Case::Title)
    }

    fn is_last_line(&self, index: usize) -> bool {
        let passage = self.passage;
        index + 1 == passage.words.len()
            && passage.field.name.is_empty()
            && (index == 0 || passage.gap_before(index).ends_with('\n'))
    }

    fn acts(&self, name: &Range<usize>) -> bool {
        self.precedes(name, is_a_verb)
    }

    fn precedes(&self, name: &Range<usize>, is_cue: impl Fn(u64) -> bool) -> bool {
        let passage = self.passage;
        passage.gap_before(name.end) == " " && passage.words.get(name.end).is_some_and(|word| is_cue(word.key))
    }

    /// With one word between at most, which says what the number is.
    fn precedes_number(&self, name: &Range<usize>) -> bool {
        let passage = self.passage;
        let rest = passage.words.get(name.end).map_or("", |next| chars::ahead(passage.text, next.start(), 32));
        rest.split(' ').take(2).any(|chunk| chunk.contains(|c: char| c.is_ascii_digit()))
    }

    /// How many words part the name from the detail before it, and from the one after it.
    fn distances(&self, name: &Range<usize>) -> (usize, usize) {
        let next = self.details.partition_point(|detail| detail.start < name.end);
        let before = self.details.get(next.wrapping_sub(1)).map(|detail| name.start.saturating_sub(detail.end));
        let after = self.details.get(next).map(|detail| detail.start - name.end);
        (before.unwrap_or(usize::MAX), after.unwrap_or(usize::MAX))
    }

    /// Whether a cue stands right before this word, or before a link to it: `ask for`, `sign it`.
    fn follows(&self, index: usize, is_cue: impl Fn(u64) -> bool) -> bool {
        let passage = self.passage;
        matches!(passage.gap_before(index), " " | ": ")
            && match passage.words.get(..index) {
                Some([.., cue, link]) if LINKS.contains(link.key) => is_cue(cue.key),
                Some([.., cue]) => is_cue(cue.key),
                _ => false,
            }
    }

    fn key_before(&self, index: usize) -> u64 {
        self.passage.words.get(index.wrapping_sub(1)).map_or(0, |word| word.key)
    }
}
