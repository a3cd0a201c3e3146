//! Gives a reply its real values back: text by `restore_text`, tool calls by the policy.

mod call;
mod escaped;
mod json_text;
mod link;
mod literal;
mod manner;
mod prose;
pub mod recorder;

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use self::call::Reading;
use self::json_text::JsonText;
use self::prose::Prose;
use self::recorder::Recorder;
use super::Gateway;
use super::conversation::{Conversation, Entry, Segment, Written};
use super::transcript::{Mark, short};
use crate::config::{Config, RestoreText};
use crate::control::{Counts, Tally};
use crate::keys::{Map, Set};
use crate::label::Label;
use crate::policy::{self, Call, Verdict};
use crate::stand_in::book::{Book, MAX_RESTORED_BYTES, VALUE_BYTES};
use crate::stand_in::kind::Respelled;
use crate::text::{Edit, Field, apply, slice};
use crate::vault::{Identity, Operation};
use crate::wire::json::{Leaf, Node, Walk};
use crate::wire::reply::{self, Channel, Input, MAX_DEPTH, Voice};
use crate::wire::schema::Parameters;

/// How many of one reply's texts the vault is given to remember.
const MAX_REMEMBERED: usize = 4096;
/// A long text is read in pieces of this size.
const PIECE: usize = 64 << 10;

/// What a reply needs to know of its request.
pub struct Cue {
    pub conversation: Rc<RefCell<Conversation>>,
    /// Of the vault's record, if there is one.
    pub identity: Option<Identity>,
    /// The request's last turn that was not the model's.
    pub after: Mark,
    pub wants_json: bool,
    /// Read only if a token stands for a number.
    pub parameters: Option<Box<Parameters>>,
    /// Whether a later request may go on from the reply's id.
    pub is_kept: bool,
}

pub struct Restorer {
    gateway: Rc<Gateway>,
    cue: Cue,
    texts: Map<Channel, Box<Text>>,
    /// The texts and calls that were counted, since an API may repeat them.
    counted: Set<Mark>,
    /// Those of the texts in which something was restored.
    restored: Set<Mark>,
    ids: Vec<String>,
    linked: usize,
    segment: Segment,
    /// What is left of [`MAX_RESTORED_BYTES`]; `None` once a value did not fit.
    room: Cell<Option<usize>>,
    pub tally: Tally,
}

struct Rules<'a> {
    config: &'a Config,
    book: &'a Book,
    room: &'a Cell<Option<usize>>,
}

pub struct Restored {
    edit: Edit,
    label: Label,
}

/// The start of the text that was waiting, now decided.
#[derive(Default)]
struct Released {
    length: usize,
    restored: Vec<Restored>,
}

/// One text on its way.
struct Text {
    reader: Reader,
    held: String,
    recorder: Recorder,
    labels: Counts<Label>,
}

enum Reader {
    /// JSON was asked for, and the first character will tell whether it came.
    Undecided,
    Json(JsonText),
    Prose(Prose),
}

impl Restorer {
    pub fn new(gateway: Rc<Gateway>, cue: Cue, tally: Tally) -> Self {
        let (texts, counted, room) = (Map::default(), Set::default(), Cell::new(Some(MAX_RESTORED_BYTES)));
        let (restored, segment) = (Set::default(), Segment::default());
        Self { gateway, cue, texts, counted, restored, ids: Vec::new(), linked: 0, segment, room, tally }
    }

    /// About how many bytes it keeps alive.
    pub fn weight(&self) -> usize {
        self.cue.conversation.borrow().weight() + self.texts.len() * 8192
    }

    /// What the vault must have before the client sees more: its next request may depend on it.
    pub fn take_operations(&mut self) -> Vec<Operation> {
        let segment = self.segment.take();
        let Some(identity) = self.cue.identity else { return Vec::new() };
        let ids = self.ids.iter().skip(std::mem::replace(&mut self.linked, self.ids.len()));
        let append = segment.map(|segment| Operation::Append { identity, after: None, segment });
        ids.map(|id| Operation::Link { identity, id: id.clone() }).chain(append).collect()
    }

