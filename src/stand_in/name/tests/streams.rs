//! What a stream holds back.

use super::*;

#[test]
fn an_endless_word_is_not_held_back() {
    assert_eq!(family().undecided(&format!("Нестор{}", "а".repeat(40))), "");
}

#[test]
fn a_stream_waits_only_for_what_may_become_a_surrogate() {
    let chat = family();
    for (text, held) in [
        ("Добрый день, Авр", "Авр"),
        ("для Друбецк", "Друбецк"),
        ("для Друбецкой", "Друбецкой"),
        ("для Друбецкой ", ""),
        ("Ваш заказ", ""),
        ("несторианство", ""),
        ("Dear Thac", "Thac"),
        ("подпись: А. Г. ", "А. Г. "),
        ("А. Блок", ""),
        ("请裴先", "裴先"),
        ("请问", ""),
        ("файл ПаспортДруб", "ПаспортДруб"),
        ("see ThackerayInvoice.pd", "ThackerayInvoice.pd"),
        ("see ThackerayInvoice. ", ""),
    ] {
        assert_eq!(chat.undecided(text), held);
    }
}

#[test]
fn a_stream_waits_for_an_initial_in_either_alphabet() {
    let chat = Chat::stored(&[
        ("part surname m en-s:novak", "en-s:beckwith"),
        ("person given:n surname:n", "s en-s:beckwith"),
    ]);
    assert_eq!(["Beckwith S", "Beckwith С", "Beckwith Ж"].map(|text| chat.undecided(text)), ["S", "С", ""]);
}
