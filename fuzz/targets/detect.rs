//! Spans are in order, apart and on character borders, a byte order mark changes none, and no text is slow.
//!
//! A first line that ends in a tab names the JSON field. An input that ends in `*` is repeated to 32 KiB. A text is
//! also read as the answer to what stands before its first question mark, which must uncover nothing.

#![no_main]

use std::sync::LazyLock;

use understudy::detect::answer::Question;
use understudy::detect::{Detector, Settings, Span};
use understudy::text::{Field, Passage};

const LONG: usize = 32 << 10;

static SIBLINGS: LazyLock<[String; 3]> = LazyLock::new(|| ["street", "city", "phone"].map(str::to_owned));

thread_local! {
    static DETECTOR: Detector = Detector::new(Settings { disabled: Vec::new(), ..Settings::default() }).unwrap();
}

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Ok(input) = str::from_utf8(input) else { return };
    let (path, text) = input.split_once("\t\n").unwrap_or(("", input));
    let (parent, name) = path.split_once('.').unwrap_or(("", path));
    let field = Field { name, parent, siblings: if parent.is_empty() { &[] } else { &*SIBLINGS } };
    if let Some(mark) = text.find('?') {
        let (question, answer) = text.split_at(mark + 1);
        check_answer(question, answer);
    }
    match text.strip_suffix('*').filter(|unit| !unit.is_empty()) {
        Some(unit) => drop(values(&unit.repeat(LONG / unit.len()), field)),
        None if path.is_empty() => {
            let marked = format!("\u{feff}{text}");
            assert_eq!(values(&marked, field), values(text, field), "with a byte order mark");
        }
        None => drop(values(text, field)),
    }
});

fn values<'a>(text: &'a str, field: Field<'_>) -> Vec<(String, &'a str)> {
    let spans = DETECTOR.with(|detector| detector.find(&Passage::new(text, field)));
    checked(text, spans)
}

fn check_answer(question: &str, answer: &str) {
    let passage = Passage::prose(answer);
    let alone = DETECTOR.with(|detector| detector.find(&passage));
    let mut spans = alone.clone();
    DETECTOR.with(|detector| detector.add_answers(Question::at_end_of(question), &passage, &mut spans));
    let hides = |spans: &[Span], at: usize| spans.iter().any(|span| span.range.contains(&at));
    let mut letters = answer.char_indices().filter(|(_, c)| c.is_alphanumeric());
    assert!(letters.all(|(at, _)| hides(&spans, at) || !hides(&alone, at)), "{alone:?} {spans:?}");
    checked(answer, spans);
}

fn checked(text: &str, spans: Vec<Span>) -> Vec<(String, &str)> {
    assert!(spans.iter().all(|span| !span.range.is_empty()), "{spans:?}");
    assert!(spans.is_sorted_by(|first, next| first.range.end <= next.range.start), "{spans:?}");
    // Slicing fails off a character's border.
    spans.into_iter().map(|span| (span.label.to_string(), &text[span.range])).collect()
}
