//! A value that corrects the one before it, or is the next person's: «не 12.03.1985, а 13.03.1985», `PIN 1234, hers 4321`.

use std::ops::Range;

use super::change::{FROM, TO};
use super::question::Subject;
use super::{Reading, clause};
use crate::detect::{Settings, Span, birth_date, family};
use crate::label::Label;
use crate::text::{Passage, Script, key_set, slice};

const MOST: usize = 8;
const MOST_LINKS: usize = 8;
/// In bytes: a sign or two, and a space.
const LONGEST_GAP: usize = 5;

// All that may stand between the two, with the words for a family. No order and no event is told in these alone.
key_set!(LINKS = "or" "and" "not" "but" "instead" "of" "should" "be" "is" "it" "s" "actually" "correct" "right" "new" "old"
    "the" "a" "one" "my" "mine" "his" "her" "hers" "me"
    "или" "либо" "и" "а" "но" "не" "вместо" "надо" "нужно" "должно" "должна" "должен" "быть" "правильно" "правильная"
    "правильный" "верно" "верная" "верный" "новая" "новый" "старая" "старый" "у" "в" "паспорте" "я" "меня" "мой" "моя" "его" "ее"
    "或" "者" "还" "是" "和" "不" "而" "应" "该" "改" "换" "成" "为" "我" "他" "她" "的" "老" "婆" "公" "妻" "丈" "夫" "儿" "女" "孩" "子");
key_set!(YEARS = "года" "г");

/// Runs after the other finders, whose spans it reads.
pub fn find(passage: &Passage<'_>, settings: &Settings, spans: &mut Vec<Span>) {
    if spans.iter().all(|span| subject(span).is_none()) {
        return;
    }
    let mut known = spans.clone();
    known.sort_by_cached_key(|span| span.range.start);
    let reader = Reader { passage, settings, known: &known };
    for span in &known {
        spans.extend(std::iter::successors(reader.after(span), |span| reader.after(span)).take(MOST));
    }
}

fn subject(span: &Span) -> Option<Subject> {
    Some(match span.label {
        Label::DOB => Subject::Birth,
        Label::PHONE => Subject::Phone,
        Label::PASSPORT => Subject::Passport,
        Label::SNILS => Subject::Snils,
        Label::INN => Subject::Inn,
        Label::SSN => Subject::Ssn,
        Label::PASSWORD if span.range.len() <= 4 => Subject::Cvv,
        _ => return None,
    })
}

struct Reader<'a> {
    passage: &'a Passage<'a>,
    settings: &'a Settings,
    /// In order.
    known: &'a [Span],
}

impl Reader<'_> {
    fn after(&self, span: &Span) -> Option<Span> {
        let (passage, subject) = (self.passage, subject(span)?);
        let value = clause::value(passage, self.past_links(&span.range)?, false)?;
        let mut links = passage.word_at(span.range.end)..passage.word_at(value.start);
        let is_of_a_child = links.any(|at| family::CHILDREN.contains(self.key(at)));
        // The date of a visit may follow a birth date so too, and an order's number a phone.
        let is_alike = |next: &Span| {
            let [first, second] = [span, next].map(|it| slice(passage.text, it.range.clone()));
            let digits = |text: &str| text.matches(char::is_numeric).count();
            self.word_after(next.range.end) >= passage.word_at(value.end)
                && match subject {
                    Subject::Birth => is_of_a_child || !birth_date::is_much_later(first, second),
                    _ => digits(first) == digits(second),
                }
        };
        let is_new = self.at(value.start).or(self.at(value.end - 1)).is_none();
        is_new
            .then_some(Reading::of(subject)?)?
            .read_near(passage.text, value.clone(), self.settings)
            .into_iter()
            .find(is_alike)
    }

    /// The word after those that link a value to the next one.
    fn past_links(&self, value: &Range<usize>) -> Option<usize> {
        let passage = self.passage;
        let (previous, next) = (passage.word_at(value.start).wrapping_sub(1), self.word_after(value.end));
        let (is_former, is_listed) = (FROM.contains(self.key(previous)), self.is_in_name(previous));
        let is_link = |at: &usize| {
            let key = self.key(*at);
            LINKS.contains(key)
                || family::is_a_member(key)
                || is_former && TO.contains(key)
                || is_listed && (self.is_in_name(*at) || self.is_in_name(at + 1) && self.is_an_item(*at))
        };
        let end = next + (next..next + MOST_LINKS).take_while(is_link).count();
        let is_near = |at: usize| passage.gap_before(at).len() <= LONGEST_GAP;
        let has_sign = matches!(passage.gap_before(next).trim(), "->" | "→" | "=>" | "、");
        ((end > next || has_sign) && (next..=end).all(is_near)).then_some(end)
    }

    fn key(&self, index: usize) -> u64 {
        self.passage.words.get(index).map_or(0, |word| word.key)
    }

    fn word_after(&self, end: usize) -> usize {
        let next = self.passage.word_at(end);
        next + usize::from(YEARS.contains(self.key(next)))
    }

    fn at(&self, offset: usize) -> Option<&Span> {
        let last = self.known.partition_point(|span| span.range.start <= offset).checked_sub(1)?;
        self.known.get(last).filter(|span| span.range.contains(&offset))
    }

    fn is_in_name(&self, index: usize) -> bool {
        self.passage
            .words
            .get(index)
            .and_then(|word| self.at(word.start()))
            .is_some_and(|span| span.label == Label::NAME)
    }

    fn is_an_item(&self, index: usize) -> bool {
        self.passage.words.get(index).is_some_and(|word| word.script == Script::Digits && word.range().len() <= 2)
    }
}
