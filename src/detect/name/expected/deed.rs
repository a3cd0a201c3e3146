//! An English name that is an everyday word too, as the one who does, owns or is told something:
//! `Bill can't log in`, `Hope's card was declined`, `let Will know`.

use super::Reader;
use super::affairs::REACH;
use super::topic::{self, Topic};
use crate::detect::name::candidate::entry;
use crate::detect::name::doubt::{TECHNICAL, names_a_month};
use crate::detect::name::token::Gap;
use crate::text::{Case, Passage, Script, Word, key, key_set};

// What may stand between a subject and its verb. An apostrophe parts `didn't` in two.
key_set!(AUXILIARIES = "has" "hasn" "hadn" "didn" "doesn" "can" "cannot" "couldn" "will" "won" "wouldn");
key_set!(COPULAS = "is" "isn" "was" "wasn");
key_set!(ADVERBS = "t" "not" "never" "already" "just" "still" "also" "finally");
const MOST_BETWEEN: usize = 4;
// Only people do these, whatever follows.
key_set!(PLAIN_FORMS = "remember" "attend" "reply" "answer" "afford" "agree" "join" "login" "replied" "answered" "responded");
key_set!(FINITE_FORMS = "forgot" "remembers" "knows" "thinks" "complained" "resigned" "quit" "joined" "agreed" "emailed" "texted" "lives");
key_set!(STATES = "waiting" "asking" "wondering" "travelling" "traveling" "sick" "away" "retired" "married" "born" "allergic");
// These need an object, since `Bill already paid` and `Mark got removed` are about things.
key_set!(TAKING = "get" "receive" "pay" "order" "buy" "sign" "book" "attend" "make" "access");
key_set!(TAKEN = "got" "received" "paid" "ordered" "bought" "signed" "booked" "lost" "sent" "told" "gave" "left" "missed" "cancelled" "canceled");
key_set!(OBJECTS = "the" "a" "an" "his" "her" "my" "our" "it" "me" "us" "any" "one" "two" "three" "access");
key_set!(BELONGINGS = "card" "account" "order" "phone" "number" "email" "address" "password" "passport" "ticket" "booking"
    "appointment" "birthday" "laptop" "badge" "flight" "policy" "prescription" "salary" "wife" "husband" "mom" "dad" "son" "daughter");
key_set!(BEFORE_SUBJECTS = "but" "and" "because" "since" "if" "when" "why");

/// Whether it is a usual English first name.
pub fn may_be_an_agent(passage: &Passage<'_>, word: &Word) -> bool {
    let own = || entry(passage, word);
    word.script == Script::Latin && (own().first_name() > 2 || own().first_name() > 1 && own().person() > 2)
}

impl Reader<'_> {
    pub(super) fn is_an_agent(&self, index: usize) -> bool {
        let (passage, name) = (self.tokens.passage, index..index + 1);
        let Some(word) = passage.words.get(index).filter(|word| word.script == Script::Latin) else { return false };
        let own = entry(passage, word);
        let is_given = may_be_an_agent(passage, word);
        let opens = Gap::before(passage, index).opens_a_sentence() || BEFORE_SUBJECTS.contains(self.before(index));
        // A capital in mid-sentence has no other cause.
        let is_proper = word.case == Case::Title && !opens;
        // Programs are named after everyday words too.
        let is_family = || {
            own.surname() > 2
                && (own.person() > 3 || is_proper && !own.is_place())
                && topic::around(passage, &name, REACH) != Some(Topic::Machines)
        };
        let is_usual = match word.case {
            Case::Title => is_given || is_family(),
            Case::Lower => is_given,
            _ => false,
        };
        let is_a_modal = word.case == Case::Title && const { [key("will"), key("may")] }.contains(&word.key);
        let is_told = self.before(index) == const { key("let") } && self.after(index) == const { key("know") };
        (is_usual || is_a_modal)
            && (is_told || opens && self.is_a_subject(index) || (opens || is_proper) && self.owns(index))
            && !TECHNICAL.contains(word.key)
            && self.places.stands_apart(&name)
            && self.is_free(&name)
    }

    fn owns(&self, index: usize) -> bool {
        self.tokens.passage.gap_before(index + 1) != " "
            && self.after(index) == const { key("s") }
            && BELONGINGS.contains(self.after(index + 1))
            && !names_a_month(self.tokens.passage, index)
    }

    fn is_a_subject(&self, index: usize) -> bool {
        let (mut has_auxiliary, mut has_copula) = (false, false);
        for at in index..=index + MOST_BETWEEN {
            let (verb, next) = (self.after(at), self.after(at + 1));
            let logs_in = const { [key("log"), key("sign")] }.contains(&verb) && next == const { key("in") };
            match () {
                () if AUXILIARIES.contains(verb) => has_auxiliary = true,
                () if COPULAS.contains(verb) => has_copula = true,
                () if ADVERBS.contains(verb) => {}
                () if has_copula => return STATES.contains(verb),
                () if FINITE_FORMS.contains(verb) || TAKEN.contains(verb) && OBJECTS.contains(next) => return true,
                () => {
                    let is_personal = PLAIN_FORMS.contains(verb) || TAKING.contains(verb) && OBJECTS.contains(next);
                    return has_auxiliary
                        && (is_personal || logs_in || [verb, next] == const { [key("have"), key("access")] });
                }
            }
        }
        false
    }

    /// The key of the word before this one in its clause, or 0.
    fn before(&self, index: usize) -> u64 {
        if self.tokens.passage.gap_before(index) == " " { self.places.key_before(index) } else { 0 }
    }

    /// The same of the next one, if it has no capital.
    fn after(&self, index: usize) -> u64 {
        let passage = self.tokens.passage;
        let next = passage.words.get(index + 1).filter(|_| matches!(passage.gap_before(index + 1), " " | "'" | "’"));
        next.filter(|word| word.case == Case::Lower).map_or(0, |word| word.key)
    }
}
