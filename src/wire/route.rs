//! Which API a path belongs to. A path matches by its last segments, however a server might normalise it.

use percent_encoding::percent_decode;
use serde::Deserialize;

use super::Api;
use super::chat::Chat;
use super::completions::Completions;
use super::messages::{COUNT_TOKENS, MESSAGES};
use super::one_way::{EMBEDDINGS, JSON, MODERATIONS};
use super::responses::{COMPACT, CONVERSATIONS, INPUT_TOKENS, RESPONSES};

#[derive(Clone, Copy)]
pub enum Kind {
    Api(&'static dyn Api),
    /// Its results come back in files, with no conversation to restore them from.
    Batch(&'static dyn Api),
    Upload,
    /// Speaks only WebSocket.
    Realtime,
}

pub struct Route {
    pub kind: Kind,
    /// The provider's id in the path.
    pub id: Option<String>,
}

/// The first match wins. `*` is any segment, and `start*` an id under which the provider holds history.
const KNOWN: &[(&str, Kind)] = &[
    ("chat/completions", Kind::Api(&Chat)),
    ("completions", Kind::Api(&Completions)),
    ("embeddings", Kind::Api(&EMBEDDINGS)),
    ("moderations", Kind::Api(&MODERATIONS)),
    ("responses", Kind::Api(&RESPONSES)),
    ("responses/input_tokens", Kind::Api(&INPUT_TOKENS)),
    ("responses/compact", Kind::Api(&COMPACT)),
    ("responses/resp*", Kind::Api(&RESPONSES)),
    ("responses/resp*/cancel", Kind::Api(&RESPONSES)),
    ("responses/resp*/input_items", Kind::Api(&CONVERSATIONS)),
    ("conversations", Kind::Api(&CONVERSATIONS)),
    ("conversations/conv_*", Kind::Api(&CONVERSATIONS)),
    ("conversations/conv_*/items", Kind::Api(&CONVERSATIONS)),
    ("conversations/conv_*/items/*", Kind::Api(&CONVERSATIONS)),
    ("messages", Kind::Api(&MESSAGES)),
    ("messages/count_tokens", Kind::Api(&COUNT_TOKENS)),
    ("messages/batches", Kind::Batch(&MESSAGES)),
    ("batches", Kind::Batch(&Chat)),
    ("files", Kind::Upload),
    ("uploads", Kind::Upload),
    ("uploads/upload_*/parts", Kind::Upload),
    ("uploads/upload_*/complete", Kind::Upload),
    ("audio/transcriptions", Kind::Upload),
    ("audio/translations", Kind::Upload),
    ("images/edits", Kind::Upload),
    ("images/variations", Kind::Upload),
    ("realtime", Kind::Realtime),
    ("chat/completions/*", Kind::Api(&Chat)),
];

/// The APIs that an operator can give another path.
const NAMED: &[&dyn Api] = &[&Chat, &Completions, &EMBEDDINGS, &MODERATIONS, &RESPONSES, &MESSAGES, &JSON];

/// One entry of the `routes` setting.
#[derive(Deserialize)]
#[serde(try_from = "AddedSetting")]
pub struct Added {
    pattern: String,
    api: &'static dyn Api,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct AddedSetting {
    path: String,
    api: String,
}

impl TryFrom<AddedSetting> for Added {
    type Error = String;

    fn try_from(setting: AddedSetting) -> Result<Self, String> {
        let api = NAMED.iter().copied().find(|api| api.name().eq_ignore_ascii_case(&setting.api)).ok_or_else(|| {
            let names: Vec<_> = NAMED.iter().map(|api| api.name()).collect();
            format!("`{}` is no api; the names are {}", setting.api, names.join(", "))
        })?;
        let pattern = segments(&decoded(setting.path.as_bytes())).join("/");
        if pattern.is_empty() {
            return Err("path needs at least one segment; `*` matches any".to_owned());
        }
        Ok(Self { pattern, api })
    }
}

pub fn find(path: &[u8], added: &[Added]) -> Option<Route> {
    let path = decoded(path);
    let segments = segments(&path);
    let added = added.iter().find(|added| ends_with(&segments, &added.pattern).is_some());
    added.map(|added| Route { kind: Kind::Api(added.api), id: None }).or_else(|| {
        KNOWN
            .iter()
            .find_map(|&(pattern, kind)| Some(Route { kind, id: ends_with(&segments, pattern)?.map(str::to_owned) }))
    })
}

/// On a match, the segment that stands for an id, if any does.
fn ends_with<'a>(segments: &[&'a str], pattern: &str) -> Option<Option<&'a str>> {
    let (mut segments, mut id) = (segments.iter().rev(), None);
    for wanted in pattern.as_bytes().rsplit(|byte| *byte == b'/') {
        let segment = segments.next()?;
        let matches = match wanted.strip_suffix(b"*") {
            Some([]) => true,
            Some(start) => id.insert(*segment).as_bytes().get(..start.len())?.eq_ignore_ascii_case(start),
            None => segment.as_bytes().eq_ignore_ascii_case(wanted),
        };
        matches.then_some(())?;
    }
    Some(id)
}

/// Twice, because a proxy further on may decode once and the server again.
fn decoded(path: &[u8]) -> String {
    let path = path.split(|byte| matches!(byte, b'?' | b'#')).next().unwrap_or_default();
    percent_decode(&std::borrow::Cow::from(percent_decode(path))).decode_utf8_lossy().into_owned()
}

fn segments(path: &str) -> Vec<&str> {
    let mut segments = Vec::with_capacity(8);
    for segment in path.split(['/', '\\']) {
        match segment.split([';', '?', '#', '\0']).next().unwrap_or_default().trim() {
            "" | "." => {}
            ".." => drop(segments.pop()),
            segment => segments.push(segment),
        }
    }
    segments
}

#[cfg(test)]
mod tests {
    use super::*;

    fn api(path: &str, added: &[Added]) -> Option<&'static str> {
        match find(path.as_bytes(), added)?.kind {
            Kind::Api(api) => Some(api.name()),
            _ => None,
        }
    }

    #[test]
    fn every_spelling_of_a_path_matches() {
        let paths = [
            "/chat/completions",
            "/a/b/CHAT/Completions/?x=/y",
            "/v1//chat/./x/../completions;v=1",
            "/v1/chat%2F%2563ompletions",
            "/v1\\chat\\completions#top",
        ];
        for path in paths {
            assert_eq!(api(path, &[]), Some("chat"), "{path}");
        }
    }

    #[test]
    fn other_paths_do_not() {
        for path in ["/", "/v1/models", "/mychat/xcompletions", "/a?b=/chat/completions", "/api/conversations/5"] {
            assert!(find(path.as_bytes(), &[]).is_none(), "{path}");
        }
    }

    #[test]
    fn an_id_keeps_its_letter_case() {
        assert_eq!(find(b"/v1/responses/resp_aB/cancel", &[]).unwrap().id.as_deref(), Some("resp_aB"));
        assert_eq!(find(b"/v1/conversations/conv_aB/items/msg_1", &[]).unwrap().id.as_deref(), Some("conv_aB"));
    }

    #[test]
    fn an_added_route_comes_first() {
        let added: Vec<Added> = serde_json::from_str(
            r#"[{"path": "/model/*/invoke", "api": "messages"}, {"path": "/log/messages", "api": "json"}]"#,
        )
        .unwrap();
        assert_eq!(api("/model/any/invoke", &added), Some("messages"));
        assert_eq!(api("/log/messages", &added), Some("json"));
    }
}
