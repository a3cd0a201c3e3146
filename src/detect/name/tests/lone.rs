//! Names of one word that their place shows.

use super::check;

#[test]
fn a_declined_first_name_with_a_capital_is_a_person_s() {
    check(&["платье ⟦Агаты⟧ не подошло", "Куртка ⟦Кати⟧ порвана", "заказал ⟦Маше⟧ торт", "таблетки ⟦Сергея⟧ у нас"]);
    check(&[
        "платье Агата не подошло",
        "кавалер ордена Славы",
        "гуляли по аллее Славы",
        "высадка на Луне",
        "отдайте жене пакет",
    ]);
}

#[test]
fn a_usual_first_name_that_is_a_word_too_is_told_by_its_capital() {
    check(&["пусть ⟦Света⟧ перезвонит", "отдайте ⟦Жене⟧ пакет", "курьер ⟦Слава⟧ опоздал"]);
    check(&["отдайте жене пакет", "наручные часы Слава встали", "смотрим шоу Поле Чудес"]);
}

#[test]
fn a_common_english_first_name_with_a_capital_in_mid_sentence_is_a_person_s() {
    check(&["I bought ⟦Will⟧ a cake", "can ⟦Joy⟧ pick it up?", "give the parcel to ⟦Bill⟧ please"]);
    check(&[
        "where is my Bill",
        "open the Bill Payments page",
        "open on Fri, Sat or Sun",
        "ship it to Charlotte in June",
    ]);
}

#[test]
fn a_name_in_lower_case_is_told_by_the_person_or_the_deed_beside_it() {
    check(&[
        "получатель ⟦козлов⟧",
        "врач ⟦соколов⟧ принимает?",
        "пусть ⟦катя⟧ перезвонит",
        "⟦юля⟧ заберет посылку",
        "я ⟦света⟧, где заказ?",
    ]);
    check(&[
        "стадо козлов",
        "получатель заказов",
        "пусть курьер перезвонит",
        "жена заберет посылку",
        "я света не вижу",
    ]);
}
