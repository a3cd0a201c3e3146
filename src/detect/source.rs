//! Whether a place in a text is in a program's source, its comments included.

use std::cell::OnceCell;
use std::ops::Range;

use super::chars;
use crate::text::slice;

/// How many bytes on either side are read.
const REACH: usize = 600;
/// One line alone may be a command or a formula in a letter.
const LEAST_LINES: usize = 2;

const STARTS: [&str; 11] = ["//", "/*", "#[", "def ", "class ", "import ", "return ", "pub ", "let ", ">>> ", "\"\"\""];
const DIRECTIVES: [&str; 5] = ["#include", "#define", "#ifdef", "#ifndef", "#endif"];
/// These begin a line of prose too, so they count only among other code.
const KEYWORDS: [&str; 10] = ["impl ", "impl<", "fn ", "use ", "for ", "if ", "while ", "with ", "from ", "del "];
const ENDS: [&str; 10] = ["{", ");", "};", "):", "\"\"\"", "),", "',", "; then", "; do", ";;"];
/// What else the first line of a source file starts with.
const OPENINGS: [&str; 8] = ["#", "r\"\"\"", "from ", "use ", "<?php", "'use strict'", "\"use strict\"", "(function"];
/// These too, if they start a statement.
const HEADERS: [&str; 5] = ["package ", "require", "module ", "using ", "namespace "];
/// They start a declaration in C, Go, Java, JavaScript, PHP and their like.
const DECLARERS: [&str; 16] = [
    "func",
    "function",
    "sub",
    "type",
    "typedef",
    "struct",
    "class",
    "interface",
    "namespace",
    "public",
    "private",
    "protected",
    "static",
    "extern",
    "export",
    "async",
];

/// Knows more than [`surrounds`] where all of the text is one source file, whose long comments have no code nearby.
pub struct Source<'a> {
    text: &'a str,
    /// Zero if the text is no source file.
    file_end: OnceCell<usize>,
}

impl<'a> Source<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, file_end: OnceCell::new() }
    }

    pub fn surrounds(&self, place: Range<usize>) -> bool {
        self.is_in_file(place.start) || surrounds(self.text, place)
    }

    /// Whether the offset is in a string in Rust's documentation, or in a Python doctest or what that prints.
    pub fn is_an_example(&self, at: usize) -> bool {
        let mut lines = chars::behind(self.text, at, REACH).rsplit('\n').map(str::trim_ascii);
        let line = lines.next().unwrap_or_default();
        let above = lines.take_while(|line| !line.is_empty() && !line.contains("\"\"\"") && !line.contains("'''"));
        let is_quoted = || line.bytes().filter(|byte| *byte == b'"').count() % 2 == 1;
        std::iter::once(line).chain(above).any(|line| line.starts_with(">>>"))
            || ["///", "//!"].iter().any(|mark| line.starts_with(mark)) && is_quoted()
    }

    pub fn is_in_file(&self, at: usize) -> bool {
        at < *self.file_end.get_or_init(|| if is_a_file(self.text) { end_of_code(self.text) } else { 0 })
    }
}

/// Prose at the margin may follow a file.
fn end_of_code(text: &str) -> usize {
    let is_prose = |line: &&str| !line.starts_with([' ', '\t', '#']) && !is_code(line);
    text.len() - text.split_inclusive('\n').rev().take_while(is_prose).map(str::len).sum::<usize>()
}

/// It starts as one does, has statements, and is no Markdown with listings.
fn is_a_file(text: &str) -> bool {
    let lines = || text.lines().filter(|line| !line.trim_ascii().is_empty());
    let opens = |first: &str| OPENINGS.iter().chain(&STARTS).any(|start| first.starts_with(start));
    lines().next().is_some_and(|first| opens(first) || is_a_header(first.trim_ascii_end()))
        && lines().filter(|line| is_statement(line.trim_ascii())).nth(LEAST_LINES - 1).is_some()
        && !lines().any(|line| line.starts_with("```"))
}

/// Any other statement may start a snippet, with the writer's own words after it.
fn is_a_header(line: &str) -> bool {
    let is_of_a_file = HEADERS.iter().any(|keyword| line.starts_with(keyword)) || line.contains("= require(");
    is_of_a_file && is_statement(line)
}

/// Its signs tell it from a note such as `let Ann know`.
fn is_statement(line: &str) -> bool {
    let is_one_word = |rest: &str| !rest.contains(' ') && rest.starts_with(|c: char| c.is_ascii_alphabetic());
    match line.split_once([' ', '\t']).unwrap_or_default() {
        _ if is_directive(line) => true,
        ("import", module) => !module.contains(' ') || module.contains(" as ") || module.ends_with(['"', '\'', ';']),
        ("from", rest) => rest.split(' ').nth(1) == Some("import"),
        ("def" | "class", rest) if rest.contains('(') && rest.ends_with([':', '(', ',']) => true,
        ("use" | "pub" | "mod" | "fn" | "impl" | "let", rest) if rest.ends_with([';', '{']) => true,
        ("const" | "var" | "let" | "my", rest) => rest.split(' ').nth(1) == Some("="),
        ("require" | "require_relative", rest) => rest.starts_with(['"', '\'']),
        ("package" | "module" | "using" | "namespace", rest) if is_one_word(rest) => true,
        ("def", rest) => is_one_word(rest) || rest.ends_with(')'),
        (first, rest) if DECLARERS.contains(&first) => {
            rest.ends_with('{') || rest.ends_with([')', ';']) && is_code(rest)
        }
        (_, rest) => ["= {", "= [", "= ("].contains(&rest),
    }
}

/// What a line of a comment says.
pub fn uncommented(line: &str) -> &str {
    line.trim_start_matches([' ', '\t', '#', '/', '!', '*']).trim_ascii_end()
}

/// A line that starts at the margin with none of a program's signs is the prose around a listing.
pub fn surrounds(text: &str, place: Range<usize>) -> bool {
    let before = slice(text, text.floor_char_boundary(place.start.saturating_sub(REACH))..place.start);
    let start = place.start - before.len();
    let near = slice(text, start..text.floor_char_boundary(place.end + REACH));
    let own = slice(near, before.rfind('\n').map_or(0, |at| at + 1)..).lines().next().unwrap_or_default();
    near.contains('\n')
        && (own.starts_with([' ', '\t', '#']) || KEYWORDS.iter().any(|word| own.starts_with(word)) || is_code(own))
        && near.lines().filter(|line| is_code(line)).nth(LEAST_LINES - 1).is_some()
}

/// Whether the offset is in a line of a program that is all comment.
pub fn is_in_comment(text: &str, at: usize) -> bool {
    is_comment(chars::line_behind(text, at, REACH)) && surrounds(text, at..at)
}

pub fn is_comment(line: &str) -> bool {
    ["#", "//"].iter().any(|mark| line.trim_ascii_start().starts_with(mark))
}

/// Whether the line is for C's preprocessor.
pub fn is_directive(line: &str) -> bool {
    line.starts_with('#') && line.split([' ', '\t']).next().is_some_and(|first| DIRECTIVES.contains(&first))
}

fn is_code(line: &str) -> bool {
    let line = line.trim_ascii();
    STARTS.iter().any(|start| line.starts_with(start))
        || is_directive(line)
        || ENDS.iter().any(|end| line.ends_with(end))
        || line
            .as_bytes()
            .array_windows()
            .any(|sign| matches!(sign, [b':', b':', _] | [_, b'(', b')'] | b" = " | b" :=" | b"  #"))
}
