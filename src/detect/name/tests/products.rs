//! Goods that read like people.

use super::check;

#[test]
fn a_maker_and_its_model_are_a_product() {
    check(&["у меня Ниссан Теана, нужна фара", "Сколько стоит Асус Вивобук?", "продаю Пежо", "I drive a Renault Zoe"]);
    check(&[
        "передайте в ⟦Ниссан Лапшиной⟧",
        "Звонил из Тойота ⟦Сергей⟧",
        "актёр ⟦Жан Рено⟧",
        "Ask ⟦Nike Johnson⟧ about it",
    ]);
}

#[test]
fn an_unlisted_word_is_a_product_where_goods_stand() {
    check(&[
        "Есть в наличии Аторис?",
        "Ксарелто 20 мг сколько стоит",
        "нужен аналог Эликвис",
        "Januvia 100 mg, please",
    ]);
    check(&["купила ⟦Маше⟧ куртку", "у входа стоит ⟦Сарыглар⟧", "дайте ⟦Айгерим⟧ 5 мл", "таблетки ⟦Ольги⟧ у нас"]);
}
