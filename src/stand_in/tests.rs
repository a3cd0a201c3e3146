//! What the book adds to its kinds.

use super::book::Book;
use super::fact::Fact;
use super::kind::{Leniency, Pair};
use super::kinds;
use super::value::Value;
use crate::label::Label;
use crate::text::{Edit, Passage, apply, slice};

/// A customer who writes in traditional characters, as a vault holds him.
fn book() -> Book {
    let mut book = Book::default();
    for (label, value, surrogate) in [
        (Label::NAME, "han surname 黃", "邬"),
        (Label::NAME, "han given 志強", "铮旻"),
        (Label::ADDRESS, "zh:復興", "鹭屿"),
        (Label::ADDRESS, "number:88", "57"),
        (Label::DOB, "1979-11-07", "1977-12-03"),
    ] {
        let kind = kinds().iter().find(|kind| kind.labels().contains(&label)).unwrap().tag();
        let pair = Pair { label, value: Value::new(value), surrogate: surrogate.to_owned() };
        book.learn(Fact::Pair { kind, pair, is_shown: true });
    }
    book
}

fn restore(text: &str, leniency: Leniency) -> String {
    let found = book().find_stand_ins(&Passage::prose(text), leniency);
    apply(text, &found.iter().map(|found| Edit::new(found.range.clone(), found.value.expose())).collect::<Vec<_>>())
}

#[test]
fn surrogates_return_from_traditional_characters() {
    for (written, restored) in [
        ("請鄔錚旻和鄔先生來", "請黃志強和黃先生來"),
        ("寄到鷺嶼路57號，共57個", "寄到復興路88號，共57個"),
        ("生於1977年12月3號", "生於1979年11月7號"),
    ] {
        assert_eq!(restore(written, Leniency::Respelled), restored);
    }
}

#[test]
fn in_a_file_traditional_characters_are_no_copy() {
    assert_eq!(restore("鄔先生，鷺嶼路", Leniency::AsShown), "鄔先生，鷺嶼路");
}

#[test]
fn a_stream_waits_for_a_surrogate_in_traditional_characters() {
    for (text, held) in [("請鄔錚", "鄔錚"), ("寄到鷺", "鷺"), ("謝謝", "")] {
        let from = book().undecided_from(&Passage::prose(text), 0).unwrap_or(text.len());
        assert_eq!(slice(text, from..), held);
    }
}

#[test]
fn a_known_value_is_found_in_either_kind_of_characters() {
    for (text, known) in [("問志強去復興路", ["復興", "志強"]), ("问志强去复兴路", ["复兴", "志强"])]
    {
        let found = book().find_values(&Passage::prose(text), &|_| true, false);
        assert_eq!(found.into_iter().map(|span| slice(text, span.range)).collect::<Vec<_>>(), known);
    }
}
