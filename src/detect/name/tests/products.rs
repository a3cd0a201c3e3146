//! Goods that read like people.

use super::check;

#[test]
fn a_maker_and_its_model_are_a_product() {
    check(&["у меня Ниссан Теана, нужна фара", "Сколько стоит Асус Вивобук?", "продаю Пежо", "I drive a Renault Zoe"]);
    check(&[
        "передайте в Ниссан ⟦Лапшиной⟧",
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

#[test]
fn software_that_nobody_is_called_after_stays() {
    check(&[
        "We deploy to Vercel, and Traefik cannot find the file.",
        "I upgraded Axios yesterday and now the tests fail",
        "It needs Template Haskell and macOS Catalina.",
        "⟦Ann Haskell⟧ asked about it.",
        "Hello, I am ⟦Trino⟧",
        "Dear ⟦Haskell⟧, thank you.",
        "⟦Kiali⟧ called me yesterday, her phone is 415 555 0132",
    ]);
}

#[test]
fn a_person_s_namesake_stays_where_the_text_shows_the_program() {
    check(&[
        "This needs Ruby 3.1 or later. Ruby is not installed.",
        "The app is written in Julia.",
        "a client library for Ruby",
        "We use the Adam optimizer, since Adam converges sooner.",
        "Run it in Julia or Haskell",
        "Install Hugo first.",
        "⟦Ruby⟧ wants a refund",
        "Please pay ⟦Ruby⟧ 4.99 and give ⟦Adam⟧ 2.5 hours",
        "Send ⟦Adam⟧ the package",
        "Please give ⟦Julia⟧ API access",
        "⟦Ruby Long⟧ wrote a Ruby gem",
        "⟦Ruby Zbrojewicz⟧ wrote a Ruby gem",
    ]);
}

#[test]
fn a_listed_brand_stays_whole_or_declined() {
    check(&[
        "Zelle payment failed",
        "I called Burger King and they said no",
        "купил в Максидоме",
        "张亮麻辣烫的订单怎么退款",
    ]);
    check(&["my trader ⟦Joe⟧ called", "I am ⟦Zelle⟧", "звонила ⟦Шейна⟧", "⟦张亮⟧的订单怎么退款"]);
}

#[test]
fn a_company_of_the_long_list_stays_unless_people_are_called_so() {
    check(&["Does it work with Kaggle?", "Does it work with Hetzner Cloud?", "Does it work with ⟦Monica⟧?"]);
}

#[test]
fn what_one_pays_with_is_no_person_unless_it_owns() {
    check(&["I paid with Tamora yesterday", "I paid with ⟦Tamora⟧'s card"]);
}

#[test]
fn a_name_that_a_model_or_a_variety_bears_is_no_person() {
    check(&["коллекция Виктория уже в продаже?", "сорт Изабелла", "интересует колонка Алиса"]);
    check(&["коллекция ⟦Виктории⟧ уже готова?", "модель ⟦Анна Лапшина⟧"]);
}

#[test]
fn a_prefix_and_a_word_make_a_body_and_no_surname() {
    check(&["жалоба на сотрудников Росгвардии", "звонил Мосводоканал", "звонил ⟦Минаков⟧", "жалоба на ⟦Росинского⟧"]);
}

#[test]
fn a_firm_of_two_partners_stays_if_it_is_listed() {
    check(&["a Barnes & Noble gift card", "the Ernst & Young audit", "Carl Zeiss lens", "⟦Barnes⟧ called"]);
}

#[test]
fn an_acronym_that_spells_a_title_announces_nobody() {
    check(&["We use MS Teams", "The MS Edge browser is slow", "The MR Pipeline failed", "MR ⟦Patel⟧ called"]);
}

#[test]
fn a_saint_s_day_or_church_names_nobody() {
    check(&["букет на День святого Валентина", "храм Святой Екатерины", "звонил ⟦Святой Иван Петрович⟧"]);
}

#[test]
fn a_system_s_name_is_no_surname() {
    check(&["We run Rocky Linux and Alma Linux", "ask ⟦Olivia⟧ Linux questions", "⟦Helen Marsh⟧ Python developer"]);
}

#[test]
fn the_fonts_of_a_style_are_nobody() {
    check(&[
        "body { font-family: 'Lucida Grande', \"Bradley Hand\", Vera Sans, serif; }",
        "<p style=\"font-family:Franklin Gothic,Bradley Hand\">⟦Helen Marsh⟧</p>",
        "<Text fontFamily=\"Bradley Hand\" title=\"⟦Helen Marsh⟧\">",
        "font-family: serif; ⟦Helen Marsh⟧ chose it\nfont-family:\n⟦Ann Pike⟧",
    ]);
}

#[test]
fn a_model_introduces_itself_in_a_program_s_examples() {
    check(&["def ask():\n    reply = \"Hi, I'm Claude.\"\n    return send()\n", "Hi, I'm ⟦Claude⟧."]);
}

#[test]
fn a_program_in_cyrillic_is_nobody_in_any_case() {
    check(&["Кибана не грузится", "Сервер ждёт ответа", "таблица Юникода", "напиши Раннеру", "спроси у Клода"]);
    check(&["меня зовут ⟦Сервер⟧", "⟦Сервер Аметов⟧ ждёт ответа", "фильм с ⟦Тильдой Суинтон⟧", "у ⟦Клода Моне⟧"]);
}

#[test]
fn a_maximum_is_no_max() {
    check(&["Макс. нагрузка: 120 кг", "Вес 3 кг. Макс. мощность 2000 Вт", "Мин: 2\nМакс: 5"]);
    check(&["это ⟦Макс⟧. перезвоните мне", "⟦Макс⟧. Где заказ?", "⟦Макс⟧: буду позже", "спасибо, ⟦Макс⟧. получил"]);
}

#[test]
fn a_unit_is_not_its_namesake() {
    check(&[
        "ёмкость 16 Ач",
        "Энергия, Дж: 5",
        "частота 50 Герц",
        "лампа на 800 Люмен",
        "I need 6500 Kelvin",
        "сдача 5 Франков",
        "send 50 Sterling",
    ]);
    check(&["call 555-0130 ⟦Kelvin⟧", "order 48213 ⟦Kelvin⟧", "⟦Дж. Оруэлл⟧", "room 12 ⟦Kelvin Marsh⟧"]);
}

#[test]
fn a_size_after_a_label_is_no_buyer_s_number() {
    check(&["Пицца Маргарита 30 см", "нужен торт ⟦Мария⟧ 916 204 11 87"]);
}

#[test]
fn a_loanword_or_the_first_half_of_a_compound_is_nobody() {
    check(&[
        "Прайс пришлите пожалуйста",
        "Сим карта не ловит",
        "Тимлид в отпуске",
        "Трекбол не работает",
        "Гала-ужин входит в стоимость?",
        "Стрит-фуд есть рядом?",
        "есть иван-чай в пакетиках?",
        "это верно только де-юре",
    ]);
    check(&[
        "фамилия ⟦Прайс⟧",
        "это ⟦Джон Прайс⟧",
        "⟦Иван⟧-курьер опоздал",
        "⟦Оля⟧-заказ не пришел",
        "⟦Лапшин⟧ не работает у нас с мая",
    ]);
}

#[test]
fn a_program_s_name_is_half_of_a_common_full_name_too() {
    check(&[
        "⟦Madison Jenkins⟧ called",
        "Please call ⟦Logan Jenkins⟧ and ⟦Cassandra Powers⟧ tomorrow",
        "Grant Jenkins access to Apache Cassandra",
        "The Cassandra Cluster and the Jenkins Pipeline",
    ]);
}
