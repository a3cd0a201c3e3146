//! Tables that only spaces lay out, as data frames, shells and command-line clients print them.

use std::cell::LazyCell;
use std::ops::Range;
use std::sync::LazyLock;

use memchr::memmem::Finder;
use unicode_width::UnicodeWidthStr;

use super::{MAX_ROW_BYTES, Reader, Row, bars, is_rule, may_head, split};
use crate::detect::source;
use crate::text::slice;

/// How many rows show whether two words are one heading.
const SAMPLE_ROWS: usize = 8;
/// In a heading.
const MOST_WORDS: usize = 4;

/// How many columns of a screen a text takes. Not every printer knows that a Chinese character takes two.
type Measure = fn(&str) -> usize;

fn measures(text: &str) -> &'static [Measure] {
    if text.is_ascii() { &[str::len] } else { &[|text| text.width(), |text| text.chars().count()] }
}

/// A word or a heading.
#[derive(Clone)]
struct Placed {
    bytes: Range<usize>,
    screen: Range<usize>,
}

pub(super) fn read(reader: &mut Reader<'_>) {
    let text = reader.text;
    let (mut lines, mut above) = (reader.lines().peekable(), 0..0);
    while let Some(first) = lines.next() {
        let above = std::mem::replace(&mut above, first.clone());
        let Some(second) = lines.peek().map(|line| slice(text, line.clone())) else { break };
        let whole = slice(text, first.clone());
        let is_laid_out = || is_padded(whole) || is_padded(second) || is_parted_rule(second);
        if !is_laid_out() || !may_be_headings(whole) {
            continue;
        }
        let below = lines.clone().take_while(|line| line.len() <= MAX_ROW_BYTES);
        let sample = first.start..below.clone().take(SAMPLE_ROWS).last().map_or(first.end, |last| last.end);
        let measures = measures(slice(text, sample)).iter();
        let placed = measures.map(|measure| Way::Placed(headings(text, &first, below.clone(), *measure)));
        let counted = Some(loose_cells(text, &first)).filter(|head| head.len() > 2).map(Way::Counted);
        let is_in_source = LazyCell::new(|| source::surrounds(text, first.clone()));
        let tables = counted.into_iter().chain(placed).filter_map(|way| {
            let head = Some(way.head()).filter(|head| head.iter().all(|cell| is_short(slice(text, cell.clone()))))?;
            let columns = reader.columns(&head).filter(|_| !way.goes_on_from(text, &above))?;
            (!*is_in_source).then(|| (columns, way.rows(text, below.clone())))
        });
        let Some((columns, rows)) = tables.max_by_key(|(_, rows)| rows.len()) else { continue };
        let (Some((_, top)), Some(&(end, _))) = (rows.first(), rows.last()) else { continue };
        let is_sideways = !is_parted_rule(second) && top.first().is_some_and(|name| reader.is_cue(name));
        if !is_sideways {
            reader.aligned.push(first.start..end);
            rows.iter().for_each(|(_, row)| reader.row(&columns, row));
        }
        // Either way no row is tried as headings, which would read the rest once for each.
        while lines.next_if(|line| line.end <= end).is_some() {}
    }
}

/// How a line is cut into cells.
enum Way {
    /// Each stands under its heading, and may be empty.
    Placed(Vec<Placed>),
    /// At every two spaces, for a table that has lost its alignment.
    Counted(Row),
}

impl Way {
    fn head(&self) -> Row {
        match self {
            Self::Placed(headings) => headings.iter().map(|heading| heading.bytes.clone()).collect(),
            Self::Counted(head) => head.clone(),
        }
    }

    /// Whether the line before the headings is laid out as they are, which makes them one more row.
    fn goes_on_from(&self, text: &str, line: &Range<usize>) -> bool {
        let is_a_row = || line.len() <= MAX_ROW_BYTES && !is_rule(slice(text, line.clone()));
        matches!(self, Self::Placed(_)) && is_a_row() && self.row(text, line).is_some()
    }

    /// Each with the end of its line. A rule may come first, or the name of a data frame's index.
    fn rows(&self, text: &str, lines: impl Iterator<Item = Range<usize>>) -> Vec<(usize, Row)> {
        let is_part_of_head = |line: &Range<usize>| {
            let whole = slice(text, line.clone()).trim_ascii_end();
            is_rule(whole) || !whole.is_empty() && !whole.contains(' ') && self.row(text, line).is_none()
        };
        let lines = (0..).zip(lines).filter(|(at, line)| *at > 0 || !is_part_of_head(line));
        lines.map_while(|(_, line)| Some((line.end, self.row(text, &line)?))).collect()
    }

    fn row(&self, text: &str, line: &Range<usize>) -> Option<Row> {
        match self {
            Self::Placed(headings) => measures(slice(text, line.clone()))
                .iter()
                .find_map(|measure| under(headings, &words(text, line, *measure), text)),
            Self::Counted(head) => {
                // A data frame prints its index under no heading.
                let mut row = loose_cells(text, line);
                row.drain(..usize::from(row.len() == head.len() + 1));
                (row.len() == head.len()).then_some(row)
            }
        }
    }
}

/// Whether two spaces follow a word and come before another.
pub(super) fn is_padded(line: &str) -> bool {
    static PADDING: LazyLock<Finder<'static>> = LazyLock::new(|| Finder::new("  "));
    line.len() <= MAX_ROW_BYTES && PADDING.find(line.trim_ascii().as_bytes()).is_some()
}

