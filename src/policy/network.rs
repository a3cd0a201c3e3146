//! Whether a command uses the network, and where it or a URL leads.

use url::Url;

use super::host::{self, MAX_HOST_LEN};
use super::shell::{self, Script};

const WEB_SCHEMES: &[&str] = &["http", "https", "ws", "wss", "ftp", "ftps"];

/// A program whose operands are hosts or URLs.
struct Client {
    names: &'static [&'static str],
    /// The options whose value is no destination.
    data: Options,
    /// The options that send the request elsewhere than the operands say.
    rerouting: Options,
    /// An operand is a local file unless it has a colon.
    copies_files: bool,
}

/// The letters of short options, and the names of long ones; a name that ends in `-` stands for all that start so.
struct Options(&'static str, &'static [&'static str]);

const PLAIN: Client = Client { names: &[], data: Options("", &[]), rerouting: Options("", &[]), copies_files: false };

#[rustfmt::skip]
const CLIENTS: &[Client] = &[
    Client {
        names: &["curl"],
        data: Options("AbcCdDeEFHmoruTwX", &[
            "data", "data-", "json", "form", "form-string", "header", "user", "user-agent", "output", "upload-file",
            "cookie", "cookie-jar", "referer", "request", "cert", "cacert", "key", "write-out", "dump-header",
            "oauth2-bearer", "url-query", "max-time", "connect-timeout",
        ]),
        rerouting: Options("xK", &[
            "proxy", "preproxy", "socks4", "socks4a", "socks5", "socks5-", "resolve", "connect-to", "config", "doh-url",
        ]),
        ..PLAIN
    },
    Client {
        names: &["wget"],
        data: Options("aoOPTU", &[
            "header", "post-", "body-", "output-", "user", "user-agent", "password", "http-user", "http-password",
        ]),
        rerouting: Options("ei", &["execute", "input-file", "config"]),
        ..PLAIN
    },
    Client { names: &["ssh", "sftp", "mosh"], data: Options("il", &[]), rerouting: Options("FJ", &[]), ..PLAIN },
    Client { names: &["scp", "rsync", "rclone"], rerouting: Options("J", &[]), copies_files: true, ..PLAIN },
    Client {
        names: &[
            "nc", "ncat", "netcat", "socat", "telnet", "ftp", "lftp", "tftp", "http", "https", "httpie", "xh", "curlie",
            "aria2c", "grpcurl", "websocat", "wscat", "lynx", "links", "w3m", "dig", "nslookup", "host", "drill", "whois",
            "ping", "ping6", "traceroute", "nmap", "mail", "mailx", "sendmail", "swaks",
            "invoke-webrequest", "invoke-restmethod", "iwr", "irm",
        ],
        ..PLAIN
    },
];

/// After an option these are its value and no program, as in `docker run --network host`.
const COMMON_WORDS: &[&str] = &["host", "http", "https", "links", "mail"];

/// Programs that find their server in their own settings, with the subcommands that go there; none means all.
#[rustfmt::skip]
const CONFIGURED_CLIENTS: &[(&[&str], &[&str])] = &[
    (&["git"], &["push", "pull", "fetch", "clone", "ls-remote", "submodule", "send-email"]),
    (&["pip", "pip3", "uv", "npm", "pnpm", "yarn", "cargo", "gem"], &["install", "add", "download", "publish", "login"]),
    (&["docker", "podman", "helm"], &["push", "pull", "login"]),
    (&["psql", "mysql", "mongosh", "redis-cli", "gh", "aws", "gcloud", "gsutil", "az", "kubectl", "twine", "npx"], &[]),
];

const INTERPRETERS: &[&str] = &["python", "node", "deno", "bun", "ruby", "perl", "php", "pwsh", "powershell"];
/// What inline code that uses the network has in it, in lower case.
#[rustfmt::skip]
const NETWORK_CODE: &[&str] = &[
    "urllib", "requests.", "import requests", "from requests", "httpx", "aiohttp", "http.client", "smtplib", "socket",
    "fetch(", "axios", "http.get", "https.get", ".request(", "'http'", "'https'", "\"http\"", "\"https\"", "net::http",
    "net/http", "open-uri", "lwp", "http::tiny", "curl", "wget", "file_get_contents(", "invoke-", "webclient",
];

#[derive(PartialEq, Eq)]
pub enum Destination {
    /// Normalised.
    Host(String),
    Unreadable,
}

impl Destination {
    /// Where a URL leads, or an address with no scheme.
    pub fn of(address: &str) -> Self {
        let rest = match address.split_once("://") {
            Some((scheme, rest)) if scheme.chars().all(|c| c.is_ascii_alphanumeric() || c == '+') => rest,
            _ => address.strip_prefix("//").unwrap_or(address),
        };
        Self::of_authority(rest.split(['/', '?', '#']).next().unwrap_or_default())
    }

    pub fn of_urls_in(text: &str) -> impl Iterator<Item = Self> {
        host::authorities_in(text).map(Self::of_authority)
    }

    pub fn has_web_scheme(text: &str) -> bool {
        text.split_once(':').is_some_and(|(scheme, rest)| {
            !rest.starts_with(' ') && WEB_SCHEMES.iter().any(|web| web.eq_ignore_ascii_case(scheme))
        })
    }

    fn of_authority(authority: &str) -> Self {
        // Parsers disagree on these: browsers end the host at a backslash and drop tabs, curl and Python do not.
        let is_ambiguous = authority.contains(|c: char| c == '\\' || c.is_whitespace() || c.is_control());
        let is_overlong = authority.rsplit('@').next().is_some_and(|host| host.len() > 2 * MAX_HOST_LEN);
        if is_ambiguous || is_overlong {
            return Self::Unreadable;
        }
        let url = Url::parse(&format!("http://{authority}/")).ok();
        url.and_then(|url| host::normalise(url.host_str()?)).map_or(Self::Unreadable, Self::Host)
    }
}

/// Whether the script may use the network, as far as the names of its programs tell.
pub fn is_used_by(script: &Script) -> bool {
    let may_connect = |words: &Vec<String>| {
        runs_configured_client(words) || shell::programs(words).next().is_some_and(|(name, _)| name.contains('$'))
    };
    !destinations(script).is_empty() || script.commands.iter().any(may_connect)
}

/// Where the script's network clients connect; empty if it runs none.
pub fn destinations(script: &Script) -> Vec<Destination> {
    let mut found = Vec::new();
    let mut runs_interpreter = false;
    for words in &script.commands {
        if let Some((client, operands)) = client_in(words) {
            found.extend(or_unreadable(client.destinations(operands)));
        } else if words.iter().any(|word| word == "s_client") {
            found.extend(or_unreadable(
                words.iter().filter(|word| word.contains(':')).map(|word| Destination::of(word)),
            ));
        } else if runs_configured_client(words) {
            found.extend(words.iter().filter(|word| Destination::has_web_scheme(word)).map(|url| Destination::of(url)));
        } else if shell::programs(words).any(|(name, _)| is_interpreter(&name)) {
            runs_interpreter = true;
            found.extend(destinations_of_code(inline_code(words)));
        }
    }
    if runs_interpreter {
        found.extend(destinations_of_code(&script.inputs));
    }
    let sockets =
        script.redirections.iter().filter_map(|to| to.strip_prefix("/dev/tcp/").or(to.strip_prefix("/dev/udp/")));
    found.extend(sockets.map(Destination::of));
    let sets_proxy = || script.commands.iter().flatten().any(|word| is_proxy_setting(word));
    if script.runs_unseen_code || (!found.is_empty() && sets_proxy()) {
        found.push(Destination::Unreadable);
    }
    found
}

/// The client that a command runs, and its operands.
fn client_in(words: &[String]) -> Option<(&'static Client, &[String])> {
    shell::programs(words).find_map(|(name, operands)| {
        let follows_option = words.iter().nth_back(operands.len() + 1).is_some_and(|word| word.starts_with('-'));
        let client = CLIENTS.iter().find(|client| client.names.contains(&name.as_str()))?;
        (!follows_option || !COMMON_WORDS.contains(&name.as_str())).then_some((client, operands))
    })
}

fn runs_configured_client(words: &[String]) -> bool {
    CONFIGURED_CLIENTS.iter().any(|(names, subcommands)| {
        shell::programs(words).find(|(name, _)| names.contains(&name.as_str())).is_some_and(|(_, operands)| {
            subcommands.is_empty() || operands.iter().any(|operand| subcommands.contains(&operand.as_str()))
        })
    })
}

fn is_interpreter(name: &str) -> bool {
    INTERPRETERS.contains(&name.trim_end_matches(|c: char| c.is_ascii_digit() || c == '.'))
}

fn is_proxy_setting(word: &str) -> bool {
    let name = word.split_once('=').map(|(name, _)| name.to_ascii_lowercase());
    matches!(name.as_deref(), Some("http_proxy" | "https_proxy" | "all_proxy"))
}

/// The words from `-c`, `-e` or the like on. A script in a file cannot be read.
fn inline_code(words: &[String]) -> &[String] {
    let starts_code = |word: &String| match word.to_ascii_lowercase().as_str() {
        "eval" | "--eval" | "--print" | "-command" => true,
        word => word.starts_with('-') && !word.starts_with("--") && word.contains(['c', 'e', 'p', 'r']),
    };
    words.iter().position(starts_code).and_then(|at| words.get(at..)).unwrap_or_default()
}

fn destinations_of_code(code: &[String]) -> Vec<Destination> {
    let lowered = code.join("\n").to_ascii_lowercase();
    if NETWORK_CODE.iter().any(|sign| lowered.contains(sign)) {
        or_unreadable(Destination::of_urls_in(&lowered))
    } else {
        Vec::new()
    }
}

fn or_unreadable(destinations: impl IntoIterator<Item = Destination>) -> Vec<Destination> {
    let found: Vec<_> = destinations.into_iter().collect();
    if found.is_empty() { vec![Destination::Unreadable] } else { found }
}

impl Client {
    fn destinations(&self, operands: &[String]) -> Vec<Destination> {
        let mut found = Vec::new();
        let mut words = operands.iter();
        while let Some(word) = words.next() {
            if let Some(option) = word.strip_prefix("--") {
                let (name, value) = option.split_once('=').map_or((option, None), |(name, value)| (name, Some(value)));
                if self.rerouting.has_long(name) {
                    found.push(Destination::Unreadable);
                } else if !self.data.has_long(name) {
                    found.extend(value.and_then(|value| self.operand(value)));
                } else if value.is_none() {
                    words.next();
                }
            } else if let Some(letters) = word.strip_prefix('-') {
                // The first letter that takes a value takes the rest of the word, or else the next word.
                let (flags, value) = letters.split_once(|c| self.data.0.contains(c)).unwrap_or((letters, "none"));
                if flags.contains(|c| self.rerouting.0.contains(c)) {
                    found.push(Destination::Unreadable);
                } else if value.is_empty() {
                    words.next();
                }
            } else {
                found.extend(self.operand(word));
            }
        }
        found
    }

    /// `None` for what is plainly no host: a port, a method, a local path, a header or a form field.
    fn operand(&self, word: &str) -> Option<Destination> {
        let head = word.split(['/', '?', '#']).next().unwrap_or_default();
        if Destination::has_web_scheme(word) || (head.ends_with(':') && word.contains("://")) {
            return Some(Destination::of(word));
        }
        if self.copies_files {
            return head.split_once(':').map(|(login, _)| Destination::of(login));
        }
        let is_number = head.starts_with(|c: char| c.is_ascii_digit()) && head.len() > "65535".len();
        let has_port = head.rsplit_once(':').is_some_and(|(_, port)| port.parse::<u16>().is_ok());
        let may_be_dotted = head.contains(['.', '$', '@', '[', '{', '%']) || !head.is_ascii();
        let is_host = is_number || has_port || may_be_dotted || head == "localhost";
        let is_field = head.contains(['=', ' ']) && !head.contains('@');
        (is_host && !is_field && !head.starts_with('.')).then(|| Destination::of(word))
    }
}

impl Options {
    fn has_long(&self, name: &str) -> bool {
        self.1.iter().any(|known| name == *known || (known.ends_with('-') && name.starts_with(known)))
    }
}
