//! Colours. `anstream` drops them when the output is no terminal, or NO_COLOR is set.

use anstyle::{AnsiColor, Style};

pub const REAL: Style = AnsiColor::Yellow.on_default().bold();
pub const STAND_IN: Style = AnsiColor::Cyan.on_default().bold();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const STRONG: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();

pub fn warn(message: &str) {
    anstream::eprintln!("{REAL}warning:{REAL:#} {message}");
}

/// Someone else's text, with its control characters spelled out so that a terminal does not obey them.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for character in text.replace("\r\n", "\n").chars() {
        if character.is_control() && !matches!(character, '\n' | '\t') {
            shown.extend(character.escape_default());
        } else {
            shown.push(character);
        }
    }
    shown
}
