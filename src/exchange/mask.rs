//! Turns a request's text into edits, turn by turn: find, cast, then look for what is known.

use std::cell::RefCell;

use super::asking::Asking;
use super::conversation::{Conversation, Segment};
use super::deadline::Deadline;
use super::lost::replace_lost;
use super::recent::Recent;
use super::refusal::Refusal;
use super::restore::recorder::{SHORT_BYTES, hash_in, hash_of};
use super::scanner::Scanner;
use super::transcript::{Mark, Marks, Transcript};
use crate::config::Config;
use crate::control::Counts;
use crate::detect::{self, Span};
use crate::keys::{Digest, Key};
use crate::label::Label;
use crate::policy::hosts_in;
use crate::stand_in::Mode;
use crate::stand_in::book::{Scene, overlaps};
use crate::stand_in::fact::{Fact, FactId};
use crate::stand_in::kind::Leniency;
use crate::text::{Edit, Field, Passage, join_near, slice, windows};
use crate::wire::json::{Kind, Leaf, Visitor, Walk};
use crate::wire::request::{Content, Speaker, Turn};

/// How often one passage is searched for known values, so that the time stays linear.
const MOST_SEARCHES: usize = 4;

/// In one request. Each takes up to 180 bytes while its turn is read, and a VM has 1 GiB.
const MAX_REPLACEMENTS: usize = 2_000_000;

/// What the detector found in a turn, by the number of the passage. Callers do not share it: time would tell.
pub type Findings = Recent<(Digest, Mark), Vec<(usize, Span)>>;

/// A shorter turn is read again sooner than it is looked up.
const WORTH_CACHING: usize = 512;

/// A turn's edits are made again each time it is resent, and this much text is copied sooner than one edit is made.
const NEAR_BYTES: usize = 512;

pub struct Masker<'a> {
    pub config: &'a Config,
    pub findings: &'a RefCell<Findings>,
    pub caller: Digest,
    /// Stand-ins are drawn by it.
    pub key: Key,
    pub mode: &'a dyn Fn(Label) -> Mode,
    pub deadline: Deadline<'a>,
}

#[derive(Default)]
pub struct Masked {
    /// By the offsets of the request, in no order.
    pub edits: Vec<Edit>,
    pub hidden: Counts<Label>,
    /// What the vault has yet to be given.
    pub segment: Segment,
}

/// A value in a text, with the edits that hide it.
pub struct Hidden {
    pub span: Span,
    pub edits: Vec<Edit>,
}

