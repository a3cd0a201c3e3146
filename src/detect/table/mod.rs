//! Tables and forms in a text. A cell whose heading is a cue is read once more, as a JSON member of that name would be.

mod aligned;
mod bars;
mod bound;
mod csv;
mod dump;
mod filled;
mod form;
mod html;
mod keyed;
mod markup;
mod named;
mod option;
mod record;
mod rejected;
mod series;
mod setter;
mod several;
mod sql;
#[cfg(test)]
mod tests;
mod tuple;
mod xml;

use std::ops::Range;

use super::address::fields;
use super::{Span, birth_date, caption, chars, is_cue, number};
use crate::label::Label;
use crate::language::lexicon::lookup;
use crate::text::{Case, Field, Passage, Script, holds, key, key_set, slice};

const MAX_HEADING_BYTES: usize = 64;
const MAX_VALUE_BYTES: usize = 256;
const MAX_ROW_BYTES: usize = 4096;

/// The bytes of each cell, without padding and quotes.
type Row = Vec<Range<usize>>;

/// How sure a row's place makes it that the row holds headings.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Head {
    /// A rule or the syntax says so.
    Sure,
    /// It is the first row, and may as well be a name and its value.
    First,
}

pub type Find<'a> = &'a dyn Fn(&Passage<'_>) -> Vec<Span>;

/// Corrects the spans that were found in the passage as a whole, and adds to them.
pub fn revise(passage: &Passage<'_>, spans: &mut Vec<Span>, find: Find<'_>) {
    if !has_a_sign(passage.text) {
        return;
    }
    let lines = &chars::lines(passage.text).collect::<Vec<_>>();
    let mut reader =
        Reader { text: passage.text, lines, find, found: Vec::new(), overruled: Vec::new(), aligned: Vec::new() };
    bars::read(&mut reader);
    csv::read(&mut reader);
    aligned::read(&mut reader);
    series::read(&mut reader);
    tuple::read(&mut reader);
    html::read(&mut reader);
    form::read(&mut reader);
    filled::read(&mut reader);
    xml::read(&mut reader);
    record::read(&mut reader);
    dump::read(&mut reader);
    option::read(&mut reader);
    setter::read(&mut reader);
    named::read(passage, &mut reader);
    sql::read(passage, &mut reader);
    bound::read(passage, &mut reader);
    rejected::read(&mut reader);
    keyed::read(&mut reader);
    let Reader { mut found, mut overruled, .. } = reader;
    overruled.sort_by_cached_key(|(cell, _)| cell.start);
    spans.retain(|span| {
        let cell = overruled.partition_point(|(cell, _)| cell.start <= span.range.start).checked_sub(1);
        !cell
            .and_then(|at| overruled.get(at))
            .is_some_and(|(cell, not)| span.range.end <= cell.end && not.holds(span.label))
    });
    // Of two equal spans the first gives the label.
    found.append(spans);
    *spans = found;
}

/// Most strings in a tool's result are a few words, and every table has one of these.
fn has_a_sign(text: &str) -> bool {
    text.bytes().any(|byte| {
        matches!(
            byte,
            b'\n' | b'\r' | b'\t' | b'|' | b'<' | b'(' | b':' | b';' | b'=' | b'-' | b'~' | b'"' | b'\'' | 0xe2 | 0xef
        )
    }) || holds(text, keyed::DOTS)
}

/// What a column does not hold, unless a cell shows it by itself.
#[derive(Clone, Copy)]
struct Excluded {
    numbers: bool,
    birth_dates: bool,
}

impl Excluded {
    fn holds(self, label: Label) -> bool {
        self.numbers && number::finds(label) || self.birth_dates && label == Label::DOB
    }
}

/// The headings of a table that has a cue among them.
struct Columns {
    names: Vec<String>,
    /// `None` for a column that is not read again.
    excluded: Vec<Option<Excluded>>,
}

struct Reader<'a> {
    text: &'a str,
    lines: &'a [Range<usize>],
    find: Find<'a>,
    found: Vec<Span>,
    overruled: Vec<(Range<usize>, Excluded)>,
    /// The bytes of each aligned table, in order.
    aligned: Vec<Range<usize>>,
}

