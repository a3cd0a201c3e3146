//! Whether an unquoted value stands in a setting, a command, a sentence or a program.

use super::literal::Writing;
use super::names::{Name, is_in, is_shouted};
use super::{expression, is_words};

/// Words before a name that make it a variable's.
const DECLARATIONS: &str =
    "let var const mut pub val final private public static readonly ref def if return param ivar type";

/// `The password is encrypted.`
const ADJECTIVE_ENDINGS: [&str; 9] = ["ed", "ing", "ive", "ble", "ant", "ent", "ful", "ous", "ly"];

/// What is written before an unquoted value.
pub struct Context<'a> {
    /// The text before the identifier.
    pub lead: &'a str,
    pub identifier: &'a str,
    pub sign: &'a str,
    /// Whether no space surrounds the sign.
    pub is_tight: bool,
}

impl Context<'_> {
    fn line(&self) -> &str {
        self.lead.rsplit('\n').next().unwrap_or_default()
    }

    /// After a colon, as in a letter, only the sign that closes an argument or a statement shows it.
    pub fn is_code(&self, name: Name, value: &str, after: &str) -> bool {
        // A string in a call may still be the secret: `Password: ptr.To("…"),`.
        let is_closed =
            || (after.starts_with([',', ';', ')', '\'', '"']) || after.starts_with(" }")) && !value.contains("(\"");
        let is_placed = self.sign.contains('=') || self.sign == ":" && is_closed() && !expression::is_pasted(value);
        is_placed
            && (expression::is_an_operand(value, self.line()) || name == Name::Key && expression::names_a_key(value))
    }

    pub fn writing(&self, value: &str, after: &str) -> Writing {
        let line = self.line();
        let rest = after.trim_start_matches([' ', '\t']);
        let ends_line = rest.is_empty() || rest.starts_with(['\n', '\r', '#']) || rest.starts_with("\\n");
        let is_argument = after.starts_with([',', ')']) || line.trim_end().ends_with(['(', ',']) || is_attribute(line);
        let word_before = line.strip_suffix(' ').and_then(|line| line.rsplit(' ').next()).unwrap_or_default();
        // `:param` and `@param` describe a variable.
        let word_before = word_before.trim_start_matches([':', '@']);
        let is_in_sentence = word_before.ends_with(char::is_alphabetic) && !is_in(DECLARATIONS, word_before);
        let ends_clause = ends_line || after.starts_with([',', '.', ';', '»', '，', '。']);

        // `DB_PASSWORD=db_password,` on a line of a call passes a variable.
        let is_passed = line.ends_with(['(', ' ', '\t'])
            && ([",\n", ",\r", ")\n", ")\r"].iter().any(|end| after.starts_with(end))
                || ends_line && self.lead.trim_end().ends_with(['(', ',']))
            && line.starts_with([' ', '\t'])
            && value.contains('_')
            && Name::of(value).is_some()
            // `api_key=own_key or default_key`
            || line.starts_with([' ', '\t'])
                && value.contains('_')
                && is_words(value)
                && [" or ", " if "].iter().any(|operator| after.starts_with(operator));

        let is_setting = match self.sign {
            "=" if self.is_tight && !is_passed && (!is_argument || is_shouted(self.identifier)) => {
                return Writing::Shell;
            }
            "" if self.identifier.starts_with("--")
                && !is_shouted(value)
                && !value.starts_with('-')
                && !is_in("and or nor with", value)
                && (ends_line || rest.starts_with('-')) =>
            {
                return Writing::Shell;
            }
            "" => false,
            _ if !self.identifier.is_ascii() => value.is_ascii() || (self.sign == ":" && ends_line),
            // An indented `password = name` is code; an INI file starts its lines at the margin.
            "=" => ends_line && line.is_empty() && !value.contains('_'),
            ":" if is_in_sentence => ends_clause && !value.starts_with(char::is_uppercase) || ends_line,
            ":" => ends_line && !line.ends_with(':') && !is_in(DECLARATIONS, word_before),
            "is " => {
                ends_clause
                    && is_in("my the our", word_before)
                    && !ADJECTIVE_ENDINGS.iter().any(|ending| value.ends_with(ending))
            }
            _ => false,
        };
        if is_setting { Writing::Setting } else { Writing::Loose }
    }
}

/// Whether the line so far ends with an object and its dot. A property's path starts at the margin or is an option's.
fn is_attribute(line: &str) -> bool {
    let path = line.rsplit(' ').next().unwrap_or_default();
    let is_property = path.starts_with('-') || path == line && !path.starts_with("self.") && !path.starts_with("this.");
    line.ends_with('.') && !is_property
}
