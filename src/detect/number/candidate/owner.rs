//! Whether the words before a number give it to a person.

use super::Candidate;
use crate::language::lexicon::{self, Entry};
use crate::text::{Word, key, key_set, slice};

impl Candidate<'_> {
    /// Whether the words before it give it to a person: `my number is`, `get me on`, `send it to`, a full name.
    pub fn is_someones(&self) -> bool {
        key_set!(OWNERS = "my" "his" "her" "our" "their" "new" "me");
        key_set!(LINKS = "number" "num" "on" "at");
        key_set!(OBJECTS = "me" "us" "him" "her" "them" "it");
        key_set!(WAYS = "to" "by" "via" "under");
        let before = self.passage.words.get(..self.run.words.start).unwrap_or_default();
        let before = match before {
            [rest @ .., last] if [const { key("is") }, const { key("s") }].contains(&last.key) => rest,
            _ => before,
        };
        let [.., first, second] = before else { return false };
        let has_object = before.iter().rev().skip(1).take(2).any(|word| OBJECTS.contains(word.key));
        OWNERS.contains(first.key) && LINKS.contains(second.key)
            || has_object && WAYS.contains(second.key)
            || self.is_full_name([first, second])
    }

    /// `my new number is`, «мой номер». Of anything else, people say what it is the number of.
    pub fn is_called_one_s_own(&self) -> bool {
        key_set!(OWNERS = "my" "his" "her" "мой" "моего" "его" "ее");
        key_set!(SKIPPED = "is" "s" "new" "old" "новый" "старый");
        let before = self.passage.words.get(..self.run.words.start).unwrap_or_default();
        let mut keys = before.iter().rev().take(4).map(|word| word.key).filter(|key| !SKIPPED.contains(*key));
        let is_number = |noun: u64| [const { key("number") }, const { key("номер") }].contains(&noun);
        keys.next().is_some_and(is_number) && keys.next().is_some_and(|owner| OWNERS.contains(owner))
    }

    /// `a missed call from`, `ring back`, «звонок с номера», `the best number is`, `the number on file is`.
    pub fn is_a_caller_s(&self) -> bool {
        key_set!(CALLS = "call" "calls" "called" "calling" "ring" "text" "texts" "sms" "voicemail" "звонок" "звонки" "звонили"
            "звонил" "звонила" "звонят" "пропущенный" "вызов" "смс");
        key_set!(LINKS = "from" "back" "с" "от");
        key_set!(SKIPPED = "is" "s" "номера");
        let before = self.passage.words.get(..self.run.words.start).unwrap_or_default();
        let mut keys = before.iter().rev().take(4).map(|word| word.key).skip_while(|key| SKIPPED.contains(*key));
        let last = [(); 3].map(|()| keys.next().unwrap_or_default());
        let [near, far, _] = last;
        LINKS.contains(near) && CALLS.contains(far)
            || [far, near] == const { [key("best"), key("number")] }
            || last == const { [key("file"), key("on"), key("number")] }
    }

    /// Whether it is listed after a full name, in brackets or in the next cell.
    pub fn is_listed_with_name(&self) -> bool {
        let at = self.run.words.start;
        let Some([.., first, second]) = self.passage.words.get(..at) else { return false };
        let gap = self.passage.gap_before(at);
        self.is_whole()
            && (gap == " (" || matches!(gap.trim_matches(' '), ";" | "," | ":" | "|" | "\t" | "-" | "—" | "/"))
            && self.is_full_name([first, second])
    }

    fn is_full_name(&self, [first, second]: [&Word; 2]) -> bool {
        let [a, b] = [first, second].map(|word| lexicon::lookup(self.passage.spelling(word)));
        let is_given = |entry: Entry| entry.first_name() > 1 || entry.is_first_name() && !entry.is_ordinary();
        let is_family = |entry: Entry| entry.is_surname() || entry.is_patronymic();
        slice(self.passage.text, first.end()..second.start()) == " "
            && (is_given(a) && is_family(b)
                || is_given(b) && is_family(a) && !a.is_ordinary()
                || (a.is_first_name() || !a.is_ordinary()) && !b.is_ordinary() && b.person() > 5
                || is_given(a) && !a.is_ordinary() && !b.is_ordinary())
    }
}
