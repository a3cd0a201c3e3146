//! POSIX shell syntax in one pass. The word-splitting crates drop what matters here: operators, substitutions and
//! here-documents.

use std::mem;

use super::{Mark, Script};

const MAX_OPEN: usize = 64;

pub struct Lexer<'a> {
    rest: &'a str,
    script: Script,
    frame: Frame,
    /// The frames around the open substitutions.
    outer: Vec<Frame>,
    /// Their bodies start at the next line end.
    here_documents: Vec<HereDocument>,
}

/// The command being read.
#[derive(Default)]
struct Frame {
    words: Vec<String>,
    word: Option<String>,
    word_is_quoted: bool,
    role: Role,
    quoting: Quoting,
    /// What ends this substitution or subshell.
    closer: Option<char>,
}

/// What the word being read is for.
#[derive(Default)]
enum Role {
    #[default]
    Operand,
    Target,
    Delimiter,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Quoting {
    #[default]
    None,
    Single,
    /// `$'…'`, in which a backslash escapes.
    Dollar,
    Double,
    /// The body of a here-document whose delimiter has no quotes.
    Body,
}

struct HereDocument {
    delimiter: String,
    expands: bool,
}

impl<'a> Lexer<'a> {
    pub fn read(line: &'a str) -> Script {
        let mut script = Self::read_in(line.trim(), Quoting::None);
        script.is_simple = !script.marks.iter().any(|mark| mark.steers() || *mark == Mark::Variable);
        script
    }

    fn read_in(text: &'a str, quoting: Quoting) -> Script {
        let frame = Frame { quoting, ..Frame::default() };
        let mut lexer = Self { rest: text, script: Script::default(), frame, outer: vec![], here_documents: vec![] };
        while let Some(c) = lexer.next() {
            match lexer.frame.quoting {
                Quoting::None => lexer.unquoted(c, quoting == Quoting::Body),
                _ => lexer.quoted(c),
            }
        }
        if lexer.frame.quoting != quoting || !lexer.outer.is_empty() {
            lexer.mark(Mark::Unclosed);
        }
        while !lexer.outer.is_empty() {
            lexer.close();
        }
        if quoting == Quoting::None {
            lexer.end_command();
        }
        lexer.script
    }

    fn unquoted(&mut self, c: char, in_body: bool) {
        match c {
            _ if self.frame.closer == Some(c) => self.close(),
            ' ' | '\t' => self.end_word(),
            '\r' if self.rest.starts_with('\n') => {}
            '\'' => self.set_quoting(Quoting::Single),
            '"' => self.set_quoting(Quoting::Double),
            '$' if self.eat("'") => {
                self.push_marked('$', Mark::Variable);
                self.set_quoting(Quoting::Dollar);
            }
            '\\' => self.escape(),
            '#' if self.frame.word.is_none() => {
                self.mark(Mark::Comment);
                self.rest = self.rest.trim_start_matches(|c| c != '\n');
            }
            '(' => self.open(')'),
            '<' | '>' => self.redirect(c),
            '\n' | ';' | '&' | '|' | ')' => {
                self.end_command();
                self.mark(Mark::Chain);
                // A here-document within another is read as commands, which keeps the recursion one level deep.
                if c == '\n' && !in_body {
                    self.read_here_documents();
                }
            }
            '*' | '?' | '[' => self.push_marked(c, Mark::Wildcard),
            '~' if self.frame.word.is_none() => self.push_marked(c, Mark::Wildcard),
            // A token has braces too, but only braces around a comma expand.
            '{' if self.rest.trim_start_matches(char::is_alphanumeric).starts_with(',') => {
                self.push_marked(c, Mark::Wildcard);
            }
            _ => self.expand(c),
        }
    }