    fn with_rules<T>(&self, work: impl FnOnce(&Rules<'_>) -> T) -> T {
        work(&Rules { config: &self.gateway.config, book: &self.cue.conversation.borrow().book, room: &self.room })
    }

    /// Counts a text's values and has the vault remember it, unless it is a repeat.
    fn close(&mut self, text: Text, voice: Voice) {
        if voice != Voice::Echo && self.remember(text.recorder) {
            text.labels.iter().for_each(|(label, count)| self.tally.restored.add(label, count));
        }
    }

    /// Says whether the text is new in this reply.
    fn remember(&mut self, recorder: Recorder) -> bool {
        let Some((hash, edits)) = recorder.finish().filter(|_| self.counted.len() < MAX_REMEMBERED) else {
            return true;
        };
        let is_new = self.counted.insert(hash);
        // The later entry counts, so a value is not sent back for being what the model wrote elsewhere.
        let is_newly_restored = !edits.is_empty() && self.restored.insert(hash);
        if (is_new || is_newly_restored) && self.cue.identity.is_some() {
            self.segment.push(&Entry::Written(hash, Written { after: self.cue.after, edits }));
        }
        is_new
    }

    fn judge(&self, tool: &str, reading: &Reading) -> Verdict {
        let unknown_token = reading.unknown_tokens.first().map(String::as_str);
        if unknown_token.is_none() && !reading.has_stand_ins {
            return Verdict::KeepStandIns;
        }
        let refuse = |cause, why: &str| {
            let message = format!("Understudy refused the call to `{tool}`: {why}.");
            Verdict::Refuse(policy::Refusal { cause, message })
        };
        if reading.is_too_large {
            return refuse(
                "too_large",
                "with the real values it would be too large; make smaller calls, over several replies",
            );
        }
        if reading.is_broken {
            return refuse("malformed", "its arguments are not complete, valid JSON");
        }
        let call = Call { tool, arguments: &reading.arguments, unknown_token };
        self.gateway.config.policy.judge(&call, &|host| self.cue.conversation.borrow().is_named(host))
    }
}

impl reply::Restorer for Restorer {
    fn text(&mut self, voice: Voice, whole: &str) -> Vec<Edit> {
        let (mut text, mut released, mut rest) = (Text::new(voice, &self.cue), Released::default(), whole);
        while !rest.is_empty() {
            let piece;
            (piece, rest) = rest.split_at(rest.floor_char_boundary(PIECE));
            released.append(self.with_rules(|rules| text.push(piece, rest.is_empty(), rules)));
            text.held.drain(..text.held.len() - (whole.len() - rest.len() - released.length));
        }
        self.close(text, voice);
        released.edits()
    }

    fn delta(&mut self, channel: Channel, piece: &str) -> Option<String> {
        let text = self.texts.entry(channel).or_insert_with(|| Box::new(Text::new(channel.voice, &self.cue)));
        let book = &self.cue.conversation.borrow().book;
        let released = text.push(piece, false, &Rules { config: &self.gateway.config, book, room: &self.room });
        let is_unchanged =
            released.restored.is_empty() && released.length == piece.len() && text.held.len() == piece.len();
        let length = released.length;
        let sent = (!is_unchanged).then(|| apply(slice(&text.held, ..length), &released.edits()));
        text.held.drain(..length);
        sent
    }

    fn flush(&mut self, channel: Channel) -> String {
        let Some(mut text) = self.texts.remove(&channel) else { return String::new() };
        let released = self.with_rules(|rules| text.push("", true, rules));
        let tail = apply(&text.held, &released.edits());
        self.close(*text, channel.voice);
        tail
    }