impl<'a> Reader<'a> {
    fn lines(&self) -> impl Iterator<Item = Range<usize>> + Clone + use<'a> {
        self.lines.iter().cloned()
    }

    /// Reads rows of one width as a table with headings, or else as names with their values.
    fn table(&mut self, head: Head, rows: &[Row]) {
        let Some((first, rest)) = rows.split_first() else { return };
        let are_pairs = head == Head::First
            && matches!(&first[..], [_, value] if !self.is_cue(value))
            && rest.first().and_then(|row| row.first()).is_none_or(|name| self.is_cue(name));
        match (!are_pairs).then(|| self.columns(first)).flatten() {
            Some(columns) => rest.iter().for_each(|row| self.row(&columns, row)),
            None => self.pairs(rows),
        }
    }

    fn columns(&self, head: &Row) -> Option<Columns> {
        let names = || head.iter().map(|cell| self.name(cell));
        if !names().all(may_head) {
            return None;
        }
        let names: Vec<_> = names().map(str::to_owned).collect();
        let cues: Vec<_> = names.iter().map(|name| is_cue(name)).collect();
        let has_birth_dates = names.iter().zip(&cues).any(|(name, is_cue)| *is_cue && birth_date::names_birth(name));
        let excluded = |(name, is_cue): (&String, bool)| {
            let numbers = !is_cue && number::is_counter_cue(name);
            let is_item = || cues.contains(&true) && fields::is_item(name);
            (is_cue || numbers || has_birth_dates || is_item())
                .then_some(Excluded { numbers, birth_dates: has_birth_dates })
        };
        let excluded: Vec<_> = names.iter().zip(cues.iter().copied()).map(excluded).collect();
        let has_places = excluded.iter().any(Option::is_some);
        has_places.then_some(Columns { names, excluded })
    }

    fn row(&mut self, columns: &Columns, row: &Row) {
        let siblings = columns.names.get(..Field::MAX_SIBLINGS).unwrap_or(&columns.names);
        let (earlier, mut doubtful) = (self.found.len(), Vec::new());
        for ((cell, name), excluded) in row.iter().zip(&columns.names).zip(&columns.excluded) {
            if let Some(excluded) = excluded.as_ref().filter(|_| !cell.is_empty()) {
                doubtful.extend(self.read_cell(cell, Field { name, parent: "", siblings }));
                self.overruled.push((cell.clone(), *excluded));
            }
        }
        let is_number = |cell: &Range<usize>| {
            !cell.is_empty() && slice(self.text, cell.clone()).bytes().all(|it| it.is_ascii_digit())
        };
        let is_record = self.found.len() > earlier || row.iter().any(is_number);
        self.found.extend(doubtful.into_iter().filter(|_| is_record));
    }

    /// For values with no quotes, where one with a comma leaves the places of the others in doubt.
    fn whole_row(&mut self, columns: &Columns, row: &Row) {
        if columns.names.len() == row.len() {
            self.row(columns, row);
        }
    }

    fn pairs(&mut self, rows: &[Row]) {
        for row in rows {
            if let [name, value] = &row[..] {
                self.pair(name, value);
            }
        }
    }

    fn pair(&mut self, name: &Range<usize>, value: &Range<usize>) {
        if let Some(name) = self.cue(name) {
            self.cell(value, Field { name, ..Field::default() });
        }
    }

    /// [`Self::pair`] for what may be no value at all. Says whether it is one.
    fn sure_pair(&mut self, name: &Range<usize>, value: &Range<usize>) -> bool {
        let (first, text) = (self.found.len(), slice(self.text, value.clone()));
        let is_identifier = slice(self.text, name.clone()).contains('_');
        self.pair(name, value);
        self.found.extract_if(first.., |span| !form::is_sure(span.label, text, is_identifier)).for_each(drop);
        self.found.len() > first
    }

    fn cell(&mut self, cell: &Range<usize>, field: Field<'_>) {
        self.read_cell(cell, field);
    }

    /// Returns the names that count only in a record: what passes for a table may be a list of variables or of their types.
    fn read_cell(&mut self, cell: &Range<usize>, field: Field<'_>) -> Vec<Span> {
        let passage = Passage::new(slice(self.text, cell.clone()), field);
        let Some(first) = passage.words.first() else { return Vec::new() };
        let may_be_name = || {
            let entry = lookup(passage.spelling(first));
            first.script != Script::Latin
                || first.case == Case::Title
                || first.case == Case::Upper && entry.surname() > 2
                || entry.first_name() > 1
                || entry.is_name() && !entry.is_ordinary()
        };
        let spans = (self.find)(&passage).into_iter().map(|span| span.shifted(cell.start));
        let (mut sure, doubtful): (Vec<_>, _) = spans.partition(|span| span.label != Label::NAME || may_be_name());
        self.found.append(&mut sure);
        doubtful
    }

    fn is_cue(&self, cell: &Range<usize>) -> bool {
        self.cue(cell).is_some()
    }

    fn cue(&self, cell: &Range<usize>) -> Option<&'a str> {
        Some(self.name(cell)).filter(|name| is_heading(name) && is_cue(name))
    }

    fn name(&self, cell: &Range<usize>) -> &'a str {
        caption::subject(slice(self.text, cell.clone()))
    }
}

/// A heading, or what stands among headings: nothing, `count(*)`, `(index)`, the dots for columns that are left out.
fn may_head(text: &str) -> bool {
    key_set!(AGGREGATES = "" "count" "sum" "avg" "min" "max" "mean");
    let is_computed =
        || text.ends_with(')') && text.split_once('(').is_some_and(|(it, _)| AGGREGATES.contains(key(it)));
    matches!(text, "" | "..." | "…") || is_heading(text) || text.len() <= MAX_HEADING_BYTES && is_computed()
}

/// A few words, and no value or piece of code.
fn is_heading(text: &str) -> bool {
    text.len() <= MAX_HEADING_BYTES
        && text.contains(|c: char| c.is_alphabetic() || c == '#' || c == '№')
        && text.bytes().filter(u8::is_ascii_digit).nth(3).is_none()
        && !text.contains(['=', '{', '}', '<', '>', '[', ']', '&', '"'])
        && text.find('(').is_none_or(|at| slice(text, ..at).ends_with(' '))
}

/// A cell's bytes without its padding, quotes and Markdown's emphasis.
fn trimmed(text: &str, cell: Range<usize>) -> Range<usize> {
    let is_padding = |c: char| c.is_whitespace() || matches!(c, '"' | '\'' | '`' | '*' | '\u{feff}');
    let head = slice(text, cell.clone()).trim_end_matches(is_padding);
    let end = cell.start + head.len();
    end - head.trim_start_matches(is_padding).len()..end
}

fn is_rule(line: &str) -> bool {
    let is_stroke = |c: char| matches!(c, '-' | '=' | '\u{2500}'..='\u{257f}');
    line.chars().all(|c| is_stroke(c) || "+|: \r".contains(c)) && line.contains(|c| is_stroke(c) && c != '│')
}

fn split(text: &str, whole: Range<usize>, separator: char) -> impl Iterator<Item = Range<usize>> {
    slice(text, whole.clone()).split(separator).scan(whole.start, |start, part| {
        let range = *start..*start + part.len();
        *start = range.end + 1;
        Some(range)
    })
}