impl Masker<'_> {
    /// After an error the conversation holds facts that are in no entry, and must be dropped.
    pub fn mask(
        &self,
        turns: &[Turn<'_>],
        marks: &[Marks],
        conversation: &mut Conversation,
        transcript: &mut Transcript,
    ) -> Result<Masked, Refusal> {
        transcript.align(marks, conversation);
        let slots = turns.iter().skip(transcript.turns().len()).flat_map(|turn| &turn.slots);
        transcript.words.expect_text(slots.map(|slot| slot.node.range().len()).sum());
        let (mut masked, mut after) = (Masked::default(), Mark::default());
        for (index, (turn, marks)) in turns.iter().zip(marks).enumerate() {
            if index == transcript.turns().len() {
                let mut reader = Reader::new(self, conversation, transcript, after);
                reader.asking = Asking::after(turns.get(index.wrapping_sub(1)));
                reader.hidden_earlier = masked.hidden.iter().map(|(_, count)| count as usize).sum();
                let edits = reader.turn(turn, marks.own)?;
                let Reader { hidden, hosts, first_fact, .. } = reader;
                let is_origin = conversation.end_turn(marks.chain, first_fact, hosts, &mut masked.segment);
                transcript.push(turn, *marks, edits, hidden, is_origin);
            }
            for done in transcript.turns().iter().skip(index).take(1) {
                let placed = |(slot, edit): &(usize, Edit)| {
                    Some(edit.clone().shifted(turn.slots.get(*slot)?.node.range().start))
                };
                masked.edits.extend(done.edits.iter().filter_map(placed));
                done.hidden.iter().for_each(|(label, count)| masked.hidden.add(label, count));
            }
            if turn.speaker != Speaker::Model {
                after = marks.chain;
            }
        }
        Ok(masked)
    }

    /// Has `read` go through one text that a user wrote, perhaps twice, and gives it the values of each leaf.
    pub fn text<T>(
        &self,
        conversation: &mut Conversation,
        read: impl Fn(&mut dyn FnMut(Leaf<'_>) -> Vec<Hidden>) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        let mut transcript = Transcript::default();
        let mut reader = Reader::new(self, conversation, &mut transcript, Mark::default());
        reader.until_settled(|reader| read(&mut |leaf| reader.values(leaf.text, leaf.field)))
    }
}

/// Reads one turn.
struct Reader<'a> {
    masker: &'a Masker<'a>,
    conversation: &'a mut Conversation,
    transcript: &'a mut Transcript,
    /// The last turn before this one that was not the model's.
    after: Mark,
    asking: Asking<'a>,
    scanner: Scanner<'a>,
    speaker: Speaker,
    /// The first fact that is learnt in this turn, and the first that is learnt after its first passage.
    first_fact: FactId,
    late_fact: Option<FactId>,
    passages: usize,
    /// How many this turn has made, and how many values the turns before it hid.
    replacements: usize,
    hidden_earlier: usize,
    findings: Vec<(usize, Span)>,
    has_findings: bool,
    hidden: Counts<Label>,
    hosts: Vec<String>,
}

impl<'a> Reader<'a> {
    fn new(
        masker: &'a Masker<'a>,
        conversation: &'a mut Conversation,
        transcript: &'a mut Transcript,
        after: Mark,
    ) -> Self {
        Self {
            masker,
            first_fact: conversation.book.next_id(),
            conversation,
            transcript,
            after,
            asking: Asking::default(),
            scanner: Scanner::new(masker.config),
            speaker: Speaker::User,
            late_fact: None,
            passages: 0,
            replacements: 0,
            hidden_earlier: 0,
            findings: Vec::new(),
            has_findings: false,
            hidden: Counts::default(),
            hosts: Vec::new(),
        }
    }

    /// Whether the fact was learnt in this turn, or holds for the transcript before it.
    fn applies(&self, fact: FactId) -> bool {
        fact >= self.first_fact || self.transcript.applies(fact, self.conversation)
    }

    fn turn(&mut self, turn: &Turn<'_>, mark: Mark) -> Result<Vec<(usize, Edit)>, Refusal> {
        // A remembered reply is not read, which would shift the passages' numbers.
        let may_skip = turn.speaker == Speaker::Model && self.conversation.remembers_replies();
        let bytes: usize = turn.slots.iter().map(|slot| slot.node.range().len()).sum();
        let key = (!may_skip && bytes >= WORTH_CACHING).then_some((self.masker.caller, mark));
        if let Some(findings) = key.and_then(|key| self.masker.findings.borrow_mut().take(&key)) {
            (self.findings, self.has_findings) = (findings, true);
        }
        let edits = self.until_settled(|reader| {
            let mut edits = Vec::new();
            for (index, slot) in turn.slots.iter().enumerate() {
                reader.speaker = slot.speaker;
                let field = match slot.content {
                    Content::Name => Field { name: "name", parent: "user", siblings: &[] },
                    _ => Field::default(),
                };
                let walk = Walk::new(field, slot.content == Content::Data, reader.masker.config.limits.depth);
                let start = slot.node.range().start;
                let mut found = walk.node(slot.node, reader)?.into_iter().map(|edit| edit.within(start)).collect();
                // Anywhere else, a later change to the request's structure might fall between two edits.
                if slot.node.kind() == Kind::String {
                    found = join_near(slot.node.raw(), found, NEAR_BYTES);
                }
                edits.extend(found.into_iter().map(|edit| (index, edit)));
            }
            Ok(edits)
        })?;
        if let Some(key) = key {
            let weight = 128 + 32 * self.findings.len();
            self.masker.findings.borrow_mut().put(key, std::mem::take(&mut self.findings), weight);
        }
        Ok(edits)
    }

    /// A value counts throughout its turn, so one that is learnt late has the turn read again.
    fn until_settled<T>(&mut self, mut read: impl FnMut(&mut Self) -> Result<T, Refusal>) -> Result<T, Refusal> {
        let mut result = read(self)?;
        if self.excess().is_none() && self.late_fact.is_some_and(|late| late < self.conversation.book.next_id()) {
            (self.passages, self.replacements, self.has_findings, self.hidden) = (0, 0, true, Counts::default());
            self.asking.start_again();
            drop(result);
            result = read(self)?;
        }
        self.excess().map_or(Ok(result), Err)
    }

    /// The limit that has been passed. Nothing more is read then.
    fn excess(&self) -> Option<Refusal> {
        let limits = &self.masker.config.limits;
        if self.conversation.book.value_count() > limits.values {
            Some(Refusal::TooManyValues(limits.values))
        } else if self.hidden_earlier + self.replacements > MAX_REPLACEMENTS {
            Some(Refusal::TooManyMentions(MAX_REPLACEMENTS))
        } else {
            self.masker.deadline.is_past().then_some(Refusal::TooSlow(limits.masking_seconds))
        }
    }

    fn values(&mut self, text: &str, field: Field<'_>) -> Vec<Hidden> {
        let (mut values, mut end) = (Vec::new(), 0);
        for window in windows(text) {
            self.masker.deadline.note(window.text);
            if self.excess().is_some() {
                break;
            }
            let passage = Passage::new(window.text, field);
            for Hidden { span, edits } in
                self.passage(&passage, &|span| window.claim(&span.range).is_some_and(|range| range.start >= end))
            {
                let span = span.shifted(window.offset);
                self.replacements += edits.len().max(1);
                let edits = edits.into_iter().map(|edit| edit.shifted(span.range.start)).collect();
                self.hidden.add(span.label, 1);
                values.push(Hidden { span, edits });
            }
            end = values.last().map_or(0, |last| last.span.range.end);
        }
        values
    }

    fn passage(&mut self, passage: &Passage<'_>, is_own: &dyn Fn(&Span) -> bool) -> Vec<Hidden> {
        let by_model = self.speaker == Speaker::Model;
        self.transcript.see(passage);
        if !by_model {
            self.conversation.book.note_foreign_tokens(passage.text);
        }
        if matches!(self.speaker, Speaker::System | Speaker::User) && self.masker.config.policy.needs_named_hosts() {
            self.hosts.extend(hosts_in(passage.text));
        }
        let mut spans = self.detect(passage);
        if self.speaker == Speaker::User
            && let Some(question) = self.asking.answered_by(passage)
        {
            self.masker.config.detector.add_answers(question, passage, &mut spans);
        }
        spans.retain(is_own);
        if by_model && !spans.is_empty() {
            self.spare_stand_ins(passage, &mut spans);
        }
        let mut values = self.hide(passage, &spans);

        // A number beside a known street is a new value, as is a slip beside a known name, and either may stand elsewhere
        // in the passage too. Each search starts over from `spans`, so that a later reading, which knows all at once, ends
        // the same.
        for _ in 0..MOST_SEARCHES {
            let applies = |fact| self.applies(fact);
            let find = |passage: &Passage<'_>| {
                let mut known = self.conversation.book.find_values(passage, &applies, by_model);
                known.retain(|span| self.masker.config.detector.hides(passage.text, span));
                known
            };
            let mut known = find(passage);
            known.extend(detect::encoded::find(passage, find));
            known.retain(|span| !is_within(span, &spans) && is_own(span));
            if known.is_empty() {
                break;
            }
            let (has_address, facts) =
                (known.iter().any(|span| span.label == Label::ADDRESS), self.conversation.book.next_id());
            values = self.hide(passage, &detect::settle(passage.text, [&spans[..], &known].concat()));
            let is_news = |fact: &Fact| has_address || fact.finds_more();
            if !self.conversation.book.facts_from(facts).iter().any(is_news) {
                break;
            }
        }
        // The model's own turns must go back as it wrote them.
        if !by_model {
            replace_lost(&mut values, passage, self.masker, &mut self.conversation.book);
        }
        self.late_fact.get_or_insert(self.conversation.book.next_id());
        values
    }

    fn detect(&mut self, passage: &Passage<'_>) -> Vec<Span> {
        let number = self.passages;
        self.passages += 1;
        if self.has_findings {
            let from = self.findings.partition_point(|(passage, _)| *passage < number);
            return self
                .findings
                .iter()
                .skip(from)
                .take_while(|(passage, _)| *passage == number)
                .map(|(_, span)| span.clone())
                .collect();
        }
        let spans = self.scanner.find(passage);
        self.findings.extend(spans.iter().map(|span| (number, span.clone())));
        spans
    }

    /// In the model's own turn, a surrogate that was never restored is no value. A name may be only partly one.
    /// Nor is the name by which the model introduces itself.
    fn spare_stand_ins(&self, passage: &Passage<'_>, spans: &mut Vec<Span>) {
        let stand_ins = self.conversation.book.find_in_argument(passage, Leniency::Respelled);
        spans.retain(|span| {
            let mut words = passage
                .words
                .iter()
                .skip(passage.word_at(span.range.start))
                .take_while(|word| word.start() < span.range.end);
            if span.label == Label::NAME {
                !words.all(|word| overlaps(&stand_ins, &word.range()))
                    && !detect::name::is_a_model(slice(passage.text, span.range.clone()))
            } else {
                !overlaps(&stand_ins, &span.range)
            }
        });
    }

    fn hide(&mut self, passage: &Passage<'_>, spans: &[Span]) -> Vec<Hidden> {
        let scene =
            Scene { key: &self.masker.key, mode: self.masker.mode, has_seen: &|word| self.transcript.words.has(word) };
        let hide = |span: &Span| {
            let typed = slice(passage.text, span.range.clone());
            let (label, edits) = self.conversation.book.hide(span.label, typed, passage.field, &scene);
            Hidden { span: Span { range: span.range.clone(), label }, edits }
        };
        spans.iter().map(hide).collect()
    }

    /// A text that we gave the client goes back as the model wrote it: the provider learns nothing from its own words.
    fn as_written(&mut self, text: &str, hash: &dyn Fn() -> Mark) -> Option<Vec<Edit>> {
        if self.speaker != Speaker::Model || !self.conversation.remembers_replies() || self.excess().is_some() {
            return None;
        }
        let written = self.conversation.written(&hash(), self.after)?;
        self.replacements += written.edits.len();
        let indent = text.len() - text.trim_start().len();
        written.edits.iter().for_each(|(_, label)| self.hidden.add(*label, 1));
        Some(written.edits.iter().map(|(edit, _)| edit.clone().shifted(indent)).collect())
    }
}

