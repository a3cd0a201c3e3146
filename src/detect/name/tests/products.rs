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
fn a_vendor_s_service_is_a_product() {
    check(&["Sign in with Amazon Cognito", "index it in Amazon Kendra", "deploy to AWS IoT Greengrass"]);
    check(&["a call from Amazon, ⟦Kendra Lopez⟧ again", "⟦Kendra⟧ of Amazon wrote back"]);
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

#[test]
fn a_common_name_s_belongings_are_no_terms() {
    check(&[
        "⟦Miller⟧'s test came back positive, and ⟦Thompson⟧'s number is on file",
        "Use Kendall's tau, Cohen's kappa or the Wilcoxon test, as Moore's law allows",
    ]);
}
