//! What a request's headers decide: whether it is ours, whose it is, and what must change before they leave.

use super::Gateway;
use super::refusal::Refusal;
use crate::config::{Config, OtherRoutes, Unread};
use crate::control::{self, Conversation, Outcome, TOKEN_HEADER, Tally, admin};
use crate::keys::Digest;
use crate::policy::HostPattern;
use crate::vault::Identity;
use crate::wire::encoding::Encoding;
use crate::wire::route::{self, Kind};
use crate::wire::{Api, Purpose};

/// A request's or a reply's headers. Names are in lower case; a value may be any bytes.
pub trait Headers {
    fn get(&self, name: &str) -> Option<Vec<u8>>;
    fn all(&self) -> Vec<(String, Vec<u8>)>;
    /// `None` removes it.
    fn set(&self, name: &str, value: Option<&str>);
}

pub type Fields = [(String, Vec<u8>)];

pub enum Plan {
    Pass,
    /// A path that is no known API, which may pass as long as no body comes.
    PassIfBodiless,
    Admin(Vec<(String, Vec<u8>)>),
    Read(Intake),
    Refuse(Refusal, Option<&'static dyn Api>),
}

/// What is kept of the headers, which cannot be read once they have left.
pub struct Intake {
    pub api: &'static dyn Api,
    pub caller: Digest,
    pub conversation: Option<Digest>,
    /// The provider's id in the path.
    pub id: Option<String>,
    pub encoding: Option<Encoding>,
    pub admin_token: Option<Vec<u8>>,
    /// Whether a switch has masking off, whatever the body says.
    pub is_off: bool,
}

/// Gives a tally too where the exchange is one to account for.
pub fn plan(gateway: &Gateway, headers: &dyn Headers, is_bodiless: bool) -> (Plan, Option<Tally>) {
    let config = &gateway.config;
    let is_listed = |hosts: &Vec<HostPattern>| {
        let authority = headers.get(":authority").unwrap_or_default();
        hosts.iter().any(|host| host.matches(&String::from_utf8_lossy(&authority)))
    };
    let is_protected = config.hosts.as_ref().is_none_or(is_listed);
    let has_admin = config.control.admin_token.is_some();
    if !is_protected && !has_admin {
        return (Plan::Pass, None);
    }
    let path = headers.get(":path").unwrap_or_default();
    if str::from_utf8(&path).is_ok_and(admin::is_route) {
        let fields = headers.all();
        // Headers leave before the body is read.
        [TOKEN_HEADER, "authorization"].iter().for_each(|name| headers.set(name, None));
        return (Plan::Admin(fields), None);
    }
    let route = is_protected.then(|| route::find(&path, &config.routes)).flatten();
    if route.is_none() && (!is_protected || config.other_routes == OtherRoutes::Pass) {
        if has_admin {
            headers.set(TOKEN_HEADER, None);
        }
        if is_protected && !config.only_observes() {
            config.strip_headers.iter().for_each(|name| headers.set(name, None));
        }
        return (Plan::Pass, None);
    }
    let request = Head { gateway, headers, fields: headers.all(), is_bodiless };
    request.plan(route)
}

struct Head<'a> {
    gateway: &'a Gateway,
    headers: &'a dyn Headers,
    fields: Vec<(String, Vec<u8>)>,
    is_bodiless: bool,
}

