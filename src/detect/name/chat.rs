//! Lone names, most of them in lower case, in the phrases with which people present and address each other in a chat.

use std::ops::Range;

use super::candidate::{entry, is_in_code};
use super::doubt::{GREETINGS, TECHNICAL, names_a_month};
use super::expected::{ends_as_a_plural, is_a_word_too};
use super::letter::RUSSIAN_GREETINGS;
use crate::detect::source::Source;
use crate::language::lexicon::Entry;
use crate::text::{Case, Passage, Script, key, key_set};

key_set!(AGAIN = "снова" "опять" "again");
key_set!(STAFF = "менеджер" "оператор" "курьер" "мастер" "администратор" "консультант" "водитель" "коллега");
// What may follow the name in an introduction that goes on.
key_set!(SEQUELS = "по" "из" "насчет" "я" "хочу" "у" "мне" "from" "about" "again" "here" "i");
key_set!(OWN = "мой" "моя" "наш" "наша" "ваш" "ваша" "его" "ее");
key_set!(HAILS = "здравствуйте" "привет" "добрый" "доброе");

/// This word if it is such a name. After «это» the next one is tried, which may be too common a word to be asked about.
pub fn read(passage: &Passage<'_>, source: &Source<'_>, index: usize) -> Option<Range<usize>> {
    let index = index + usize::from(passage.words.get(index)?.key == const { key("это") });
    let word = passage.words.get(index).filter(|word| matches!(word.case, Case::Lower | Case::Title))?;
    let (entry, is_russian) = (entry(passage, word), word.script != Script::Latin);
    if !entry.is_name() {
        return None;
    }
    let (is_sure, phrase, spelling) = (is_sure(entry, is_russian), Phrase { passage, index }, passage.spelling(word));
    let is_likely = is_sure
        || entry.first_name() > 1 && (entry.person() > 3 || is_a_word_too(spelling))
        || entry.is_common_surname() && (entry.ordinary() < 2 || ends_as_a_plural(spelling));
    let is_name = match word.case {
        Case::Title if phrase.is_booked_for() && entry.surname() > 2 && (entry.person() > 5 || !entry.is_place()) => {
            true
        }
        _ if phrase.holds_a_booking() => is_likely || entry.is_surname() && !entry.is_ordinary() && entry.person() > 4,
        // The tagger has judged the other places.
        Case::Title => !is_russian && (is_likely || entry.is_common_surname()) && phrase.is_at_work(),
        _ if is_sure && !entry.is_place() && phrase.is_an_object(is_russian) => true,
        _ => entry.is_nominative() && (is_sure && phrase.may_name_somebody() || is_likely && phrase.names_somebody()),
    };
    let is_other = || TECHNICAL.contains(word.key) || names_a_month(passage, index);
    let is_code = || is_in_code(passage, word) || !is_russian && source.surrounds(word.range());
    (is_name && !is_other() && !is_code()).then_some(index..index + 1)
}

/// Whether the word is hardly anything but a first name.
fn is_sure(entry: Entry, is_russian: bool) -> bool {
    match (entry.first_name(), entry.ordinary(), entry.person()) {
        (1.., 0, 6..) => true,
        (2.., 0, 4..) | (2.., 1, 6..) => is_russian,
        // The word lists know «катя» as a form of a verb, which nobody writes. «Майка» is as often a shirt.
        (2, 2, 6..) => is_russian && !entry.is_inanimate(),
        _ => false,
    }
}

struct Phrase<'a> {
    passage: &'a Passage<'a>,
    index: usize,
}

