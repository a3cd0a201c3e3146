//! A whole request: read it, open its conversation, mask it, and seal what is new before it leaves.

use std::cell::RefCell;
use std::rc::Rc;

use super::Gateway;
use super::conversation::{Conversation, segment};
use super::head::Intake;
use super::mask::{Masked, Masker};
use super::refusal::Refusal;
use super::restore::Cue;
use super::task::Line;
use super::transcript::{self, Marks, Transcript};
use crate::config::{OnError, Scope, Unread};
use crate::control::{self, Counts, Outcome};
use crate::keys::{Digest, Key};
use crate::label::Label;
use crate::stand_in::Mode;
use crate::vault::{self, Cursor, Identity, Operation};
use crate::wire::json::{Document, Kind, Node, Patch};
use crate::wire::request::{Request, Speaker};
use crate::wire::{History, Purpose};

/// Each lost race means that another request of the conversation has won one.
const MAX_ATTEMPTS: usize = 64;

pub enum Decision {
    Forward(Forward),
    /// A chat command's reply, and whether it is a stream.
    Answer(String, bool),
}

pub struct Forward {
    /// `None` is the body as it came.
    pub body: Option<Vec<u8>>,
    pub outcome: Outcome,
    pub hidden: Counts<Label>,
    pub media: u32,
    /// Present if the reply is to be restored.
    pub cue: Option<Cue>,
}

/// A worker's copy of a conversation. It leaves the cache while it is ahead of the vault.
#[derive(Default)]
pub struct Opened {
    conversation: Rc<RefCell<Conversation>>,
    transcript: Transcript,
    cursor: Cursor,
}

pub async fn decide(line: Rc<Line>, intake: Intake, body: Vec<u8>) -> Result<Decision, Refusal> {
    let config = &line.gateway.config;
    let limit = config.limits.body_bytes;
    let body = match intake.encoding.filter(|_| !body.is_empty()) {
        Some(encoding) => encoding.decode(&body, limit).map_err(|error| Refusal::of_encoding(error, limit))?,
        None => body,
    };
    let mut lease = line.gateway.budget.lease(intake.caller);
    lease.hold(body.len())?;
    let decision = match read(&line, &intake, &body).await {
        Err(_) if intake.is_off => Decision::Forward(Forward::untouched(Outcome::Off)),
        result => result?,
    };
    Ok(match decision {
        Decision::Forward(forward) if forward.body.is_none() && intake.encoding.is_some() => {
            Decision::Forward(Forward { body: Some(body), ..forward })
        }
        decision => decision,
    })
}

async fn read(line: &Line, intake: &Intake, body: &[u8]) -> Result<Decision, Refusal> {
    let (gateway, api) = (&*line.gateway, intake.api);
    let text = if body.is_empty() { "{}" } else { simdutf8::basic::from_utf8(body).map_err(|_| Refusal::NotUtf8)? };
    let document = Document::parse(text, gateway.config.limits.depth)?;
    let root = document.root();
    if root.kind() != Kind::Object && api.purpose() != Purpose::OneWay {
        return Err(Refusal::NotObject);
    }
    let request = Request::read(root, api.layout());
    if let Some(decision) = steer(gateway, intake, root, &request) {
        return Ok(decision);
    }
    let mut history = api.history(root);
    if let Some(id) = &intake.id {
        history = History { id: Some(id.clone()), optional: false, kept: false };
    }
    let job = Job { line, intake, marks: transcript::marks(&request.turns), request };
    if gateway.config.only_observes() {
        let (masked, _) = job.without_vault(&|label| gateway.config.rehearsed_mode_of(label), true)?;
        return Ok(Decision::Forward(Forward {
            hidden: masked.hidden,
            media: job.request.media,
            ..Forward::untouched(Outcome::Observed)
        }));
    }
    if job.request.has_token_ids {
        return Err(Refusal::TokenIds);
    }
    if job.request.media > 0 && gateway.config.media == Unread::Refuse {
        return Err(Refusal::Media);
    }
    let (masked, conversation, identity, outcome) = job.mask(&history).await?;

    let mut patch = Patch::default();
    patch.extend(masked.edits);
    api.amend(root, conversation.borrow().owed(history.id.as_deref().unwrap_or_default()), &mut patch);
    let turns = job.request.turns.iter().zip(&job.marks).rev().skip(1);
    let after = turns
        .filter(|(turn, _)| turn.speaker != Speaker::Model)
        .map(|(_, marks)| marks.chain)
        .next()
        .unwrap_or_default();
    let cue = Cue { conversation, identity, after, wants_json: api.wants_json(root), is_kept: history.kept };
    Ok(Decision::Forward(Forward {
        body: (!patch.is_empty() && !body.is_empty()).then(|| patch.apply(text).into_bytes()),
        outcome,
        hidden: masked.hidden,
        media: job.request.media,
        cue: (api.purpose() == Purpose::Dialogue).then_some(cue),
    }))
}

/// Answers a chat command, or lets the request go because a command in its history turned masking off.
fn steer(gateway: &Gateway, intake: &Intake, root: Node<'_>, request: &Request<'_>) -> Option<Decision> {
    let settings = Some(&gateway.config.control).filter(|settings| settings.chat_commands)?;
    let conversation = match intake.conversation {
        Some(conversation) => control::Conversation::Named(Identity { caller: intake.caller, conversation }),
        None => {
            let texts = request.user_texts().map(|texts| texts.into_iter().map(Node::text).collect::<String>());
            control::Conversation::unnamed(settings, texts.filter(|_| intake.api.purpose() == Purpose::Dialogue))
        }
    };
    let streamed = root.get("stream").is_some_and(|stream| stream.raw() == "true");
    let answer = |text: &str| intake.api.answer(root, text, streamed);
    // A route that only counts tokens must not run the command.
    let command = request.last_user_text().filter(|_| answer("").is_some());
    let reply = command
        .and_then(|text| control::chat::answer(gateway, &conversation, &text.text(), intake.admin_token.as_deref()));
    match reply.as_deref().and_then(answer) {
        Some(reply) => Some(Decision::Answer(reply, streamed)),
        None if control::is_masking(gateway, &conversation) => None,
        None => {
            // The provider would reject the id of a command's reply.
            let mut patch = Patch::default();
            intake.api.amend(root, &[], &mut patch);
            let body = (!patch.is_empty()).then(|| patch.print(root).into_bytes());
            Some(Decision::Forward(Forward { body, ..Forward::untouched(Outcome::Off) }))
        }
    }
}

