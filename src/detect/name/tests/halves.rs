//! A word of a name must not stay beside the rest of it.

use super::check;

#[test]
fn a_nickname_or_a_former_surname_goes_with_the_name_around_it() {
    check(&[
        "⟦Eduardo⟧ \"⟦Bud⟧\" ⟦Gilmartin⟧ is the new owner",
        "⟦Eduardo⟧ '⟦Bud⟧' ⟦Gilmartin-Pick⟧ is the new owner",
        "⟦Bernadine⟧ (⟦Brenna⟧) ⟦Currin⟧ is the new owner",
        "⟦Максим⟧ «⟦Шурик⟧» ⟦Волк⟧ теперь главный",
        "⟦Рак⟧ (⟦Хорольская⟧) ⟦Анна Петровна⟧",
    ]);
    check(&["Роман «Идиот» ⟦Достоевского⟧", "ask ⟦Anna⟧ (Sales) Tuesday"]);
}

#[test]
fn a_saint_inside_a_name_stays_and_the_words_around_it_go() {
    check(&["Ship to ⟦Dwayne⟧ St. ⟦Pierre⟧ today", "please call ⟦Mary⟧ St ⟦Clair⟧"]);
}

#[test]
fn a_surname_is_found_before_a_mark_and_the_rest_of_a_record_s_name() {
    check(&[
        "Name: ⟦LORE, TIFFANY⟧",
        "Patient: ⟦Prior, Alberta⟧",
        "patient ⟦Doe, Jane A⟧. MRN 00448812",
        "⟦Doe, John⟧",
        "⟦Ахмаджонов⟧, ⟦Тимофей Давыдович⟧",
        "⟦Антоньев⟧.⟦Максим⟧.⟦Устинович⟧",
    ]);
    check(&["Sorry, ⟦John⟧", "Спасибо, ⟦Иван Петрович⟧", "Москва, ⟦Иван Петрович⟧"]);
}

#[test]
fn the_first_of_two_who_share_a_surname_is_found() {
    check(&["⟦Isidro⟧ & ⟦Florence Stier⟧ arrive Friday", "⟦Роман⟧ и ⟦Мефодий Стрелков⟧ приедут"]);
    check(&["Marketing and ⟦Florence Stier⟧ arrive Friday"]);
}

#[test]
fn an_everyday_word_is_the_other_half_of_a_name_that_ends_its_clause() {
    check(&[
        "Estate of ⟦Damon Pointer⟧",
        "VENMO PAYMENT ⟦RAQUEL MUSIC⟧ 45.00",
        "⟦Georgina Jacobs-Pick⟧ is the new owner",
        "⟦Hope Paquet Gregory⟧ is the new owner",
        "my name is ⟦maria buff⟧",
        "⟦максим мороз⟧",
        "заказ 4471 ⟦орехов роман⟧",
        "⟦Роман Амангулов-Гавайский⟧ просит перезвонить",
        "⟦Белый-Скорубский Венедикт⟧ просит перезвонить",
    ]);
    check(&["I need an Allen Key"]);
}

#[test]
fn a_surname_is_told_by_initials_with_no_dots_or_by_a_line_to_sign_on() {
    check(&["⟦Лебедь⟧ ПП просит перезвонить", "заказ на ⟦сосулькина⟧ дд", "Директор ______ /⟦Вор Р.Р⟧./"]);
    check(&["исп. ⟦Заяц Д.Д⟧. доб. 123", "Подключите Триколор ТВ"]);
}

#[test]
fn each_part_is_found_after_the_word_for_it() {
    check(&[
        "фамилия ⟦марвести⟧ имя ⟦олег⟧ отчество ⟦виленович⟧",
        "first name ⟦Alton⟧ last name ⟦Stribling⟧",
        "⟦роман⟧, фамилия ⟦жук⟧",
        "имя - ⟦Айзанат⟧ фамилия - ⟦Жук⟧",
    ]);
    check(&["имя хоста, порт и логин", "фамилия указана неверно", "DOB 12-MAR-85"]);
}

#[test]
fn a_first_name_between_goods_and_a_phone_is_the_buyer_s() {
    check(&["нужен торт ⟦Мария⟧ 89161234567", "нужен торт Мария на завтра"]);
}

#[test]
fn a_declined_name_takes_its_everyday_or_mistyped_half() {
    check(&[
        "⟦ширяевой свете⟧ нужно продлить полис",
        "карта ⟦славы сафонова⟧ заблокирована",
        "⟦ирины мороз⟧ нет в списке",
        "что известно о ⟦руслане королеве⟧",
        "от ⟦драьи хабибуллиной⟧ пришёл платёж",
        "от ⟦петрра кондратьева⟧ пришёл платёж",
    ]);
    check(&["у ⟦ирины⟧ мороз по коже", "подари ⟦ирине⟧ белых лилий"]);
}

#[test]
fn a_russian_name_is_found_declined_in_latin_letters() {
    check(&[
        "otprav sms ⟦dashe krylovoy⟧ segodnya",
        "⟦Ratmanskomu Azamatu⟧ нужен полис",
        "u ⟦iriny makarovoy⟧ vse horosho",
    ]);
    check(&["zakaz gotov very good", "na moskovskoy ulitse"]);
}

#[test]
fn a_surname_that_is_a_word_goes_with_a_plain_first_name_that_it_is_joined_to() {
    check(&[
        "Scan_⟦Nancy_Young⟧.pdf",
        "⟦Hill_Nancy⟧_CV.docx",
        "user ⟦nancy.wood⟧ logged in",
        "see ⟦NancyWood⟧.pdf and #⟦PeterHarris⟧",
        "/home/⟦bill.harris⟧/notes",
        "⟦KozlovDenis⟧.jpg and ⟦ViktorSorokin⟧",
        "q=⟦Nancy⟧+⟦Harris⟧",
        "⟦GREEN/NANCY⟧ and ⟦GUSEV/ARTEM⟧",
        "max_price, ruby_stone, ann_price, april_price and victoria-park",
        "the TimeWindow of a JacksonModule",
    ]);
}

#[test]
fn a_common_surname_goes_before_a_lone_first_name_in_a_record() {
    check(&[
        "12,⟦Wood⟧,⟦Nancy⟧,paid",
        "<td>⟦Nancy⟧</td> <td>⟦Wood⟧</td><td>Paid</td>",
        "PAID BY ⟦GREEN⟧ ⟦NANCY⟧",
        "⟦harris, nancy⟧",
        "⟦ЛОГИНОВ⟧/⟦РОМАН⟧",
        "⟦Рыбаков⟧, ⟦Денис⟧",
        "<td>⟦Волк⟧</td><td>⟦Андрей⟧</td>",
        "7;⟦kozlov⟧;⟦denis⟧;paid",
        "Мороз, ⟦Андрей⟧, оденься теплее",
        "its ⟦nancy wood⟧ here",
        "Page ⟦Nancy⟧, please",
        "Best ⟦Nancy⟧",
    ]);
}
