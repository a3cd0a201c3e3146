//! One text on both sides of the gateway, with the differences coloured.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::sync::LazyLock;

use regex::{Captures, Regex};

use crate::style::{FAINT, REAL, STAND_IN};

/// A Chinese character, or a word with the marks that join the parts of a number or an address.
static WORD: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"\p{Han}|\+?[\w--\p{Han}]+(?:[.@-][\w--\p{Han}]+)*").expect("the pattern is a constant")
});

/// A caption and a text.
#[derive(Clone, Copy)]
pub enum Side<'a> {
    Client(&'a str, &'a str),
    Model(&'a str, &'a str),
}

pub fn pair(out: &mut impl Write, before: Side, after: Side) -> io::Result<()> {
    for (corner, side, other) in [('╭', before, after), ('╰', after, before)] {
        let (caption, text, style) = match side {
            Side::Client(caption, text) => (caption, text, REAL),
            Side::Model(caption, text) => (caption, text, STAND_IN),
        };
        let (Side::Client(_, other) | Side::Model(_, other)) = other;
        let coloured = WORD.replace_all(text, |word: &Captures| {
            let is_shared = WORD.find_iter(other).any(|theirs| theirs.as_str() == &word[0]);
            if is_shared { word[0].to_owned() } else { format!("{style}{}{style:#}", &word[0]) }
        });
        writeln!(out, "  {FAINT}{corner} {caption:<14}{FAINT:#} {coloured}")?;
    }
    writeln!(out)
}

pub fn call(name: &str, arguments: &BTreeMap<String, String>) -> String {
    let listed: Vec<String> = arguments.iter().map(|(name, value)| format!("{name}={value:?}")).collect();
    format!("{name}({})", listed.join(", "))
}