impl Forward {
    pub fn untouched(outcome: Outcome) -> Self {
        Self { body: None, outcome, hidden: Counts::default(), media: 0, cue: None }
    }
}

struct Job<'a> {
    line: &'a Line,
    intake: &'a Intake,
    request: Request<'a>,
    marks: Vec<Marks>,
}

type Shared = Rc<RefCell<Conversation>>;

impl Job<'_> {
    async fn mask(&self, history: &History) -> Result<(Masked, Shared, Option<Identity>, Outcome), Refusal> {
        let config = &self.line.gateway.config;
        let as_set = |label| config.mode_of(label);
        let one_way = |label| if config.mode_of(label) == Mode::Observe { Mode::Observe } else { Mode::Redact };
        let result = match self.intake.api.purpose() {
            Purpose::OneWay => self.without_vault(&one_way, false).map(|done| (done, None)),
            Purpose::Lookup => self.without_vault(&as_set, false).map(|done| (done, None)),
            Purpose::Dialogue => match self.record(history).await {
                Ok(Some((identity, scope))) => {
                    self.with_vault(identity, scope).await.map(|done| (done, Some(identity)))
                }
                Ok(None) => self.without_vault(&as_set, true).map(|done| (done, None)),
                Err(refusal) => Err(refusal),
            },
        };
        match result {
            // Surrogates in history that the provider holds would reach tools as plausible wrong values.
            Err(Refusal::Vault(error)) if config.on_error == OnError::Redact && history.id.is_none() => {
                log::warn!("a request was redacted: {error}");
                self.without_vault(&one_way, false)
                    .map(|(masked, conversation)| (masked, conversation, None, Outcome::Redacted))
            }
            result => {
                result.map(|((masked, conversation), identity)| (masked, conversation, identity, Outcome::Masked))
            }
        }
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
        Ok(Some((Identity { caller, conversation }, self.scope())))
    }

    async fn with_vault(&self, identity: Identity, scope: Digest) -> Result<(Masked, Shared), Refusal> {
        let gateway = &*self.line.gateway;
        let mut cached = gateway.conversations.borrow_mut().take(&(identity, true));
        for _ in 0..MAX_ATTEMPTS {
            let mut opened = self.open(identity, cached.take().unwrap_or_default()).await?;
            let masked = self.run(&mut opened, scope, &|label| gateway.config.mode_of(label))?;
            if !masked.entries.is_empty() {
                let append =
                    Operation::Append { identity, after: Some(opened.cursor), segment: segment(&masked.entries) };
                let vault::Outcome::Appended(cursor) = self.line.run(append).await? else { continue };
                opened.cursor = cursor;
            }
            return Ok((masked, opened.keep(gateway, (identity, true))));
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
    fn without_vault(&self, mode: &dyn Fn(Label) -> Mode, reusable: bool) -> Result<(Masked, Shared), Refusal> {
        let gateway = &*self.line.gateway;
        let key = (Identity { caller: self.intake.caller, conversation: self.scope() }, false);
        let follows = |opened: &Opened| {
            let last = opened.conversation.borrow().origins().last().map(|(mark, _)| mark);
            Rc::strong_count(&opened.conversation) == 1
                && last.is_none_or(|last| self.marks.iter().any(|marks| marks.chain == last))
        };
        let earlier = reusable.then(|| gateway.conversations.borrow_mut().take(&key)).flatten();
        let mut opened = earlier.filter(follows).unwrap_or_default();
        let masked = self.run(&mut opened, key.0.conversation, mode)?;
        Ok((masked, if reusable { opened.keep(gateway, key) } else { opened.conversation }))
    }

    fn run(&self, opened: &mut Opened, scope: Digest, mode: &dyn Fn(Label) -> Mode) -> Result<Masked, Refusal> {
        let (gateway, caller) = (&*self.line.gateway, self.intake.caller);
        let per_caller = gateway.config.scope == Scope::Caller || self.intake.api.purpose() != Purpose::Dialogue;
        let key = Key::new(gateway.draws.hash(&[&caller, if per_caller { &[] } else { &scope }]));
        let masker = Masker { config: &gateway.config, findings: &gateway.findings, caller, key, mode };
        masker.mask(&self.request.turns, &self.marks, &mut opened.conversation.borrow_mut(), &mut opened.transcript)
    }

    /// The conversation's header, or else its first user message.
    fn scope(&self) -> Digest {
        self.intake.conversation.unwrap_or_else(|| {
            let mut hasher = blake3::Hasher::new();
            hasher.update(b"first ");
            for text in self.request.user_texts().next().unwrap_or_default() {
                hasher.update(text.text().as_bytes());
            }
            hasher.finalize().into()
        })
    }
}

impl Opened {
    fn keep(self, gateway: &Gateway, key: (Identity, bool)) -> Shared {
        let conversation = self.conversation.clone();
        let weight = conversation.borrow().weight() + self.transcript.weight();
        gateway.conversations.borrow_mut().put(key, self, weight);
        conversation
    }
}
