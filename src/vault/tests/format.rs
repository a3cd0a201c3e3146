//! What one release has sealed, every later one must open. The fixture is never to be regenerated.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use super::*;

#[test]
fn format_version_1_still_opens() {
    let store = MemoryStore::default();
    for (key, bytes) in include_str!("version-1.txt").lines().filter_map(|line| line.split_once(' ')) {
        store.overwrite(key, &STANDARD.decode(bytes).unwrap());
    }
    let (worker, who) = (Worker::with_keys(&store, 2, &[1]), identity(1, 2));
    assert_eq!(worker.usage().records, 1);
    assert_eq!(worker.all(who), [b"paged ".repeat(350), b"under the second key".to_vec()]);
    assert!(worker.follow(who, "resp_1").unwrap() == Some(who));
    assert_eq!(worker.vault.switches(&store, Some(&who)), Switches { global: Switch::Off, conversation: Switch::On });
    worker.append(who, b"new").unwrap();
    assert_eq!(worker.all(who).len(), 3);
}
