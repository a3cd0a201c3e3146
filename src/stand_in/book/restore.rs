//! The book's stand-ins in what the model wrote.

use std::ops::Range;

use super::{Book, Meaning};
use crate::detect::margin;
use crate::language::han;
use crate::stand_in::kind::{Kind, Leniency, Respelled};
use crate::stand_in::value::Value;
use crate::text::{self, Passage, encoded, plain};

/// How much one reply may be given back, with [`VALUE_BYTES`] more for each value.
pub const MAX_RESTORED_BYTES: usize = 32 << 20;
pub const VALUE_BYTES: usize = 16;

impl Book {
    /// The stand-ins that the model wrote, in order and apart. Margins are passed over, as they were in masking.
    pub fn find_stand_ins(&self, passage: &Passage<'_>, leniency: Leniency) -> Vec<Respelled> {
        let mut respelled = if margin::is_in(passage) { Vec::new() } else { self.find_respelled(passage, leniency) };
        for (view, way_back) in margin::views(passage) {
            let in_one_line = |found: Respelled| {
                let range = way_back.original(&found.range);
                (range.len() == found.range.len()).then_some(Respelled { range, ..found })
            };
            respelled.extend(self.find_respelled(&view, leniency).into_iter().filter_map(in_one_line));
        }
        self.with_copies(passage, leniency, 0, respelled)
    }

    /// The same in running text, whose margins cannot be told yet. What stands before the offset is only company.
    pub fn find_stand_ins_from(&self, passage: &Passage<'_>, from: usize) -> Vec<Respelled> {
        self.with_copies(passage, Leniency::Respelled, from, self.find_respelled(passage, Leniency::Respelled))
    }

    /// Adds what is read as it was written. An exact copy beats a respelled one.
    fn with_copies(
        &self,
        passage: &Passage<'_>,
        leniency: Leniency,
        from: usize,
        mut found: Vec<Respelled>,
    ) -> Vec<Respelled> {
        found.append(&mut self.starred.surrogates(passage, leniency));
        let exact = self.shown.find(passage.text, from, |_| true);
        let mut exact: Vec<_> = exact.into_iter().map(|(range, meaning)| meaning.at(range)).collect();
        found.retain(|found| found.range.start >= from && !overlaps(&exact, &found.range));
        found.append(&mut exact);
        found.append(&mut self.quoted.find(passage.text, from));
        found.sort_by_cached_key(|found| (found.range.start, std::cmp::Reverse(found.range.end)));
        found.dedup_by(|later, kept| later.range.start < kept.range.end);
        found
    }

    /// [`Self::find_stand_ins`], and those that the model has percent-encoded for a URL.
    pub fn find_in_argument(&self, passage: &Passage<'_>, leniency: Leniency) -> Vec<Respelled> {
        let (mut found, mut in_urls) = (self.find_stand_ins(passage, leniency), Vec::new());
        let mut encoded_bytes = 0;
        for part in passage.decoded() {
            for Respelled { range, label, value } in self.find_stand_ins(&part.passage(passage), leniency) {
                let Some(range) = part.place(&range) else { continue };
                let written = text::slice(passage.text, range.clone());
                let is_new = encoded::has_encoded_letters(written) || !overlaps(&found, &range);
                // Past the limit the call is refused anyway.
                if is_new && !written.contains(['&', '\\', '=']) && encoded_bytes <= MAX_RESTORED_BYTES {
                    let value = Value::new(encoded::percent_encode_like(written, value.expose()));
                    encoded_bytes += value.expose().len();
                    in_urls.push(Respelled { range, label, value });
                }
            }
        }
        found.retain(|found| !overlaps(&in_urls, &found.range));
        found.append(&mut in_urls);
        found.sort_by_cached_key(|found| found.range.start);
        found
    }

    /// In a text that goes on: the first offset, `from` or later, at which a stand-in may be on its way.
    pub fn undecided_from(&self, passage: &Passage<'_>, from: usize) -> Option<usize> {
        let settled = Some(plain::settled(passage.text)).filter(|settled| settled.len() < passage.text.len());
        let before_styling = settled.and_then(|text| self.respelled_from(&Passage::new(text, passage.field)));
        let as_written = [
            self.shown.undecided_from(passage.text, from),
            self.quoted.undecided_from(passage.text, from),
            self.starred.undecided_from(passage.text),
        ];
        [self.respelled_from(passage), before_styling]
            .into_iter()
            .chain(as_written)
            .flatten()
            .min()
            .map(|at| at.max(from))
    }

    /// The value of a token, as found at `range`.
    pub fn token_at(&self, token: &str, range: Range<usize>) -> Option<Respelled> {
        self.shown.get(token).map(|meaning| meaning.at(range))
    }

    fn showing(&self) -> impl Iterator<Item = &dyn Kind> {
        self.casts.iter().filter(|cast| cast.has_shown_any).map(|cast| &*cast.kind)
    }

    fn respelled_from(&self, passage: &Passage<'_>) -> Option<usize> {
        if let Some((plain, way_back)) = passage.plain() {
            return self.respelled_from(&plain).map(|at| way_back.original(&(at..at)).start);
        }
        han::in_simplified(passage, |passage| self.showing().filter_map(|kind| kind.undecided_from(passage)).min())
    }

    /// Kinds read plain text in simplified characters. A model may answer in traditional ones, and style its answer.
    fn find_respelled(&self, passage: &Passage<'_>, leniency: Leniency) -> Vec<Respelled> {
        if let Some((plain, way_back)) = passage.plain() {
            let as_styled = |Respelled { range, label, value }| {
                let value = Value::new(way_back.in_style_of(passage.text, &range, value.expose()));
                Respelled { range: way_back.original(&range), label, value }
            };
            return self.find_respelled(&plain, leniency).into_iter().map(as_styled).collect();
        }
        let find = |passage: &Passage<'_>| -> Vec<_> {
            self.showing().flat_map(|kind| kind.find_surrogates(passage, leniency)).collect()
        };
        let simplified = (leniency == Leniency::Respelled).then(|| han::if_traditional(passage, find)).flatten();
        let Some(found) = simplified else { return find(passage) };
        let as_written = |found: Respelled| {
            let value = han::with_forms_of(text::slice(passage.text, found.range.clone()), found.value.expose());
            Respelled { value: value.map_or(found.value, Value::new), ..found }
        };
        found.into_iter().map(as_written).collect()
    }
}

/// For stand-ins that are in order and apart.
pub fn overlaps(found: &[Respelled], range: &Range<usize>) -> bool {
    let next = found.partition_point(|found| found.range.end <= range.start);
    found.get(next).is_some_and(|found| found.range.start < range.end)
}

impl Meaning {
    fn at(&self, range: Range<usize>) -> Respelled {
        Respelled { range, label: self.label, value: self.value.clone() }
    }
}
