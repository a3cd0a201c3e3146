//! The remote store, against a real Redis and Webdis on loopback.

use std::io::{BufRead, BufReader, Read as _, Write};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use serde_json::{Value, json};

use super::*;

pub struct Servers {
    processes: Vec<Child>,
    port: u16,
    callouts: Cell<usize>,
}

impl Servers {
    fn start() -> Self {
        let listeners = [(); 2].map(|()| TcpListener::bind("127.0.0.1:0").unwrap());
        let [redis, port] = listeners.map(|listener| listener.local_addr().unwrap().port());
        let mut servers = Self { processes: Vec::new(), port, callouts: Cell::new(0) };
        servers.spawn("redis-server", "-", &format!("bind 127.0.0.1\nport {redis}\nsave \"\"\n"), redis);
        let webdis = json!({
            "redis_host": "127.0.0.1", "redis_port": redis, "http_host": "127.0.0.1", "http_port": port,
            "threads": 1, "daemonize": false, "logfile": "/dev/null",
        });
        servers.spawn("webdis", "/dev/stdin", &webdis.to_string(), port);
        wait_until(|| servers.request(b"PING").0 == 200);
        servers
    }

    fn spawn(&mut self, program: &str, from_stdin: &str, configuration: &str, port: u16) {
        let child = Command::new(program).arg(from_stdin).stdin(Stdio::piped()).stdout(Stdio::null()).spawn();
        let mut child = child.unwrap_or_else(|error| panic!("{program}: {error}; run `make tools`"));
        child.stdin.take().unwrap().write_all(configuration.as_bytes()).unwrap();
        self.processes.push(child);
        wait_until(|| TcpStream::connect(("127.0.0.1", port)).is_ok());
    }

    pub fn post(&self, callout: &Callout) -> (u16, Vec<u8>) {
        self.callouts.set(self.callouts.get() + 1);
        self.request(&callout.body)
    }

    /// Webdis 0.1.9 stops reading a request of over 4 KB that asks it to close the connection, so this does not.
    fn request(&self, body: &[u8]) -> (u16, Vec<u8>) {
        let mut stream = TcpStream::connect(("127.0.0.1", self.port)).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(30))).unwrap();
        let head = format!("POST / HTTP/1.1\r\nContent-Length: {}\r\n\r\n", body.len());
        stream.write_all(&[head.as_bytes(), body].concat()).unwrap();
        let mut answer = BufReader::new(stream);
        let head: Vec<_> = answer.by_ref().lines().map(Result::unwrap).take_while(|line| !line.is_empty()).collect();
        let length = head.iter().find_map(|line| line.strip_prefix("Content-Length: ")?.parse().ok());
        let mut body = vec![0; length.unwrap_or(0)];
        answer.read_exact(&mut body).unwrap();
        (head[0].split(' ').nth(1).unwrap().parse().unwrap(), body)
    }

    fn redis(&self, words: &[&str]) -> Value {
        serde_json::from_slice::<Value>(&self.request(words.join("/").as_bytes()).1).unwrap()[words[0]].take()
    }

    fn keys(&self, pattern: &str) -> Vec<String> {
        serde_json::from_value(self.redis(&["KEYS", pattern])).unwrap()
    }

    /// Replicas share `store` only so that their random bytes differ.
    fn replica<'a>(&'a self, store: &'a MemoryStore, current: u8, old: &[u8]) -> Worker<'a> {
        let settings = json!({"caller_max_bytes": 4_000_000, "idle_seconds": 1000, "remote": {"cluster": "webdis"}});
        let old: Vec<_> = old.iter().copied().map(key).collect();
        let vault = Vault::new(serde_json::from_value(settings).unwrap(), &key(current), &old);
        Worker { vault, store, webdis: Some(self) }
    }
}

impl Drop for Servers {
    fn drop(&mut self) {
        for process in &mut self.processes {
            process.kill().and_then(|()| process.wait()).unwrap();
        }
    }
}

