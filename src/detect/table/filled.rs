//! A line of a filled form whose caption is more than the field's name: `Phone (optional): 555-0132`, `Surname 2: Stone`,
//! 姓名/Name：高山. The finders read a plain caption themselves.

use std::ops::Range;

use super::{MAX_VALUE_BYTES, Reader, several};
use crate::detect::{caption, chars, remark, secret};
use crate::text::slice;

const MOST_WORDS: usize = 5;

/// A line at its colon.
struct Line {
    caption: Range<usize>,
    value: Range<usize>,
    /// Whether the caption ends in a remark, a star or a number.
    has_addition: bool,
}

pub(super) fn read(reader: &mut Reader<'_>) {
    let text = reader.text;
    let colons = memchr::memchr_iter(b':', text.as_bytes()).map(|at| at..at + 1);
    let wide = memchr::memmem::find_iter(text.as_bytes(), "：").map(|at| at..at + "：".len());
    for line in colons.chain(wide).filter_map(|colon| Line::at(text, colon)) {
        if let Some(name) = line.field(text) {
            reader.pair(&name, &line.value);
        }
        several::read(reader, line.caption, line.value);
    }
}

impl Line {
    fn at(text: &str, colon: Range<usize>) -> Option<Self> {
        let last = chars::before(text, colon.start)?;
        let ahead = chars::ahead(text, colon.end, MAX_VALUE_BYTES);
        let unstarred = ahead.strip_prefix('*').filter(|rest| rest.starts_with(' ') || colon.len() > 1);
        let has_addition = unstarred.is_some() || last.is_ascii_digit() || ")]*）】＊".contains(last);
        let rest = unstarred.unwrap_or(ahead);
        if last.is_ascii() && colon.len() == 1 && !rest.starts_with([' ', '\t']) {
            return None;
        }
        let caption = caption::before_colon(text, colon.start);
        let padded = rest.split(['\n', '\r']).next().filter(|line| !line.is_empty())?.trim_end();
        let end = colon.end + ahead.len() - rest.len() + padded.len();
        Some(Self {
            caption: colon.start - caption.len()..colon.start,
            value: end - padded.trim_start().len()..end,
            has_addition,
        })
    }

    /// The part of the caption that names the field.
    fn field(&self, text: &str) -> Option<Range<usize>> {
        let (whole, value) = (slice(text, self.caption.clone()), slice(text, self.value.clone()));
        // A program's notes describe a parameter in this way: `last_name (str): The family name`.
        let whole = Some(whole).filter(|it| it.starts_with(|c: char| !c.is_ascii_lowercase()))?;
        let name = Some(caption::subject(whole)).filter(|name| self.has_addition || name.len() < whole.len())?;
        let is_caption = name.chars().all(|c| c.is_alphanumeric() || " '’/-.,".contains(c))
            && name.split(' ').nth(MOST_WORDS).is_none();
        // A manual has `API Key (header): X-Api-Key`.
        let is_description = || value.contains(' ') || !value.contains(char::is_numeric) && secret::is_cue(value);
        (is_caption && !(remark::is_about(whole, value) || secret::is_cue(name) && is_description()))
            .then(|| self.caption.start..self.caption.start + name.len())
    }
}
