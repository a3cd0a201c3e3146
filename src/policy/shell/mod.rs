//! What a shell would make of a command line: its commands, and the syntax between their words.

mod lexer;

use self::lexer::Lexer;

const SHELLS: &[&str] = &["sh", "bash", "zsh", "dash", "ksh", "ash", "fish"];
const KEYWORDS: &[&str] = &["if", "then", "elif", "else", "while", "until", "do", "!", "{"];
/// Programs that run a command given in their operands.
#[rustfmt::skip]
const WRAPPERS: &[&str] = &[
    "sudo", "doas", "env", "exec", "command", "builtin", "nohup", "nice", "setsid", "stdbuf", "time", "timeout", "watch",
    "xargs", "parallel", "find", "busybox", "strace", "sshpass", "proxychains", "docker", "podman", "kubectl", "uv",
    "poetry",
];
/// Each level reads the text once more, so the limit keeps the time linear.
const MAX_NESTING: usize = 4;

/// A piece of syntax. Two lines with the same marks differ only in the letters of their words.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Mark {
    Word,
    Quote,
    Escape,
    Wildcard,
    Variable,
    Substitution,
    Chain,
    Redirection,
    Comment,
    Unclosed,
}

/// A command line, together with the scripts that it hands to `sh -c` and the like.
#[derive(Default)]
pub struct Script {
    /// The words of each command, with their quoting undone. A substitution leaves a `$` in its word.
    pub commands: Vec<Vec<String>>,
    /// The targets of `>` and `<`.
    pub redirections: Vec<String>,
    /// The bodies of here-documents.
    pub inputs: Vec<String>,
    /// A shell reads its commands from a pipe, or they are nested too deep to read.
    pub runs_unseen_code: bool,
    marks: Vec<Mark>,
    /// The line itself, apart from the scripts it hands on, is one command of plain words.
    is_simple: bool,
}

impl Script {
    pub fn parse(line: &str) -> Self {
        Lexer::read(line).with_nested(0)
    }

    /// For `{"command": "git", "args": ["push"]}`.
    pub fn parse_with_operands(line: &str, operands: impl Iterator<Item = String>) -> Self {
        let mut script = Lexer::read(line);
        match script.commands.last_mut() {
            Some(words) => words.extend(operands),
            None => script.commands.push(operands.collect()),
        }
        script.with_nested(0)
    }

    /// Clients send a command line as `["bash", "-lc", line]`, which is read as that line.
    pub fn of_argv(words: Vec<String>) -> Self {
        let is_shell = |path: &str| SHELLS.contains(&path.trim_start_matches("/usr").trim_start_matches("/bin/"));
        match words.as_slice() {
            [shell, option, line] if is_shell(shell) && matches!(option.as_str(), "-c" | "-lc") => Self::parse(line),
            _ => Self { commands: vec![words], is_simple: true, ..Self::default() }.with_nested(0),
        }
    }

    /// The words, if the line is one command with no chaining, substitution or redirection.
    pub fn simple_command(&self) -> Option<&[String]> {
        self.commands.first().filter(|_| self.is_simple).map(Vec::as_slice)
    }

    pub fn has_structure_of(&self, other: &Self) -> bool {
        self.marks == other.marks
    }

    /// Whether both run as many commands, joined and redirected in the same way.
    pub fn has_control_flow_of(&self, other: &Self) -> bool {
        let steers = |mark: &&Mark| mark.steers();
        self.marks.iter().filter(steers).eq(other.marks.iter().filter(steers))
    }

    fn with_nested(mut self, depth: usize) -> Self {
        let mut lines = Vec::new();
        let mut reads_input = false;
        for words in &self.commands {
            match programs(words).find(|(name, _)| name == "eval" || name == "su" || SHELLS.contains(&name.as_str())) {
                Some((name, operands)) if name == "eval" => lines.push(operands.join(" ")),
                Some((_, operands)) => {
                    let is_option = |word: &&String| word.starts_with('-');
                    let mut from_c = operands.iter().skip_while(|word| !is_command_option(word));
                    lines.extend(from_c.find(|word| !is_option(word)).cloned());
                    reads_input |= operands.iter().all(|word| is_option(&word));
                }
                None => {}
            }
        }
        if reads_input {
            self.runs_unseen_code |= self.inputs.is_empty();
            lines.append(&mut self.inputs);
        }
        if depth == MAX_NESTING {
            self.runs_unseen_code |= !lines.is_empty();
        } else {
            lines.iter().for_each(|line| self.absorb(Lexer::read(line).with_nested(depth + 1)));
        }
        self
    }

    fn absorb(&mut self, inner: Self) {
        self.commands.extend(inner.commands);
        self.redirections.extend(inner.redirections);
        self.inputs.extend(inner.inputs);
        self.marks.extend(inner.marks);
        self.runs_unseen_code |= inner.runs_unseen_code;
    }
}

impl Mark {
    fn steers(self) -> bool {
        matches!(self, Self::Substitution | Self::Chain | Self::Redirection | Self::Unclosed)
    }
}

fn is_command_option(word: &str) -> bool {
    word.strip_prefix('-').is_some_and(|letters| !letters.starts_with('-') && letters.contains('c'))
}

/// Each word that may be the program of a command, as a bare lower-case name, with the words after it. Wrappers have
/// options of their own, so after one any word may be the program.
pub fn programs(words: &[String]) -> impl Iterator<Item = (String, &[String])> {
    let name = |word: &String| {
        let file = word.rsplit(['/', '\\']).next().unwrap_or_default().to_ascii_lowercase();
        file.trim_end_matches(".exe").to_owned()
    };
    let first = words.iter().take_while(|word| word.contains('=') || KEYWORDS.contains(&word.as_str())).count();
    let is_wrapped = words.get(first).is_some_and(|word| WRAPPERS.contains(&name(word).as_str()));
    let candidates = words.iter().enumerate().skip(first).take(if is_wrapped { usize::MAX } else { 1 });
    candidates.map(move |(at, word)| (name(word), words.get(at + 1..).unwrap_or_default()))
}