/// `--- -----`
fn is_parted_rule(line: &str) -> bool {
    line.trim_ascii_start().starts_with(['-', '=']) && line.trim_ascii().contains(' ') && is_rule(line)
}

/// Justified prose and a list's items line up by chance.
fn is_short(heading: &str) -> bool {
    heading.split(' ').nth(MOST_WORDS).is_none() && !heading.ends_with(':') && !heading.starts_with(['*', '-'])
}

fn may_be_headings(whole: &str) -> bool {
    whole.len() <= MAX_ROW_BYTES
        && !whole.bytes().any(|byte| matches!(byte, b',' | b';' | b'=' | b'{' | b'"'))
        && !bars::claims(whole)
        && whole.trim_ascii().contains(' ')
        && whole.split_ascii_whitespace().all(|word| may_head(word) || word.len() < 3)
}

fn words(text: &str, line: &Range<usize>, measure: Measure) -> Vec<Placed> {
    let (line, mut column) = (line.start..line.start + slice(text, line.clone()).trim_ascii_end().len(), 0);
    let place = |bytes: Range<usize>| {
        let screen = column..column + measure(slice(text, bytes.clone()));
        column = screen.end + 1;
        (!bytes.is_empty()).then_some(Placed { bytes, screen })
    };
    split(text, line, ' ').filter_map(place).collect()
}

/// One space parts two headings only if the lines below have a gap there, and something under each.
fn headings(
    text: &str,
    line: &Range<usize>,
    below: impl Iterator<Item = Range<usize>>,
    measure: Measure,
) -> Vec<Placed> {
    let mut headings = words(text, line, measure);
    let width = headings.last().map_or(0, |last| last.screen.end);
    let mut is_filled = vec![false; width];
    let sample = below.take(SAMPLE_ROWS).map(|line| (words(text, &line, measure), line));
    // A note under a table is not aligned with it.
    let is_aligned = |words: &[Placed]| words.iter().skip(1).any(|word| headings.iter().any(|it| is_flush(it, word)));
    for (words, line) in sample.filter(|(words, _)| words.len() != 1).take_while(|(words, _)| is_aligned(words)) {
        for Placed { screen, .. } in words {
            is_filled.get_mut(screen.start..screen.end.min(width)).unwrap_or_default().fill(true);
        }
        if is_parted_rule(slice(text, line)) {
            break;
        }
    }
    let is_over_a_cell = |columns: Range<usize>| is_filled.get(columns).is_some_and(|columns| columns.contains(&true));
    headings.dedup_by(|next, last| {
        let is_one = next.screen.start == last.screen.end + 1
            && ![&*last, next].iter().any(|word| slice(text, word.bytes.clone()).contains('_'))
            && (is_over_a_cell(last.screen.end..next.screen.start)
                || !is_over_a_cell(last.screen.clone())
                || !is_over_a_cell(next.screen.clone()));
        if is_one {
            (last.bytes.end, last.screen.end) = (next.bytes.end, next.screen.end);
        }
        is_one
    });
    headings
}

fn is_flush(heading: &Placed, word: &Placed) -> bool {
    heading.screen.start == word.screen.start || heading.screen.end == word.screen.end
}

/// The cells, if each starts or ends where its heading does.
fn under(headings: &[Placed], words: &[Placed], text: &str) -> Option<Row> {
    let mut row = vec![0..0; headings.len()];
    let (mut rest, mut filled) = (words, 0);
    let is_next = |a: &Placed, b: &Placed| a.screen.end + 1 == b.screen.start;
    for (index, (heading, cell)) in headings.iter().zip(&mut row).enumerate() {
        let reached = rest.partition_point(|word| word.screen.start < heading.screen.end);
        let Some(at) = rest.iter().take(reached).position(|word| is_flush(heading, word)) else { continue };
        let (before, from) = rest.split_at(at);
        let flush = &from.first()?.screen;
        let (is_left, is_right) = (flush.start == heading.screen.start, flush.end == heading.screen.end);
        let next = headings.get(index + 1);
        let is_own = |word: &Placed| next.is_none_or(|next| word.screen.end < next.screen.start);
        let more = from.array_windows().take_while(|[a, b]| is_left && is_next(a, b) && is_own(b)).count();
        let earlier = rest.get(..=at)?.array_windows().rev().take_while(|[a, b]| is_right && is_next(a, b)).count();
        // Only a data frame's index stands under no heading.
        let earlier = earlier.min(before.len().saturating_sub(usize::from(index == 0 && is_index(before, text))));
        if before.len() > earlier && (index > 0 || before.len() > earlier + 1) {
            return None;
        }
        *cell = rest.get(at - earlier)?.bytes.start..from.get(more)?.bytes.end;
        (rest, filled) = (from.get(more + 1..)?, filled + 1);
    }
    (rest.is_empty() && filled > 1).then_some(row)
}

fn is_index(words: &[Placed], text: &str) -> bool {
    words.first().is_some_and(|word| slice(text, word.bytes.clone()).parse::<u32>().is_ok())
}

/// Two spaces part the cells, and one does between two identifiers.
pub(super) fn loose_cells(text: &str, line: &Range<usize>) -> Row {
    let mut row: Row = words(text, line, str::len).into_iter().map(|word| word.bytes).collect();
    row.dedup_by(|next, last| {
        let goes_on = last.end + 1 == next.start && !slice(text, next.clone()).contains('_');
        last.end = if goes_on { next.end } else { last.end };
        goes_on
    });
    row
}