    fn call(&mut self, tool: &str, input: Input<'_>) -> Result<Vec<Edit>, String> {
        let reading = self.with_rules(|rules| Reading::of(tool, input, self.cue.parameters.as_deref(), rules));
        let verdict = self.judge(tool, &reading);
        let (Input::Json(text) | Input::Free(text)) = input;
        if self.counted.insert(short(
            blake3::Hasher::new().update(tool.as_bytes()).update(&[0]).update(text.as_bytes()).finalize(),
        )) {
            self.tally.unknown_tokens += reading.unknown_tokens.len() as u64;
            match &verdict {
                Verdict::Refuse(refusal) => self.tally.refused_calls.add(refusal.cause, 1),
                passed => {
                    let is_restored = *passed == Verdict::Restore;
                    reading.labels().filter(|_| is_restored).for_each(|label| self.tally.restored.add(label, 1));
                    reading.recorders(is_restored).for_each(|recorder| _ = self.remember(recorder));
                }
            }
        }
        match verdict {
            Verdict::Restore => Ok(reading.edits),
            Verdict::KeepStandIns => Ok(Vec::new()),
            Verdict::Refuse(refusal) => Err(refusal.message),
        }
    }

    fn leave(&mut self, part: Node<'_>) {
        let mut visitor = |leaf: Leaf<'_>| {
            let mut recorder = Recorder::default();
            recorder.push(leaf.text, &[]);
            self.remember(recorder);
            Vec::new()
        };
        // What is nested too deeply to remember is refused when it is sent again.
        let _ = Walk::new(Field::default(), true, MAX_DEPTH).node(part, &mut visitor);
    }

    fn link(&mut self, id: &str) {
        if self.cue.is_kept && self.ids.len() < 8 && !self.ids.iter().any(|known| known == id) {
            self.ids.push(id.to_owned());
        }
    }

    fn conclude(&mut self, outputs: Vec<String>) {
        let conversation = self.cue.conversation.borrow();
        let changed = self.ids.iter().filter(|id| conversation.owed(id) != outputs);
        changed.for_each(|id| self.segment.push(&Entry::Owed(id.clone(), outputs.clone())));
    }
}

impl Text {
    fn new(voice: Voice, cue: &Cue) -> Self {
        let reader =
            if voice == Voice::Answer && cue.wants_json { Reader::Undecided } else { Reader::Prose(Prose::default()) };
        Self { reader, held: String::new(), recorder: Recorder::default(), labels: Default::default() }
    }

    /// What is released is the start of `held`, which the caller removes.
    fn push(&mut self, piece: &str, end: bool, rules: &Rules<'_>) -> Released {
        self.held.push_str(piece);
        if let (Reader::Undecided, Some(first)) = (&self.reader, piece.trim_start().chars().next()) {
            let is_json = matches!(first, '{' | '[' | '`');
            self.reader = if is_json { Reader::Json(JsonText::default()) } else { Reader::Prose(Prose::default()) };
        }
        let is_idle = rules.config.restore_text == RestoreText::None || !rules.book.has_stand_ins();
        let released = match &mut self.reader {
            Reader::Json(json) if !is_idle => json.push(piece, end, rules),
            Reader::Prose(prose) if !is_idle => prose.push(piece, end, Field::default(), rules),
            _ => Released { length: self.held.len(), restored: Vec::new() },
        };
        self.recorder.push(slice(&self.held, ..released.length), &released.restored);
        released.restored.iter().for_each(|restored| self.labels.add(restored.label, 1));
        released
    }
}

impl Rules<'_> {
    /// Whether text, as opposed to a tool call, gets values with this label.
    fn restores(&self, label: Label) -> bool {
        self.config.restore_text == RestoreText::All || !label.is_secret()
    }

    /// The edit that gives a value back, unless the reply has had all that it may.
    fn restore(&self, found: Respelled) -> Option<Restored> {
        self.room.set(self.room.get()?.checked_sub(found.value.expose().len() + VALUE_BYTES));
        if self.room.get().is_none() {
            log::warn!("a reply's values exceed {MAX_RESTORED_BYTES} bytes; the rest of it is not restored");
            return None;
        }
        Some(Restored { edit: Edit::new(found.range, found.value.expose()), label: found.label })
    }
}

impl Released {
    fn append(&mut self, next: Self) {
        let shift = |restored: Restored| Restored { edit: restored.edit.shifted(self.length), ..restored };
        self.restored.extend(next.restored.into_iter().map(shift));
        self.length += next.length;
    }

    fn edits(self) -> Vec<Edit> {
        self.restored.into_iter().map(|restored| restored.edit).collect()
    }
}
