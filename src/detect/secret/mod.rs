//! Keys, tokens and passwords.

mod assignment;
mod call;
mod code;
mod command;
mod context;
mod credentials;
mod declaration;
mod device;
mod expression;
mod format;
mod hash;
mod issuer;
mod literal;
mod login;
mod manifest;
mod mention;
mod names;
mod next;
mod pem;
mod phrase;
mod quote;
mod report;
mod sentence;
mod sign;
#[cfg(test)]
mod tests;
mod trigrams;

pub use code::{find_after_cards, is_cue as is_cue_of_a_code};
pub use format::is_in_a_web_key;
pub use literal::is_jumble;
pub use manifest::LEAST_DATA_BYTES;

use super::{Settings, Span, chars};
use crate::text::Passage;

/// A secret's own form comes first, so it gives the label where a name before it says the same.
pub fn find(passage: &Passage<'_>, _: &Settings, spans: &mut Vec<Span>) {
    pem::find(passage.text, spans);
    issuer::find(passage, spans);
    hash::find(passage.text, spans);
    login::find_in_urls(passage.text, spans);
    command::find(passage, spans);
    call::find(passage, spans);
    assignment::find(passage, spans);
    format::find(passage, spans);
}

pub fn is_cue(field: &str) -> bool {
    names::Name::of(field).is_some()
}

/// Whether the text is words, or an identifier made of them: it has no digit, no odd sign and no jumble of cases.
fn is_words(text: &str) -> bool {
    let is_plain = text.chars().all(|c| c.is_alphabetic() || "_-. ".contains(c));
    let (letters, parts) =
        chars::parts_backwards(text).fold((0, 0), |(letters, parts), part| (letters + part.chars().count(), parts + 1));
    is_plain && (parts < 5 || letters >= 3 * parts) && letters <= 15 * parts
}
