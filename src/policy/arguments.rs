//! Which strings of a call are commands and which are destinations. Tools have no common schema, so names decide.

use super::network::Destination;
use super::refusal::Reason;
use super::shell::Script;
use super::{Argument, Call};

/// Reading takes up to a hundred times as much memory. Linux passes no argument of a tenth this length.
const MAX_COMMAND_BYTES: usize = 2 << 20;

const COMMAND_FIELDS: &[&str] = &["command", "cmd", "commandline", "cmdline", "shellcommand", "script", "argv"];
/// Each element is a command line of its own.
const COMMAND_LIST_FIELDS: &[&str] = &["commands", "cmds"];
const OPERAND_FIELDS: &[&str] = &["args", "arguments"];
/// These hold a command only in a tool whose name has one of [`SHELL_TOOL_WORDS`].
const SHELL_TOOL_FIELDS: &[&str] = &["", "input", "code", "args", "arguments"];
const SHELL_TOOL_WORDS: &[&str] = &["bash", "sh", "zsh", "shell", "terminal", "exec", "command"];

const URL_FIELD_ENDINGS: &[&str] = &["url", "urls", "uri", "endpoint", "href"];
const HOST_FIELDS: &[&str] = &["host", "hostname", "domain", "server", "proxy"];
const PATH_FIELDS: &[&str] = &["path", "filepath", "file", "filename", "targetfile"];
/// What is sent or written, as opposed to where.
#[rustfmt::skip]
const CONTENT_FIELDS: &[&str] = &[
    "body", "data", "content", "contents", "text", "filetext", "diff", "patch",
    "old", "new", "oldstr", "newstr", "oldstring", "newstring", "oldtext", "newtext",
];

/// The shell commands of a call, before and after restoring.
pub struct Commands {
    written: Vec<Script>,
    pub restored: Vec<Script>,
}

impl Commands {
    pub fn of(call: &Call<'_>) -> Result<Self, Reason> {
        Self::read(&command_lines(call))
    }

    /// For a tool that is known to run commands: if no field is recognised, any of them may be the command.
    pub fn expected_in(call: &Call<'_>) -> Result<Self, Reason> {
        let lines = command_lines(call);
        if lines.is_empty() { Self::read(&group(call.arguments.iter())) } else { Self::read(&lines) }
    }

    pub fn values_change_structure(&self) -> bool {
        self.written.iter().zip(&self.restored).any(|(written, restored)| !written.has_structure_of(restored))
    }

    pub fn values_add_code(&self) -> bool {
        self.written.iter().zip(&self.restored).any(|(written, restored)| !written.has_control_flow_of(restored))
    }

    fn read(lines: &[Vec<&Argument>]) -> Result<Self, Reason> {
        let length = |argument: &&Argument| argument.written.len().max(argument.restored.len());
        if lines.iter().flatten().map(length).sum::<usize>() > MAX_COMMAND_BYTES {
            return Err(Reason::LongCommand);
        }
        let scripts = |text: fn(&Argument) -> &String| lines.iter().map(|line| script(line, text)).collect();
        Ok(Self { written: scripts(|argument| &argument.written), restored: scripts(|argument| &argument.restored) })
    }
}

/// A line is a string for a shell, an argv array, or a program followed by an array of operands.
fn script(line: &[&Argument], text: fn(&Argument) -> &String) -> Script {
    match line {
        [only] => Script::parse(text(only)),
        [first, rest @ ..] if first.position.is_none() => {
            Script::parse_with_operands(text(first), rest.iter().map(|operand| text(operand).clone()))
        }
        _ => Script::of_argv(line.iter().map(|word| text(word).clone()).collect()),
    }
}

fn command_lines<'a>(call: &Call<'a>) -> Vec<Vec<&'a Argument>> {
    let named = |names: &'static [&str]| call.arguments.iter().filter(move |argument| argument.is_named(names));
    let mut lines = group(named(COMMAND_FIELDS).chain(named(COMMAND_LIST_FIELDS)));
    if let [line] = lines.as_mut_slice() {
        line.extend(named(OPERAND_FIELDS));
    } else if lines.is_empty() && is_shell_tool(call.tool) {
        lines = group(named(SHELL_TOOL_FIELDS));
    } else if !lines.is_empty() {
        lines.extend(group(named(OPERAND_FIELDS)));
    }
    lines
}

/// Joins the elements of each argv array.
fn group<'a>(arguments: impl Iterator<Item = &'a Argument>) -> Vec<Vec<&'a Argument>> {
    let mut lines: Vec<Vec<&Argument>> = Vec::new();
    for argument in arguments {
        let continues = argument.position.is_some_and(|at| at > 0) && !argument.is_named(COMMAND_LIST_FIELDS);
        match lines.last_mut() {
            Some(line) if continues => line.push(argument),
            _ => lines.push(vec![argument]),
        }
    }
    lines
}

fn is_shell_tool(tool: &str) -> bool {
    tool.to_ascii_lowercase().split(|c: char| !c.is_ascii_alphanumeric()).any(|word| SHELL_TOOL_WORDS.contains(&word))
}

/// The arguments that are themselves web URLs. What is written to a file goes nowhere, even if it is one.
pub fn web_urls(call: &Call<'_>) -> impl Iterator<Item = Destination> {
    let writes_file = call.arguments.iter().any(|argument| argument.is_named(PATH_FIELDS));
    let is_file_content = move |argument: &Argument| writes_file && argument.is_named(CONTENT_FIELDS);
    call.arguments.iter().filter(move |argument| !is_file_content(argument)).filter_map(Argument::web_url)
}

/// Every argument that may say where the call goes.
pub fn destinations(call: &Call<'_>) -> impl Iterator<Item = Destination> {
    call.arguments.iter().filter(|argument| !argument.is_named(CONTENT_FIELDS)).flat_map(|argument| {
        let is_address = argument.is_url_field() || argument.is_named(HOST_FIELDS);
        let whole = if is_address { argument.address() } else { argument.web_url() };
        whole.into_iter().chain(Destination::of_urls_in(&argument.restored))
    })
}

impl Argument {
    /// The field's name, the same for `file_path`, `filePath` and `File-Path`.
    fn name(&self) -> impl DoubleEndedIterator<Item = u8> {
        self.field.bytes().filter(|byte| !matches!(byte, b'_' | b'-')).map(|byte| byte.to_ascii_lowercase())
    }

    fn is_named(&self, names: &[&str]) -> bool {
        names.iter().any(|name| self.name().eq(name.bytes()))
    }

    fn is_url_field(&self) -> bool {
        URL_FIELD_ENDINGS.iter().any(|ending| self.name().rev().take(ending.len()).eq(ending.bytes().rev()))
    }

    /// Where the argument leads if it is taken for an address; a path alone leads nowhere.
    fn address(&self) -> Option<Destination> {
        let text = self.restored.trim();
        let is_path = text.is_empty() || (text.starts_with('/') && !text.starts_with("//") && !text.starts_with("/\\"));
        (!is_path).then(|| Destination::of(text))
    }

    fn web_url(&self) -> Option<Destination> {
        let text = self.restored.trim();
        let is_url = if self.is_url_field() {
            Destination::has_web_scheme(text) || !text.contains("://")
        } else {
            // Clients escape a space in a query; after anything else it starts prose.
            let is_prose = text.split_once(char::is_whitespace).is_some_and(|(first, _)| !first.contains('?'));
            Destination::has_web_scheme(text) && !is_prose && !text.contains('\n')
        };
        if is_url { self.address() } else { None }
    }
}
