//! `/privacy` commands, which the filter answers in the model's place.

use super::switch::{self, Conversation, is_masking};
use super::{Gateway, Metric, TOKEN_HEADER, self_test};

const HELP: &str = "Commands: `/privacy status`, `/privacy on`, `/privacy off`, `/privacy test`, `/privacy demo`.";

enum Command {
    Help,
    Status,
    Switch(bool),
    GlobalSwitch(bool),
    Test,
    Demo,
}

/// The reply, in Markdown, if commands are enabled and the last user message is one. `token` is [`TOKEN_HEADER`].
pub fn answer(gateway: &dyn Gateway, conversation: &Conversation, text: &str, token: Option<&[u8]>) -> Option<String> {
    let command = gateway.settings().chat_commands.then(|| Command::parse(text))??;
    Some(match command {
        Command::Help => format!("{}\n\n{HELP}", state(gateway, is_masking(gateway, conversation))),
        Command::Status => state(gateway, is_masking(gateway, conversation)),
        Command::Switch(on) => flip(gateway, Some(conversation), on),
        Command::GlobalSwitch(on) if gateway.settings().is_admin(token) => flip(gateway, None, on),
        Command::GlobalSwitch(_) => {
            gateway.count(Metric::AdminDenied);
            format!("Nothing changed: the global switch needs the admin token in the `{TOKEN_HEADER}` header.")
        }
        Command::Test => test(gateway),
        Command::Demo => demo(gateway),
    })
}

/// What a message sets its conversation's switch to.
pub(super) fn switch_in(text: &str) -> Option<bool> {
    if let Command::Switch(on) = Command::parse(text)? { Some(on) } else { None }
}

impl Command {
    fn parse(text: &str) -> Option<Self> {
        let mut words = text.trim_start_matches('\u{feff}').split_whitespace();
        words.next().filter(|first| first.eq_ignore_ascii_case("/privacy"))?;
        let rest: Vec<_> = words.take(3).map(str::to_ascii_lowercase).collect();
        match rest.join(" ").as_str() {
            "" => Some(Self::Help),
            "status" => Some(Self::Status),
            "on" => Some(Self::Switch(true)),
            "off" => Some(Self::Switch(false)),
            "global on" => Some(Self::GlobalSwitch(true)),
            "global off" => Some(Self::GlobalSwitch(false)),
            "test" => Some(Self::Test),
            "demo" => Some(Self::Demo),
            _ => None,
        }
    }
}

/// Counters and vault use are left out: any user may ask, and they tell of other users.
fn state(gateway: &dyn Gateway, is_on: bool) -> String {
    match (is_on, gateway.mode()) {
        (_, "observe") => "Masking is **OFF**: the gateway only counts values, and the provider sees them.".into(),
        (true, mode) => format!("Masking is **ON** for this conversation, in `{mode}` mode."),
        (false, _) => "Masking is **OFF** for this conversation: the provider sees all of it, history included.".into(),
    }
}

fn flip(gateway: &dyn Gateway, conversation: Option<&Conversation>, on: bool) -> String {
    let flipped = match switch::flip(gateway, conversation, Some(on), "a chat command") {
        Ok(flipped) => flipped,
        Err(error) => return format!("Nothing changed: {error}."),
    };
    let mut reply = match conversation {
        Some(_) => state(gateway, on),
        None => {
            format!("The global switch is **{}**. A conversation's own switch wins.", if on { "ON" } else { "OFF" })
        }
    };
    if let Some(Conversation::Unnamed { .. }) = conversation {
        reply += " The client sends no conversation id, so this holds as long as it resends this command as history.";
    }
    if let Some(warning) = flipped.warning() {
        reply.extend(["\n\n**Warning.** ", warning]);
    }
    reply
}

fn test(gateway: &dyn Gateway) -> String {
    let checks = self_test::run(gateway);
    let passed = checks.iter().filter(|check| check.passed).count();
    let lines =
        checks.iter().map(|check| format!("\n- {}: {}", check.name, if check.passed { "yes" } else { "**NO**" }));
    format!("Self-test: {passed} of {} checks passed.\n{}", checks.len(), lines.collect::<String>())
}

fn demo(gateway: &dyn Gateway) -> String {
    let text = self_test::sentences(gateway).map(|(_, sentence, _)| sentence).collect::<Vec<_>>().join("\n");
    match gateway.preview(&text) {
        Ok(preview) => format!(
            "With masking on, you write:\n```\n{text}\n```\nThe model sees:\n```\n{}\n```\nA tool gets:\n```\n{}\n```",
            preview.masked(&text),
            preview.restored,
        ),
        Err(cause) => format!("The demo failed: {cause}."),
    }
}
