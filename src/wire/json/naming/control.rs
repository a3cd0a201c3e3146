//! The control of a web page that a browser's tool types into, as the tool's call points to it.

use crate::text::{key, key_set};

/// The control's name, if the member is one that points to a control: `Last name textbox`, `input[name="zip"]`, `#zip`.
pub fn name<'a>(member: &str, pointer: &'a str) -> Option<&'a str> {
    key_set!(POINTERS = "element" "selector" "locator" "xpath");
    key_set!(SORTS = "textbox" "input" "field" "box" "text" "combobox" "spinbutton" "dropdown" "textarea");
    if !POINTERS.contains(key(member)) {
        return None;
    }
    let quoted = pointer.rsplit(['"', '\'']).nth(1).filter(|_| pointer.matches(['"', '\'']).count() > 1);
    let bare = || pointer.trim_end_matches(']').rsplit(['#', '=']).next().unwrap_or(pointer);
    let mut name = quoted.unwrap_or_else(bare);
    while let Some((rest, _)) = name.rsplit_once([' ', '-', '_']).filter(|(_, last)| SORTS.contains(key(last))) {
        name = rest;
    }
    Some(name)
}