fn wait_until(condition: impl Fn() -> bool) {
    let pause = |_: &u32| std::thread::sleep(Duration::from_millis(20));
    assert!((0..3000).inspect(pause).any(|_| condition()), "a server did not start");
}

#[test]
fn replicas_share_a_record_and_read_only_what_is_new() {
    let (servers, store, who) = (Servers::start(), MemoryStore::default(), identity(1, 1));
    let (a, b) = (servers.replica(&store, 1, &[]), servers.replica(&store, 1, &[]));
    assert!(a.all(who).is_empty());
    let first = a.append_after(who, Some(Cursor::default()), b"a").unwrap().unwrap();
    let second = a.append(who, &vec![7; 1 << 20]).unwrap();
    assert_eq!(servers.callouts.get(), 3, "an operation that meets no other replica is one callout");

    assert_eq!(b.append_after(who, Some(first), b"late").unwrap(), None);
    b.append_after(who, Some(second), b"").unwrap().unwrap();
    a.append(who, b"on a stale head").unwrap();
    let read = b.read(who, second).unwrap();
    assert_eq!((read.segments, read.from_start), (vec![vec![], b"on a stale head".to_vec()], false));
    assert_eq!(servers.replica(&store, 1, &[]).all(who).len(), 4);
    assert!(a.all(identity(2, 1)).is_empty() && store.contents().is_empty());
}

#[test]
fn forgetting_reaches_other_replicas_and_leaves_no_record_or_link() {
    let (servers, store, who) = (Servers::start(), MemoryStore::default(), identity(1, 1));
    let (a, b) = (servers.replica(&store, 1, &[]), servers.replica(&store, 1, &[]));
    a.link(who, "resp/1.json").unwrap();
    let cursor = a.append_after(who, Some(Cursor::default()), b"a").unwrap().unwrap();
    assert!(b.follow(who, "resp/1.json").unwrap() == Some(who));
    assert!(b.follow(identity(2, 1), "resp/1.json").unwrap().is_none());
    b.forget(who);
    assert!(servers.keys("*record*").is_empty() && servers.keys("*link*").is_empty());
    assert_eq!(a.append_after(who, Some(cursor), b"late").unwrap(), None);
    b.append(who, b"b").unwrap();
    let read = a.read(who, cursor).unwrap();
    assert!(read.from_start && read.segments == [b"b"]);
    assert!(a.follow(who, "resp/1.json").unwrap().is_none());
}

#[test]
fn every_key_expires_and_using_a_record_renews_its_links() {
    let (servers, store, who) = (Servers::start(), MemoryStore::default(), identity(1, 1));
    let replica = servers.replica(&store, 1, &[]);
    replica.link(who, "resp_1").unwrap();
    let keys = servers.keys("*");
    let all_live_long =
        || keys.iter().all(|key| (900..=2000).contains(&servers.redis(&["TTL", key]).as_i64().unwrap()));
    assert!(keys.len() == 5 && all_live_long());
    keys.iter().for_each(|key| drop(servers.redis(&["EXPIRE", key, "100"])));
    replica.all(who);
    assert!(all_live_long());
}

#[test]
fn old_keys_open_a_remote_record_and_a_dropped_one_voids_it() {
    let (servers, store, who) = (Servers::start(), MemoryStore::default(), identity(1, 1));
    servers.replica(&store, 1, &[]).append(who, b"a").unwrap();
    let rotated = servers.replica(&store, 2, &[1]);
    let cursor = rotated.append(who, b"b").unwrap();
    assert_eq!(rotated.all(who), [b"a", b"b"]);
    for kept in [2, 1] {
        let replica = servers.replica(&store, kept, &[]);
        let read = replica.read(who, cursor).unwrap();
        assert!(read.from_start && read.segments.is_empty());
        replica.append_after(who, Some(read.cursor), b"c").unwrap().unwrap();
        assert_eq!(replica.all(who), [b"c"]);
    }
}