impl Head<'_> {
    fn plan(&self, route: Option<route::Route>) -> (Plan, Option<Tally>) {
        let config = &self.gateway.config;
        let (kind, id) = route.map(|route| (route.kind, route.id)).unzip();
        let (caller, conversation) = (caller(config, &self.fields), self.conversation());
        let named = conversation.map(|conversation| Conversation::Named(Identity { caller, conversation }));
        // Its history may hold a command that turns masking on.
        let body_decides = config.control.chat_commands && named.is_none() && matches!(kind, Some(Kind::Api(_)));
        let is_off = !body_decides
            && !control::is_masking(self.gateway, &named.unwrap_or(Conversation::Unnamed { switch: None }));
        let hands_off = match (is_off, config.only_observes()) {
            (true, _) => Some(Outcome::Off),
            (_, true) => Some(Outcome::Observed),
            _ => None,
        };
        self.remove(TOKEN_HEADER);
        if hands_off.is_none() {
            config.strip_headers.iter().for_each(|name| self.remove(name));
        }
        let (api, name) = match kind {
            Some(Kind::Api(api)) => (Some(api), api.name()),
            Some(Kind::Batch(api)) => (Some(api), "batch"),
            Some(Kind::Upload) => (None, "upload"),
            Some(Kind::Realtime) | None => (None, "other"),
        };
        let tally = || Tally { api: name, outcome: hands_off.unwrap_or_default(), ..Tally::default() };
        let refuse =
            |refusal| (if hands_off.is_some() { Plan::Pass } else { Plan::Refuse(refusal, api) }, Some(tally()));

        let method = field(&self.fields, ":method").unwrap_or_default();
        let id = id.flatten();
        let reads_history = id.is_some() && matches!(method, b"GET" | b"POST") && hands_off.is_none();
        match kind {
            _ if self.is_upgrade() || method == b"CONNECT" => refuse(Refusal::Upgrade),
            Some(Kind::Api(api)) if !self.is_bodiless || reads_history => {
                // With masking off the body is still read for a command that turns it on.
                if is_off && !config.control.chat_commands {
                    return (Plan::Pass, Some(tally()));
                }
                let Ok(encoding) = Encoding::parse(&self.joined("content-encoding")) else {
                    return refuse(Refusal::Encoding);
                };
                if self.length().is_some_and(|length| length > config.limits.body_bytes as u64) {
                    return refuse(Refusal::TooLarge(config.limits.body_bytes));
                }
                if !config.only_observes() {
                    self.prepare(api);
                }
                let admin_token = field(&self.fields, TOKEN_HEADER).map(<[u8]>::to_vec);
                (Plan::Read(Intake { api, caller, conversation, id, encoding, admin_token, is_off }), Some(tally()))
            }
            _ if self.is_bodiless || self.length() == Some(0) => (Plan::Pass, None),
            Some(Kind::Batch(_)) => refuse(Refusal::Batch),
            Some(Kind::Upload) if config.uploads == Unread::Refuse && hands_off.is_none() => refuse(Refusal::Upload),
            Some(Kind::Upload) => {
                (Plan::Pass, Some(Tally { unread_media: 1, outcome: hands_off.unwrap_or(Outcome::Unread), ..tally() }))
            }
            _ if config.other_routes == OtherRoutes::Pass || hands_off.is_some() => (Plan::Pass, None),
            _ if self.length().is_some() || matches!(method, b"POST" | b"PUT" | b"PATCH") => refuse(Refusal::Route),
            _ => (Plan::PassIfBodiless, None),
        }
    }

    fn prepare(&self, api: &dyn Api) {
        // The body leaves decoded and with another length; a stale length would cut it short.
        ["content-length", "content-encoding", "content-md5", "content-digest"]
            .iter()
            .for_each(|name| self.remove(name));
        if api.purpose() == Purpose::Dialogue && field(&self.fields, "accept-encoding") != Some(b"identity") {
            self.headers.set("accept-encoding", Some("identity"));
        }
    }

    fn conversation(&self) -> Option<Digest> {
        let names = self.gateway.config.conversation_headers.iter();
        names.filter_map(|name| field(&self.fields, name)).find(|id| !id.trim_ascii().is_empty()).map(conversation)
    }

    /// `h2c` is an offer that Envoy declines.
    fn is_upgrade(&self) -> bool {
        field(&self.fields, "upgrade").is_some_and(|protocol| !protocol.eq_ignore_ascii_case(b"h2c"))
    }

    fn length(&self) -> Option<u64> {
        str::from_utf8(field(&self.fields, "content-length")?).ok()?.parse().ok()
    }

    fn joined(&self, name: &str) -> Vec<u8> {
        values(&self.fields, name).collect::<Vec<_>>().join(&b',')
    }

    fn remove(&self, name: &str) {
        if field(&self.fields, name).is_some() {
            self.headers.set(name, None);
        }
    }
}

pub fn caller(config: &Config, fields: &Fields) -> Digest {
    let mut hasher = blake3::Hasher::new();
    for name in &config.caller_headers {
        for value in values(fields, name) {
            // No header holds a line feed.
            hasher.update(name.as_bytes()).update(b"\n").update(value.trim_ascii()).update(b"\n");
        }
    }
    hasher.finalize().into()
}

pub fn conversation(id: &[u8]) -> Digest {
    blake3::Hasher::new().update(b"named ").update(id.trim_ascii()).finalize().into()
}

pub fn field<'a>(fields: &'a Fields, name: &str) -> Option<&'a [u8]> {
    values(fields, name).next()
}

fn values<'a>(fields: &'a Fields, name: &str) -> impl Iterator<Item = &'a [u8]> {
    fields.iter().filter(move |(known, _)| known == name).map(|(_, value)| value.as_slice())
}
