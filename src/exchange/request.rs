//! A whole request in, what becomes of it out.

use std::rc::Rc;

use super::Gateway;
use super::head::Intake;
use super::mapping::{Job, Mapped};
use super::refusal::Refusal;
use super::restore::Cue;
use super::task::Line;
use crate::config::Unread;
use crate::control::{self, Counts, Outcome};
use crate::label::Label;
use crate::vault::Identity;
use crate::wire::json::{Document, Kind, Node, Patch};
use crate::wire::request::Request;
use crate::wire::schema::Parameters;
use crate::wire::{History, Purpose};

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
    let media = request.media;
    if gateway.config.only_observes() {
        let hidden = Job::new(line, intake, request).rehearse()?;
        return Ok(Decision::Forward(Forward { hidden, media, ..Forward::untouched(Outcome::Observed) }));
    }
    if request.has_token_ids {
        return Err(Refusal::TokenIds);
    }
    if media > 0 && gateway.config.media == Unread::Refuse {
        return Err(Refusal::Media);
    }
    let history = match &intake.id {
        Some(id) => History { id: Some(id.clone()), optional: false, kept: true },
        None => api.history(root),
    };
    let job = Job::new(line, intake, request);
    let Mapped { masked, conversation, identity, outcome } = job.mask(&history).await?;

    let mut patch = Patch::default();
    patch.extend(masked.edits);
    api.amend(root, conversation.borrow().owed(history.id.as_deref().unwrap_or_default()), &mut patch);
    let after = job.last_input();
    let parameters = conversation.borrow().book.has_numeric_tokens.then(|| Box::new(Parameters::read(root)));
    let cue =
        Cue { conversation, identity, after, parameters, wants_json: api.wants_json(root), is_kept: history.kept };
    Ok(Decision::Forward(Forward {
        body: (!patch.is_empty() && !body.is_empty()).then(|| patch.apply(text).into_bytes()),
        outcome,
        hidden: masked.hidden,
        media,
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
