//! What a call's argument holds, as told by its name and its tool's.

use super::literal::{self, Syntax};
use crate::stand_in::kind::Leniency;
use crate::wire::json::Node;

/// Words in the name of a tool that handles files, patches or scripts, and in the name of a path's argument.
const FILE_TOOLS: &[&str] =
    &["file", "files", "patch", "shell", "bash", "terminal", "exec", "python", "editor", "notebook"];
const PATHS: &[&str] = &["path", "file", "filename", "filepath"];
/// Arguments that hold such text whatever the tool.
const FILE_ARGUMENTS: &[&str] = &["patch", "diff", "code", "script", "command", "commands", "cmd", "edits"];
/// And so does one whose name has a word of each list, as `old_string` does.
const REPLACEMENTS: (&[&str], &[&str]) = (&["old", "new", "file"], &["string", "str", "text", "source"]);
/// Arguments that are a file's content if a path stands beside them.
const CONTENTS: &[&str] = &["content", "contents", "text", "data", "source", "lines", "old", "new", "find", "replace"];

/// Arguments that are run, if no path stands beside them.
const STATEMENTS: &[&str] = &["sql", "query", "statement"];
const PROGRAM: &str = "code";

/// Of one call.
pub struct Manners {
    handles_files: bool,
    has_path: bool,
}

/// How an argument is restored.
#[derive(Clone, Copy)]
pub struct Manner {
    pub leniency: Leniency,
    /// Whether it may be a file's content, whose every byte must come back.
    is_stored: bool,
    is_a_program: bool,
}

impl Manners {
    pub fn of(tool: &str, arguments: Node<'_>) -> Self {
        let has_path = arguments.members().any(|(name, _)| has_word(&name.text(), PATHS));
        Self { handles_files: has_word(tool, FILE_TOOLS), has_path }
    }

    pub fn of_argument(&self, name: &str) -> Manner {
        let is_file = self.handles_files
            || is_listed(name, FILE_ARGUMENTS)
            || (has_word(name, REPLACEMENTS.0) && has_word(name, REPLACEMENTS.1))
            || (self.has_path && is_listed(name, CONTENTS));
        let is_run = !self.has_path && (name == PROGRAM || is_listed(name, STATEMENTS));
        let leniency = if is_file { Leniency::AsShown } else { Leniency::Respelled };
        Manner { leniency, is_stored: is_file && !is_run, is_a_program: name == PROGRAM }
    }
}

impl Manner {
    pub const FILE: Self = Self { leniency: Leniency::AsShown, is_stored: true, is_a_program: false };

    /// For the strings of JSON that the argument holds.
    pub fn inside(self) -> Self {
        Self { is_a_program: false, ..self }
    }

    pub fn syntax(self, text: &str) -> Option<Syntax> {
        match () {
            () if self.is_stored => None,
            () if literal::is_sql(text) => Some(Syntax::Sql),
            () if literal::is_url(text) => Some(Syntax::Url),
            () => self.is_a_program.then_some(Syntax::Code),
        }
    }
}

fn has_word(name: &str, list: &[&str]) -> bool {
    words_of(name).any(|word| is_listed(word, list))
}

fn is_listed(name: &str, list: &[&str]) -> bool {
    list.iter().any(|listed| listed.eq_ignore_ascii_case(name))
}

/// The words of a name in snake or camel case.
fn words_of(name: &str) -> impl Iterator<Item = &str> {
    let same_word = |a: &u8, b: &u8| {
        a.is_ascii_alphabetic() && (b.is_ascii_lowercase() || (a.is_ascii_uppercase() && b.is_ascii_uppercase()))
    };
    name.as_bytes().chunk_by(same_word).filter_map(|word| str::from_utf8(word).ok())
}
