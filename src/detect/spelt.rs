//! Names that are spelt out letter by letter.

use std::ops::Range;

use super::Span;
use crate::label::Label;
use crate::text::{Passage, Rewritten, letters};

/// The spelt words that `find` takes for a name, or for a part of one, once each is written as a name is.
pub fn find(passage: &Passage<'_>, find: &dyn Fn(&Passage<'_>) -> Vec<Span>) -> Vec<Span> {
    // `Map<K, V, S, A>`
    let is_of_code = |run: &Range<usize>| {
        passage.gap_before(run.start + 1) == ", " && passage.gap_before(run.end).starts_with(['>', ')', ']', ':'])
    };
    let runs = letters::all_in(passage).filter(|run| !is_of_code(run));
    let runs: Vec<_> = runs.filter_map(|run| passage.words.get(run)).collect();
    let changes = runs.iter().flat_map(|run| {
        run.iter().scan(None, |end, word| {
            let letter = passage.spelling(word).chars().next().unwrap_or_default();
            Some(match end.replace(word.end()) {
                None => (word.range(), letter.to_uppercase().next()),
                Some(start) => (start..word.end(), letter.to_lowercase().next()),
            })
        })
    });
    let mut names = Vec::new();
    for part in Rewritten::around(passage.text, changes) {
        let found = find(&Passage::prose(&part.text)).into_iter().filter(|span| span.label == Label::NAME);
        for name in found.map(|span| part.original(&span.range)) {
            let from = runs.partition_point(|run| run.first().is_some_and(|first| first.start() < name.start));
            let spelt = runs.iter().skip(from).filter_map(|run| Some(run.first()?.start()..run.last()?.end()));
            names.extend(spelt.take_while(|run| run.end <= name.end).map(|range| Span { range, label: Label::NAME }));
        }
    }
    names
}

#[cfg(test)]
mod tests {
    use crate::detect::{Detector, Settings};
    use crate::text::{Passage, slice};

    fn found(text: &str) -> Vec<&str> {
        let spans = Detector::new(Settings::default()).unwrap().find(&Passage::prose(text));
        spans.into_iter().map(|span| slice(text, span.range)).collect()
    }

    #[test]
    fn a_spelt_word_is_judged_as_the_word_would_be() {
        assert_eq!(found("my last name is N O V A K"), ["N O V A K"]);
        assert_eq!(found("I'm h-e-l-e-n m-a-r-s-h, got it?"), ["h-e-l-e-n", "m-a-r-s-h"]);
        assert_eq!(found("my last name is N, O, V, A, K"), ["N, O, V, A, K"]);
        assert_eq!(found("impl<A, B, C, D> Tuple for (A, B, C, D), <T, U, V, W>, <K, V, S, A>"), [""; 0]);
        assert_eq!(found("impl<'de, K, V, S, A> Deserialize<'de> for Map, (A, N, N, A), [M, A, R, Y]"), [""; 0]);
        assert_eq!(found("фамилия Л-А-П-Ш-И-Н-А"), ["Л-А-П-Ш-И-Н-А"]);
        assert_eq!(found("I am S-O-R-R-Y. Columns A B C D E, code X-K-Q-P, let m a r y = 1"), [""; 0]);
    }
}
