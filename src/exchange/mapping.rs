//! Masks a request with its conversation's mapping: from the vault, which then seals what is new, or else made anew.

use std::cell::RefCell;
use std::rc::Rc;

use super::Gateway;
use super::conversation::Conversation;
use super::deadline::Deadline;
use super::head::Intake;
use super::mask::{Masked, Masker};
use super::refusal::Refusal;
use super::task::Line;
use super::transcript::{self, Mark, Marks, Transcript};
use crate::config::{OnError, Scope};
use crate::control::{Counts, Outcome};
use crate::keys::{Digest, Key};
use crate::label::Label;
use crate::stand_in::Mode;
use crate::vault::{self, Cursor, Identity, Operation};
use crate::wire::request::{Request, Speaker};
use crate::wire::{History, Purpose};

/// Each lost race means that another request of the conversation has won one.
const MAX_ATTEMPTS: usize = 64;
/// A system prompt, a message, and the rest of the request.
const FEW_TURNS: usize = 3;
const SMALL_BYTES: usize = 48 << 10;

pub struct Mapped {
    pub masked: Masked,
    pub conversation: Rc<RefCell<Conversation>>,
    /// Of the vault's record, if there is one.
    pub identity: Option<Identity>,
    pub outcome: Outcome,
}

/// A worker's copy of a conversation. It leaves the cache while it is ahead of the vault.
#[derive(Default)]
pub struct Opened {
    conversation: Rc<RefCell<Conversation>>,
    transcript: Transcript,
    cursor: Cursor,
}

pub struct Job<'a> {
    line: &'a Line,
    intake: &'a Intake,
    request: Request<'a>,
    /// Of the conversation's header, or else of its first user message.
    scope: Digest,
    marks: Vec<Marks>,
}

impl<'a> Job<'a> {
    pub fn new(line: &'a Line, intake: &'a Intake, request: Request<'a>) -> Self {
        let scope = intake.conversation.unwrap_or_else(|| first_words(&request));
        let key = (Identity { caller: intake.caller, conversation: scope }, intake.conversation.is_some());
        let copies = line.gateway.conversations.borrow();
        let marks = transcript::marks(&request.turns, copies.get(&key).map(|opened| &opened.transcript));
        Self { line, intake, request, scope, marks }
    }

    pub async fn mask(&self, history: &History) -> Result<Mapped, Refusal> {
        let config = &self.line.gateway.config;
        let as_set = |label| config.mode_of(label);
        let one_way = |label| if config.mode_of(label) == Mode::Observe { Mode::Observe } else { Mode::Redact };
        let result = match self.intake.api.purpose() {
            Purpose::OneWay => self.without_vault(&one_way, false),
            Purpose::Lookup => self.without_vault(&as_set, false),
            Purpose::Dialogue => match self.record(history).await {
                Ok(Some((identity, scope))) => self.with_vault(identity, scope).await,
                Ok(None) => self.without_vault(&as_set, true),
                Err(refusal) => Err(refusal),
            },
        };
        match result {
            // Surrogates in history that the provider holds would reach tools as plausible wrong values.
            Err(Refusal::Vault(error)) if config.on_error == OnError::Redact && history.id.is_none() => {
                log::warn!("a request was redacted: {error}");
                Ok(Mapped { outcome: Outcome::Redacted, ..self.without_vault(&one_way, false)? })
            }
            result => result,
        }
    }

    /// What would be hidden. Nothing is stored.
    pub fn rehearse(&self) -> Result<Counts<Label>, Refusal> {
        Ok(self.without_vault(&|label| self.line.gateway.config.rehearsed_mode_of(label), true)?.masked.hidden)
    }

    /// The last turn before the model's reply that is not its own.
    pub fn last_input(&self) -> Mark {
        let mut history = self.request.turns.iter().zip(&self.marks).rev().skip(1);
        history.find(|(turn, _)| turn.speaker != Speaker::Model).map(|(_, marks)| marks.chain).unwrap_or_default()
    }

    /// The conversation's record, if it has one, and what stands for the conversation when stand-ins are drawn.
    async fn record(&self, history: &History) -> Result<Option<(Identity, Digest)>, Refusal> {
        let caller = self.intake.caller;
        if let Some(id) = history.id.clone().filter(|_| !history.optional || self.intake.conversation.is_none()) {
            match self.line.run(Operation::Follow { caller, id }).await? {
                vault::Outcome::Linked(Some(identity)) => return Ok(Some((identity, identity.conversation))),
                _ if history.optional => {}
                _ => return Err(Refusal::HistoryGone),
            }
        }
        if self.intake.conversation.is_none() && !history.kept {
            return Ok(None);
        }
        // With no header, only the reply's id will lead to the record.
        let mut conversation = self.intake.conversation.unwrap_or_default();
        if self.intake.conversation.is_none() {
            self.line.gateway.store().random(&mut conversation).map_err(vault::Error::from)?;
        }
        Ok(Some((Identity { caller, conversation }, self.scope)))
    }