    fn quoted(&mut self, c: char) {
        match (self.frame.quoting, c) {
            (Quoting::Single | Quoting::Dollar, '\'') | (Quoting::Double, '"') => self.set_quoting(Quoting::None),
            (Quoting::Dollar, '\\') => self.escape(),
            (Quoting::Single | Quoting::Dollar, _) => self.push(c),
            (_, '\\') if self.rest.starts_with(['$', '`', '"', '\\', '\n']) => self.escape(),
            _ => self.expand(c),
        }
    }

    fn expand(&mut self, c: char) {
        match c {
            '`' => self.open('`'),
            '$' if self.eat("(") => self.open(')'),
            '$' if self.rest.starts_with(|c: char| c.is_ascii_alphanumeric() || "_{[@*#?$!-".contains(c)) => {
                self.push_marked(c, Mark::Variable);
            }
            _ => self.push(c),
        }
    }

    fn escape(&mut self) {
        self.mark(Mark::Escape);
        if let Some(c) = self.next().filter(|c| *c != '\n') {
            self.push(c);
            self.frame.word_is_quoted = true;
        }
    }

    fn set_quoting(&mut self, quoting: Quoting) {
        self.mark(Mark::Quote);
        self.frame.word.get_or_insert_default();
        self.frame.word_is_quoted = true;
        self.frame.quoting = quoting;
    }

    fn open(&mut self, closer: char) {
        // Frames are large, and nothing that people or models write nests so deep.
        if self.outer.len() == MAX_OPEN {
            self.script.runs_unseen_code = true;
            self.rest = "";
        }
        self.push_marked('$', Mark::Substitution);
        self.outer.push(mem::replace(&mut self.frame, Frame { closer: Some(closer), ..Frame::default() }));
    }

    fn close(&mut self) {
        self.end_command();
        self.frame = self.outer.pop().unwrap_or_default();
    }

    fn redirect(&mut self, c: char) {
        self.end_word();
        self.mark(Mark::Redirection);
        self.frame.role = if c == '<' && !self.eat("<<") && (self.eat("<-") || self.eat("<")) {
            Role::Delimiter
        } else {
            self.rest = self.rest.strip_prefix(['>', '&', '|']).unwrap_or(self.rest);
            Role::Target
        };
    }

    fn read_here_documents(&mut self) {
        for document in mem::take(&mut self.here_documents) {
            let lines = self.rest.split_inclusive('\n');
            let length = lines.take_while(|line| line.trim() != document.delimiter).map(str::len).sum();
            let (body, rest) = self.rest.split_at_checked(length).unwrap_or((self.rest, ""));
            self.rest = rest.trim_start_matches(|c| c != '\n');
            if document.expands {
                self.script.absorb(Lexer::read_in(body, Quoting::Body));
            }
            self.script.inputs.push(body.to_owned());
        }
    }

    fn end_word(&mut self) {
        let Some(word) = self.frame.word.take() else { return };
        self.mark(Mark::Word);
        let expands = !mem::take(&mut self.frame.word_is_quoted);
        match mem::take(&mut self.frame.role) {
            Role::Operand => self.frame.words.push(word),
            Role::Target => self.script.redirections.push(word),
            Role::Delimiter => self.here_documents.push(HereDocument { delimiter: word, expands }),
        }
    }

    fn end_command(&mut self) {
        self.end_word();
        self.frame.role = Role::Operand;
        if !self.frame.words.is_empty() {
            self.script.commands.push(mem::take(&mut self.frame.words));
        }
    }

    fn push(&mut self, c: char) {
        self.frame.word.get_or_insert_default().push(c);
    }

    fn push_marked(&mut self, c: char, mark: Mark) {
        self.mark(mark);
        self.push(c);
    }

    fn mark(&mut self, mark: Mark) {
        self.script.marks.push(mark);
    }

    fn next(&mut self) -> Option<char> {
        let mut chars = self.rest.chars();
        let next = chars.next();
        self.rest = chars.as_str();
        next
    }

    fn eat(&mut self, start: &str) -> bool {
        self.rest.strip_prefix(start).map(|rest| self.rest = rest).is_some()
    }
}
