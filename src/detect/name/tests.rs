use super::*;
use crate::text::slice;

fn found(passage: &Passage<'_>, settings: &Settings) -> Vec<String> {
    let mut spans = Vec::new();
    find(passage, settings, &mut spans);
    spans.into_iter().map(|span| slice(passage.text, span.range).to_owned()).collect()
}

#[test]
fn a_name_is_found_whole_in_each_language() {
    let text = "I'm Daria Kuznetsova. Меня зовут Дарья Кузнецова. 我叫王建国。";
    assert_eq!(found(&Passage::prose(text), &Settings::default()), ["Daria Kuznetsova", "Дарья Кузнецова", "王建国"]);
}