    async fn with_vault(&self, identity: Identity, scope: Digest) -> Result<Mapped, Refusal> {
        let gateway = &*self.line.gateway;
        let mut cached = gateway.conversations.borrow_mut().take(&(identity, true));
        for _ in 0..MAX_ATTEMPTS {
            let mut opened = self.open(identity, cached.take().unwrap_or_default()).await?;
            let mut masked = self.run(&mut opened, scope, &|label| gateway.config.mode_of(label))?;
            if let Some(segment) = masked.segment.take() {
                let append = Operation::Append { identity, after: Some(opened.cursor), segment };
                let vault::Outcome::Appended(cursor) = self.line.run(append).await? else { continue };
                opened.cursor = cursor;
            }
            let conversation = opened.keep(gateway, (identity, true));
            return Ok(Mapped { masked, conversation, identity: Some(identity), outcome: Outcome::Masked });
        }
        Err(vault::Error::Busy.into())
    }

    /// Brings a copy up to date.
    async fn open(&self, identity: Identity, opened: Opened) -> Result<Opened, vault::Error> {
        let read = self.line.run(Operation::Read { identity, since: opened.cursor }).await?;
        let vault::Outcome::Segments { segments, from_start, cursor } = read else { return Err(vault::Error::Damaged) };
        // A copy that has had no segment holds nothing that could be void.
        let opened = if from_start && opened.cursor != Cursor::default() { Opened::default() } else { opened };
        segments.iter().try_for_each(|segment| opened.conversation.borrow_mut().read_segment(segment))?;
        Ok(Opened { cursor, ..opened })
    }

    /// The mapping is made from the request alone. An earlier one serves if this request would make it again, and no
    /// reply in flight uses it: that reply may be another user's, who began with the same words.
    fn without_vault(&self, mode: &dyn Fn(Label) -> Mode, reusable: bool) -> Result<Mapped, Refusal> {
        let gateway = &*self.line.gateway;
        let key = (Identity { caller: self.intake.caller, conversation: self.scope }, false);
        let follows = |opened: &Opened| {
            let last = opened.conversation.borrow().origins().last().map(|(mark, _)| mark);
            Rc::strong_count(&opened.conversation) == 1
                && last.is_none_or(|last| self.marks.iter().any(|marks| marks.chain == last))
        };
        let earlier = reusable.then(|| gateway.conversations.borrow_mut().take(&key)).flatten();
        let mut opened = earlier.filter(follows).unwrap_or_default();
        let masked = self.run(&mut opened, key.0.conversation, mode)?;
        let conversation = if reusable { opened.keep(gateway, key) } else { opened.conversation };
        Ok(Mapped { masked, conversation, identity: None, outcome: Outcome::Masked })
    }

    fn run(&self, opened: &mut Opened, scope: Digest, mode: &dyn Fn(Label) -> Mode) -> Result<Masked, Refusal> {
        let (gateway, caller) = (&*self.line.gateway, self.intake.caller);
        let per_caller = gateway.config.scope == Scope::Caller || self.intake.api.purpose() != Purpose::Dialogue;
        let key = Key::new(gateway.draws.hash(&[&caller, if per_caller { &[] } else { &scope }]));
        let now = || gateway.store().now();
        let deadline = Deadline::new(&now, gateway.config.limits.masking_seconds);
        let masker = Masker { config: &gateway.config, findings: &gateway.findings, caller, key, mode, deadline };
        masker.mask(&self.request.turns, &self.marks, &mut opened.conversation.borrow_mut(), &mut opened.transcript)
    }
}

fn first_words(request: &Request<'_>) -> Digest {
    let mut hasher = blake3::Hasher::new();
    hasher.update(b"first ");
    for text in request.user_texts().next().unwrap_or_default() {
        hasher.update(text.text().as_bytes());
    }
    hasher.finalize().into()
}

impl Opened {
    fn keep(self, gateway: &Gateway, key: (Identity, bool)) -> Rc<RefCell<Conversation>> {
        let conversation = self.conversation.clone();
        let weight = conversation.borrow().weight() + self.transcript.weight();
        // Most conversations end after one small request, and would only push the others out.
        if self.transcript.turns().len() > FEW_TURNS || weight > SMALL_BYTES {
            gateway.conversations.borrow_mut().put(key, self, weight);
        }
        conversation
    }
}