impl Phrase<'_> {
    /// Enough for a word that is hardly anything but a name.
    fn may_name_somebody(&self) -> bool {
        let is_greeted = self.is_greeting(self.index.wrapping_sub(1));
        let is_hailed = self.opens(self.index) && HAILS.contains(self.after(1));
        let is_explained = self.after(1) == const { key("это") } && OWN.contains(self.after(2));
        let is_presented = self.introduction().is_some_and(|start| self.opens(start) || self.is_complete());
        is_greeted || is_hailed || is_explained || is_presented || STAFF.contains(self.before(1))
    }

    /// «у кати», `send mike the invoice`
    fn is_an_object(&self, is_russian: bool) -> bool {
        key_set!(RUSSIAN = "у" "к" "от" "для" "с" "со");
        key_set!(ENGLISH = "send" "give" "refund" "email" "invite" "remind");
        if is_russian { RUSSIAN.contains(self.before(1)) } else { ENGLISH.contains(self.before(1)) }
    }

    /// `a table under patel`, `the booking is under Murphy`
    fn holds_a_booking(&self) -> bool {
        key_set!(BOOKINGS = "booking" "booked" "reservation" "reserved" "registered" "table" "room" "order" "account" "appointment");
        self.before(1) == const { key("under") } && (2..=4).any(|back| BOOKINGS.contains(self.before(back)))
    }

    /// Where a capital alone tells a surname: `a reservation for Young,`, `put it under Banks`.
    fn is_booked_for(&self) -> bool {
        key_set!(BOOKINGS = "booking" "reservation" "table");
        let is_put_under = [3, 2, 1].map(|back| self.before(back)) == const { [key("put"), key("it"), key("under")] };
        let is_reserved = self.before(1) == const { key("for") } && BOOKINGS.contains(self.before(2));
        let is_last = self.after(1) == 0 || const { [key("at"), key("on")] }.contains(&self.after(1));
        (is_put_under || is_reserved || self.holds_a_booking()) && is_last
    }

    /// `Murphy speaking`, `assign the ticket to Murphy`
    fn is_at_work(&self) -> bool {
        key_set!(HANDING = "assign" "assigned" "reassign" "reassigned" "escalate" "escalated" "delegate" "delegated");
        let is_handed = || (2..=5).any(|back| HANDING.contains(self.before(back)));
        key_set!(SENDING = "send" "sent" "forward" "forwarded" "email" "emailed" "give" "gave" "pay" "paid" "spoke" "speak" "talk" "talked");
        let is_no_firm =
            self.passage.words.get(self.index).map(|word| entry(self.passage, word)).is_some_and(|it| it.person() > 6);
        let is_sent = || is_no_firm && (2..=5).any(|back| SENDING.contains(self.before(back)));
        let is_last =
            self.after(1) == 0 || self.passage.words.get(self.index + 1).is_some_and(|it| it.case == Case::Lower);
        self.before(1) == const { key("to") } && (is_handed() || is_sent()) && is_last
            || [self.after(1), self.after(2)] == const { [key("speaking"), 0] } && self.opens(self.index)
    }

    fn names_somebody(&self) -> bool {
        let ([far, near], [next, then]) = ([2, 1].map(|it| self.before(it)), [1, 2].map(|it| self.after(it)));
        let has_business = next == const { key("насчет") } || [next, then] == const { [key("по"), key("поводу")] };
        let is_presented = self.introduction().is_some_and(|start| {
            self.is_greeting(start.wrapping_sub(1)) && self.is_complete() || self.opens(start) && has_business
        });
        let is_led = [far, near] == const { [key("с"), key("вами")] }
            || [far, near] == const { [key("вас"), key("беспокоит")] }
            || const { [key("уважением"), key("звать")] }.contains(&near);
        is_presented
            || self.is_at_work()
            || is_led && self.is_complete()
            || [near, next] == const { [key("меня"), key("зовут")] }
            || [next, then] == const { [key("на"), key("связи")] }
            || [next, then] == const { [key("беспокоит"), 0] } && self.opens(self.index)
    }

    /// The first word of «это снова», «я», `this is` or `it's` before the name.
    fn introduction(&self) -> Option<usize> {
        key_set!(RUSSIAN = "это" "я" "пишет");
        key_set!(SUBJECTS = "this" "it" "i");
        key_set!(VERBS = "is" "s" "am" "m");
        let skipped = usize::from(AGAIN.contains(self.before(1)));
        let [far, near] = [2, 1].map(|back| self.before(back + skipped));
        let is_one_word = RUSSIAN.contains(near) || const { [key("its"), key("im")] }.contains(&near);
        let words = if is_one_word { 1 } else { (SUBJECTS.contains(far) && VERBS.contains(near)).then_some(2)? };
        Some(self.index - skipped - words)
    }

    fn is_complete(&self) -> bool {
        let next = self.after(1);
        next == 0 || SEQUELS.contains(next)
    }

    fn opens(&self, at: usize) -> bool {
        at == 0 || self.passage.gap_before(at) != " " || self.is_greeting(at - 1)
    }

    /// «день» and «вечер» greet only after «добрый».
    fn is_greeting(&self, at: usize) -> bool {
        let key_at = |at: usize| self.passage.words.get(at).map_or(0, |word| word.key);
        let is_russian = || HAILS.contains(key_at(at)) || HAILS.contains(key_at(at.wrapping_sub(1)));
        self.passage.gap_before(at.wrapping_add(1)).len() <= 3
            && (GREETINGS.contains(key_at(at)) || RUSSIAN_GREETINGS.contains(key_at(at)) && is_russian())
    }

    /// The key of a word so many before the name in its clause, or 0.
    fn before(&self, words: usize) -> u64 {
        self.index.checked_sub(words).map_or(0, |at| self.in_clause(at, at + 1..self.index + 1))
    }

    fn after(&self, words: usize) -> u64 {
        self.in_clause(self.index + words, self.index + 1..self.index + words + 1)
    }

    fn in_clause(&self, at: usize, mut gaps: Range<usize>) -> u64 {
        let is_joined = gaps.all(|gap| matches!(self.passage.gap_before(gap), " " | "'" | "’"));
        self.passage.words.get(at).filter(|_| is_joined).map_or(0, |word| word.key)
    }
}