impl Visitor for Reader<'_> {
    fn leaf(&mut self, leaf: Leaf<'_>) -> Vec<Edit> {
        (leaf.text.len() <= SHORT_BYTES)
            .then(|| self.as_written(leaf.text, &|| hash_in(leaf.argument, leaf.text)))
            .flatten()
            .or_else(|| self.known(leaf.text))
            .unwrap_or_else(|| self.values(leaf.text, leaf.field).into_iter().flat_map(|value| value.edits).collect())
    }

    fn knows_date(&self, date: &str) -> bool {
        let applies = |fact| self.applies(fact);
        let known = self.conversation.book.find_values(&Passage::prose(date), &applies, self.speaker == Speaker::Model);
        known.iter().any(|span| span.label == Label::DOB)
    }

    fn quoted(&mut self, lead: &str, json: &str, string: &str) {
        self.conversation.book.note_quoted(lead, json, string);
    }

    /// It may be one that lost its quotes in a call.
    fn knows_number(&self, number: &str) -> bool {
        self.speaker == Speaker::Model && self.conversation.book.quoted.is_listed(number)
    }

    fn known(&mut self, text: &str) -> Option<Vec<Edit>> {
        self.as_written(text, &|| hash_of(text))
    }
}

fn is_within(span: &Span, spans: &[Span]) -> bool {
    let next = spans.partition_point(|other| other.range.end < span.range.end);
    spans.get(next).is_some_and(|other| other.range.start <= span.range.start)
}