#[test]
fn a_damaged_remote_record_is_an_error_until_it_is_forgotten() {
    let (servers, store, who) = (Servers::start(), MemoryStore::default(), identity(1, 1));
    let replica = servers.replica(&store, 1, &[]);
    for damage in [
        "RPOP/KEY",
        "LPOP/KEY",
        "RPOPLPUSH/KEY/KEY",
        "LTRIM/KEY/0/0",
        "LSET/KEY/1/AAAA",
        "LSET/KEY/0/%2D",
        "LSET/KEY/2/%21",
        "RPUSH/KEY/AAAA",
        "SET/KEY/junk",
    ] {
        replica.append(who, b"a").and(replica.append(who, b"b")).unwrap();
        servers.request(damage.replace("KEY", &servers.keys("*record*")[0]).as_bytes());
        assert!(matches!(replica.read(who, Cursor::default()), Err(Error::Damaged)), "{damage}");
        replica.forget(who);
    }
}

#[test]
fn a_caller_over_its_remote_quota_loses_only_its_own_idle_records() {
    let (servers, store) = (Servers::start(), MemoryStore::default());
    let (replica, large) = (servers.replica(&store, 1, &[]), vec![0; 1_600_000]);
    replica.append(identity(1, 1), &large).unwrap();
    let (used, record) = (servers.keys("*:used").remove(0), servers.keys("*record*").remove(0));
    assert!(matches!(replica.append(identity(1, 2), &large), Err(Error::OverQuota)));
    replica.append(identity(2, 1), b"bystander").unwrap();

    servers.redis(&["ZINCRBY", &used, "-601", &record]);
    replica.append(identity(1, 2), &large).unwrap();
    assert!(replica.all(identity(1, 1)).is_empty());
    assert_eq!(replica.all(identity(2, 1)), [b"bystander"]);
}

#[test]
fn a_full_redis_refuses_writes_and_still_serves_reads() {
    let (servers, store) = (Servers::start(), MemoryStore::default());
    let replica = servers.replica(&store, 1, &[]);
    replica.append(identity(1, 1), b"a").unwrap();
    servers.redis(&["CONFIG", "SET", "maxmemory", "1"]);
    assert!(replica.append(identity(1, 2), b"b").unwrap_err().to_string().ends_with("Redis answered OOM"));
    assert_eq!(replica.all(identity(1, 1)), [b"a"]);
}

#[test]
fn a_strange_answer_is_an_error_that_names_the_cause_and_quotes_nothing() {
    let mut settings: Settings = serde_json::from_value(json!({"remote": {"cluster": "webdis"}})).unwrap();
    settings.read_environment(&|name| (name == "UNDERSTUDY_VAULT_AUTH").then(|| "a:b\n".to_owned()));
    let (vault, store) = (Vault::new(settings, &key(1), &[]), MemoryStore::default());
    for (answer, cause) in [
        (None, "did not answer in time"),
        (Some((503, "")), "is down"),
        (Some((403, "")), "UNDERSTUDY_VAULT_AUTH"),
        (Some((404, "")), "HTTP status 404"),
        (Some((200, "<html>")), "not what Webdis gives"),
        (Some((200, r#"{"EVAL":[]}"#)), "not what Webdis gives"),
        (Some((200, r#"{"EVAL":["done"]}"#)), "not what Webdis gives"),
        (Some((200, r#"{"EVAL":["found","7","AAAA"]}"#)), "not what Webdis gives"),
        (Some((200, r#"{"EVAL":[false,"ERR <html>"]}"#)), "Redis answered with an error"),
    ] {
        let read = Operation::Read { identity: identity(1, 1), since: Cursor::default() };
        let Progress::Waiting(callout, pending) = vault.begin(&store, read) else { panic!("no callout") };
        assert!(callout.headers.contains(&("authorization".to_owned(), "Basic YTpi".to_owned())));
        let answer = answer.map(|(status, body)| (status, body.as_bytes()));
        let Progress::Done(Err(error)) = vault.resume(&store, pending, answer) else { panic!("no error: {cause}") };
        assert!(error.to_string().contains(cause) && !error.to_string().contains("html"), "{error}");
    }
}
