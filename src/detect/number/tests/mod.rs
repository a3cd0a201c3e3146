mod neighbours;

use crate::detect::tests::{assert_finds, assert_leaves, label_in};
use crate::detect::{Detector, Settings};
use crate::label::Label;
use crate::text::{Passage, slice};

#[test]
fn phones_are_found_by_their_form() {
    assert_finds(
        Label::PHONE,
        &[
            "⟦+7 (916) 204-58-31⟧, ⟦8(495)204-58-31⟧; ⟦79162045831⟧ (⟦8.916.204.58.31⟧)",
            "⟦8\u{a0}916\u{2009}204–58—31⟧ ⟦＋７ ９１６ ２０４ ５８ ３１⟧",
            "⟦(916) 204-58-31⟧ или ⟦916 204 58 31⟧, запишите ⟦9162045831⟧",
            "⟦8 9 1 6 2 0 4 5 8 3 1⟧, ⟦+ 7 916 2045831⟧, ⟦8 (3452) 20-45-83⟧",
            "我是⟦13800138000⟧，他是⟦+86 139-0013-9000⟧，公司⟦010-62045831⟧",
            "⟦(415) 555-0132⟧, ⟦415.555.0132⟧, ⟦1-415-555-0132x204⟧",
            "try ⟦020 7946 0958⟧, ⟦06.12.04.58.31⟧ or the mistyped ⟦+7916204583⟧",
            "⟦+44 (0)20 7946 0958⟧ or ⟦+4930204583⟧ or ⟦(+34) 612 045 831⟧",
            r"name\n⟦89162045831⟧\n?phone=%2B⟦79162045831⟧ wa.me/⟦79162045831⟧ тел⟦89162045831⟧",
        ],
    );
}

#[test]
fn a_whole_number_printed_as_a_float_needs_a_cue() {
    assert_finds(Label::PHONE, &["phone: ⟦79162045831⟧.0", "id,phone\n1,⟦4155550132⟧.0\n2,\n3,⟦5550133⟧.0"]);
    assert_finds(Label::INN, &["ИНН ⟦500100732259⟧.0"]);
    assert_leaves(&["79162045831.0", "created 1700000000.0", "phone: 4155550132.5", "телефон 1200000.0 руб"]);
}

#[test]
fn some_ids_are_phones() {
    assert_finds(Label::PHONE, &["the caller ID is ⟦4155550132⟧", "order ⟦(415) 555-0132⟧", "Iowa ID 4155550132"]);
    for field in ["caller_id", "callerId", "wa_id", "receipt_to"] {
        assert_eq!(label_in(field, &[], "89162045831"), Some(Label::PHONE), "{field}");
    }
    assert_eq!(label_in("phone_to", &[], "612045831"), Some(Label::PHONE));
    assert_eq!(label_in("call_id", &[], "89162045831"), None);
}

#[test]
fn a_word_that_only_starts_as_a_counter_cue_is_none() {
    assert_finds(Label::PHONE, &["заказчик ⟦89162045831⟧", "хочу заказать ⟦89162045831⟧", "договоритесь ⟦9162045831⟧"]);
    assert_leaves(&["по заказу 89162045831", "договор 9162045831"]);
}

#[test]
fn a_passport_s_cue_leaves_no_end_of_another_value() {
    assert_finds(Label::SNILS, &["СНИЛС и паспорт: ⟦112-233-445 95⟧"]);
    assert_finds(Label::PHONE, &["потерял паспорт ⟦8 916 204 58 31⟧"]);
    assert_finds(Label::PASSPORT, &["паспорт ⟦45 09 618274⟧ 2 страницы"]);
}

#[test]
fn national_mobiles_need_no_cue() {
    assert_finds(
        Label::PHONE,
        &[
            "it is ⟦07911 204583⟧, or ⟦07911204584⟧ after six",
            "two people: Ann (⟦07911 204583⟧) and a neighbour [⟦07911 204584⟧]",
            "⟦07911 204 583⟧ 14 larch way",
            "$50 ⟦07911 204583⟧",
            "⟦07911 904 583⟧ 1420 larch way",
            "am besten ⟦0151 20458312⟧, sinon ⟦06 12 04 58 31⟧",
            "booking 07911204583, days 06 07 08 09 10, [07911204583]",
        ],
    );
}

#[test]
fn ten_plain_digits_are_a_phone_when_they_are_someones() {
    assert_finds(
        Label::PHONE,
        &[
            "my number is ⟦4155550132⟧",
            "you can get me on ⟦4155550132⟧ today",
            "Emma Wilson, ⟦4155550132⟧",
            "Emma Wilson (⟦07911 204583⟧)",
            "14;ngozi okafor;⟦07911204583⟧;paid",
            "14;орлова анна;⟦9162045831⟧;оплачен",
            "please forward it to ⟦4155550132⟧",
            "14;paid;⟦07911204583⟧;today",
            "it wraps at 4294967296, and my order number is 4155550132",
        ],
    );
}

#[test]
fn plain_digits_are_a_phone_if_a_call_comes_from_them() {
    assert_finds(
        Label::PHONE,
        &[
            "Two missed calls from ⟦4158672291⟧",
            "ring back ⟦4158672291⟧",
            "The number on file is ⟦4158672291⟧",
            "был звонок с номера ⟦3452456789⟧",
        ],
    );
    assert_leaves(&["counting from 4158672291", "the number is 4158672291"]);
}

#[test]
fn plain_digits_that_are_set_off_soon_after_a_name_are_a_phone() {
    let detector = Detector::new(Settings::default()).unwrap();
    for (text, is_phone) in [
        ("Emma Wilson is in all day, 4155550132, after six", true),
        ("14;alaric ashton-reid;14155550132;paid", true),
        ("The shop is in all day, 4155550132, after six", false),
        ("Emma Wilson has a new one, 4151550132, unpaid", false),
        ("Emma Wilson pays invoice 4155550132, and a fee", false),
        ("client,note,order\nEmma Wilson,late,4155550132\n", false),
    ] {
        let has_phone = detector.find(&Passage::prose(text)).iter().any(|span| span.label == Label::PHONE);
        assert_eq!(has_phone, is_phone, "{text}");
    }
}

#[test]
fn a_phone_in_a_sentence_may_touch_another_number() {
    assert_finds(
        Label::PHONE,
        &[
            "about AB-204583 ⟦415 555 0132⟧ thanks",
            "⟦415 555 0132⟧ 77 larch way",
            "что с заказом 204583 ⟦9162045831⟧",
            "заказ 4410-207 ⟦916 204 58 31⟧ жду",
            "blocks of 128 256 512 1024 and more",
            "900 415 555 7132 12",
        ],
    );
}

#[test]
fn a_stray_space_and_a_letter_for_a_zero_hide_nothing() {
    let values = [
        (Label::PHONE, "пишите", "89060045830"),
        (Label::PHONE, "Анна", "+79060045830"),
        (Label::PHONE, "номер", "8 906 0045830"),
        (Label::CARD, "карта", "5500 0055 5555 5559"),
        (Label::CARD, "вот", "5500005555555559"),
        (Label::SNILS, "снилс", "087 654 303 00"),
        (Label::PASSPORT, "паспорт", "20 19 208270"),
        (Label::PASSPORT, "паспорт", "0409018270"),
        (Label::INN, "инн", "500100732259"),
    ];
    for (label, cue, value) in values {
        let slips = value.match_indices('0').map(|(at, _)| [slice(value, ..at), "О", slice(value, at + 1..)].concat());
        let spaced = |typed: String| {
            let borders = typed.char_indices().skip(1).filter(|(_, c)| *c != ' ');
            borders
                .map(|(at, _)| format!("{cue} ⟦{} {}⟧ жду", slice(&typed, ..at), slice(&typed, at..)))
                .collect::<Vec<_>>()
        };
        assert_finds(label, &slips.chain([value.to_owned()]).flat_map(spaced).collect::<Vec<_>>());
    }
}

#[test]
fn a_cue_makes_any_number_of_a_phones_length_a_phone() {
    assert_finds(
        Label::PHONE,
        &[
            "Phone:\n⟦204 5831⟧",
            "ring me on ⟦020 7946 0958⟧ or ⟦020 7946 0959⟧",
            "⟦61 20 45 83⟧ (office)",
            "телефно ⟦204-58-31⟧, тeл. ⟦2045831⟧, telefon ⟦2045831⟧",
            "домашний ⟦204-58-31⟧, конт. ⟦204-58-32⟧",
            "zelle ⟦4155550132⟧, callback ⟦4155550133⟧",
            "联系电话：⟦62045831⟧",
            r#"{"mobileNumber": "⟦6120458⟧", "orderId": "89162045831"}"#,
            "CONTACT_PHONE=⟦4155550132⟧",
            "телефон для заказа ⟦89162045831⟧, заказ на номер ⟦89162045832⟧",
            "по заказу ⟦8 916 204-58-31⟧",
        ],
    );
}

#[test]
fn cards_are_found() {
    assert_finds(
        Label::CARD,
        &[
            "⟦4111 1111 1111 1111⟧ 12/29, ⟦4111-1111-1111-1111⟧, ⟦378282246310005⟧",
            "⟦4111 1111 1111 1111⟧ ⟦5500 0055 5555 5559⟧",
            "4410-207 ⟦4111 1111 1111 1111⟧ 05.03.2024",
            "my card, the blue one, ⟦30569309025904⟧",
            "крата ⟦4111111111111112⟧, 银行卡号⟦6212345678901234569⟧",
        ],
    );
}

#[test]
fn numbers_of_documents_are_found() {
    assert_finds(
        Label::SNILS,
        &["⟦112-233-445 95⟧", "вот он ⟦11223344595⟧", "СНИЛС № ⟦89162045831⟧", "синлс ⟦11223344500⟧"],
    );
    assert_finds(
        Label::INN,
        &[
            "ИНН ⟦7707083893⟧, КПП 770701001",
            "see ⟦500100732259⟧ please",
            "ИНН/КПП ⟦7707083893⟧/770701001",
            "inn=⟦500100732250⟧",
        ],
    );
    assert_finds(
        Label::IDCARD,
        &["⟦11010519491231002X⟧", "他的⟦110105 19491231 002x⟧。", "身份证号码是⟦110105491231002⟧"],
    );
    assert_finds(Label::SSN, &["⟦078-05-1120⟧", "SSN ⟦078051120⟧", "social security no. ⟦078 05 1120⟧"]);
}

#[test]
fn a_passport_is_found_whole_or_in_parts() {
    assert_finds(
        Label::PASSPORT,
        &[
            "⟦45 09 618274⟧, выдан давно",
            "пасопрт ⟦4509618274⟧, загранпаспорт ⟦75 6182740⟧",
            "серия ⟦45 09⟧ номер ⟦618274⟧",
            "паспорт ⟦45 09⟧ № ⟦618 274⟧",
            "серия 2024 стоит 150 000",
            "Паспорт РФ: серия ⟦4509⟧, № ⟦618274⟧, код 770-001",
            "паспорт ⟦4509⟧ №⟦618274⟧",
            "паспорт номер ⟦618274⟧ серия ⟦4509⟧",
            "серия и номер: ⟦4509 618274⟧",
            r#"{"passport_series": "⟦4509⟧", "passport_number": "⟦618274⟧"}"#,
        ],
    );
}

#[test]
fn numbers_of_things_are_left_alone() {
    assert_leaves(&[
        "заказ 89162045831, номер заказа: 4111111111111111, трек-номер 30569309025904",
        "Order #415-555-0132, invoice no. 500100732259, 订单号13800138000",
        "позвоните по заказу 4410-207, телефон по заказу 4410-207",
        "89 162 045 831 руб, $4155550132, +12 500 000 ₽, телефон 1 200 000 руб",
        "1718000000 1718000000123 2024-06-10 12:30:45 +0300 call 2024-06-10",
        "3f2504e0-4f89-41d3-9a0c-500100732259 e89162045831f ORD-89162045831 /users/89162045831",
        "0.89162045831 +55.7558260 x+14155550132 1_000_000_000 10.204.58.31",
        "9400 4111 1111 1111 1111 00, 4111111111111112, 7707083893",
        "12 марта 1985 4410-207 жду",
        "ra dec +65.34963517 18.17\narXiv hep-ph/0002334",
        "серия 2024, номер в очереди 618274, паспорт 2019 года",
        " 7  8  9 10 11 12 13\nsince 14.0 - 2024-11-09",
        "Seattle, WA 98101-1234; 8.8.8.8 172.32.0.1; 1.3.6.1.5.5.7.48.1.5; o3-2025-04-16; RING = 2147483648; 01 02 03 04 05",
    ]);
}

#[test]
fn a_fields_name_is_a_cue_or_a_counter_cue() {
    let cases = [
        ("phone", "2045831", Some(Label::PHONE)),
        ("phone.number", "2045831", Some(Label::PHONE)),
        ("order.phone", "2045831", Some(Label::PHONE)),
        ("Телефон", "2045831", Some(Label::PHONE)),
        ("customerINN", "7707083893", Some(Label::INN)),
        ("身份证号", "110105491231002", Some(Label::IDCARD)),
        ("idNo", "11010519491231002X", Some(Label::IDCARD)),
        ("mobilephone", "2045831", Some(Label::PHONE)),
        ("id_card", "110105491231002", Some(Label::IDCARD)),
        ("passport.series", "4509", Some(Label::PASSPORT)),
        ("passport.number", "618274", Some(Label::PASSPORT)),
        ("note", "89162045831", Some(Label::PHONE)),
        ("order.note", "89162045831", Some(Label::PHONE)),
        ("id", "+79162045831", Some(Label::PHONE)),
        ("order_id", "89162045831", None),
        ("order.number", "89162045831", None),
        ("phone_order_id", "89162045831", None),
        ("amount", "4111111111111111", None),
        ("created_at", "13800138000", None),
        ("phone_id", "2045831", None),
        ("series", "4509", None),
        ("number", "618274", None),
    ];
    let wrong: Vec<_> = cases.iter().filter(|(path, text, label)| label_in(path, &[], text) != *label).collect();
    assert!(wrong.is_empty(), "{wrong:?}");
    for (name, text) in [("series", "4509"), ("number", "618274")] {
        assert_eq!(label_in(name, &["series", "number"], text), Some(Label::PASSPORT));
    }
}

#[test]
fn a_columns_heading_is_a_cue_or_a_counter_cue() {
    assert_finds(
        Label::PHONE,
        &[
            "order_id,note,phone\r\n89162045831,\"a, b\",⟦2045831⟧\r\n89162045832,c,⟦2045832⟧",
            "Result:\n| Телефон | Сумма |\n|---|---|\n| ⟦204-58-31⟧ | 89162045831 |",
        ],
    );
}

#[test]
fn a_size_in_bytes_is_no_mobile() {
    assert_leaves(&[
        "Numer. Math. 12, p. 241-248 (1971), and Monthly 77, 259-264 1970",
        "total_memory: 17179869184, size_bytes=13958643712",
        "-rw-r--r-- 1 root root 13958643712 Mar  2 10:00 disk.img",
    ]);
    assert_finds(
        Label::PHONE,
        &["оплатил 500 руб ⟦89162045831⟧", "-rw-r--r-- 1 root root 12 Mar  2 10:00 звонок ⟦89162045831⟧"],
    );
}

#[test]
fn a_passport_s_number_may_start_with_letters() {
    assert_finds(Label::PASSPORT, &["passport number A⟦20458311⟧", "护照号EA⟦2045831⟧"]);
    assert_leaves(&["order E20458311", "passport photo IMG20458311"]);
}

#[test]
fn a_number_in_words_is_read_as_its_digits_would_be() {
    assert_finds(
        Label::PHONE,
        &[
            "запишите: ⟦восемь девятьсот шестнадцать двести четыре пятьдесят восемь тридцать один⟧, жду",
            "плюс ⟦семь девятьсот три, сто десять, ноль пять, сорок⟧",
            "my number is ⟦four one five, triple five, oh one thirty-two⟧ thanks",
            "我的手机号是⟦幺三八零零幺三八零零零⟧，电话：⟦一三八〇〇一三八〇〇〇⟧",
        ],
    );
    assert_finds(
        Label::CARD,
        &[
            "карта ⟦сорок два семьдесят шесть тридцать восемь ноль ноль двенадцать тридцать четыре пятьдесят шесть семьдесят девять⟧",
        ],
    );
    assert_leaves(&[
        "номер заказа восемь девятьсот шестнадцать двести четыре пятьдесят восемь тридцать один",
        "one two three four five six seven eight nine ten, call me",
        "phone: nine eight seven six five four three two one",
        "двести сорок пять рублей, 一九七九年",
    ]);
}

#[test]
fn a_file_may_be_named_after_a_number_that_is_written_out() {
    assert_finds(
        Label::PHONE,
        &["calls/⟦+79162045831⟧_2024.wav", "call_⟦8 916 204-58-31⟧.mp3", "⟦(415) 555-0132⟧.vcf"],
    );
    assert_leaves(&["build_79162045831.tar"]);
}

#[test]
fn a_phone_of_any_country_is_one_s_own_or_has_its_code_in_brackets() {
    assert_finds(
        Label::PHONE,
        &[
            "my new number is ⟦0252670413⟧, мой номер ⟦767-70-34⟧",
            "you can reach me on ⟦01414960159⟧ after six",
            "I no longer use ⟦(0117) 496 0656⟧, or ⟦+61.499.865.903⟧",
            "验证码发到⟦0929667931⟧",
        ],
    );
    assert_leaves(&["my order number is 0252670413", "мой номер заказа 7677-034", "my number is 12", "f(0117) 4960"]);
    assert_finds(Label::PASSPORT, &["серия и номер ⟦66 77 277660⟧"]);
}

#[test]
fn the_last_four_digits_of_an_ssn_are_found_by_themselves() {
    assert_finds(Label::SSN, &["the last 4 of my social are ⟦6044⟧", "SSN ending in ⟦6044⟧", "ssn_last4: ⟦6044⟧"]);
    assert_eq!(label_in("last4Ssn", &[], "6044"), Some(Label::SSN));
    assert_leaves(&["the last social event of 2024", "card ending in 6044", "my SSN was issued in 1994"]);
}

#[test]
fn a_country_may_stand_between_a_passport_and_its_number() {
    assert_finds(Label::PASSPORT, &["паспорт РБ MP⟦6044172⟧", "passport from India Z⟦6044172⟧"]);
    assert_leaves(&["passport cover, order AB6044172"]);
}

#[test]
fn a_name_is_no_counter_cue() {
    assert_finds(Label::PHONE, &["Rob Price ⟦415-867-2291⟧", "Bill Price: ⟦415-867-2291⟧", "Rob Price ⟦89162045831⟧"]);
    assert_finds(Label::PHONE, &["Linda Case ⟦415-867-2291⟧", "Support Case 415-867-2291", "Unit Price 89162045831"]);
}

#[test]
fn the_numbers_of_calculations_stay() {
    assert_leaves(&[
        "coef  .500100732259  r2=.4111111111111111",
        "<path d=\"M 79 -156 455 698 z\"/>",
        "pd.Series([1579371003, 1559453522])",
        "np.random.default_rng(4111111111111111)",
        "the compiler is 14.00.50727.42 here",
    ]);
    assert_finds(Label::PHONE, &["call ⟦415 -555-0132⟧", "это ⟦8 916 -204 58 31⟧", "пишите .⟦89162045831⟧"]);
}

#[test]
fn a_town_s_phone_of_six_digits_needs_its_dashes_and_a_cue() {
    assert_finds(
        Label::PHONE,
        &["тел. ⟦45-67-89⟧", "телефон: ⟦12-03-25⟧, спросить склад", "позвоните мне на ⟦45-67-89⟧"],
    );
    assert_leaves(&["позвоните 12-03-25", "телефон купил 12-03-25", "тел. 456789", "sort code 20-45-77"]);
}

#[test]
fn a_fraction_and_a_year_are_no_ssn() {
    assert_leaves(&["Acta Physica 412.38 (2011): 77", "it closed at 412.38 2011 was a good year"]);
    assert_finds(Label::SSN, &["it is ⟦412.38.2011⟧", "it is ⟦412-38 2011⟧", "my ssn is ⟦412.38 2011⟧"]);
}

#[test]
fn the_digits_after_a_decimal_comma_are_no_phone() {
    assert_leaves(&["функция возвращает 0,9278398202.", "доля p=0,9162041187", "от -0,9162041187 до 1"]);
    assert_finds(Label::PHONE, &["номер,телефон\n0,⟦9162041187⟧", "заказ 10,⟦9162041187⟧"]);
}

#[test]
fn a_program_s_series_is_no_passport_s() {
    assert_leaves(&["check(ser[\"2013/01\"], ser[0:31])", "same(series[201301], series)"]);
    assert_finds(Label::PASSPORT, &["номер ⟦604417⟧, серия ⟦4510⟧"]);
}

#[test]
fn a_signed_number_that_starts_with_no_country_s_code_needs_a_cue() {
    assert_leaves(&["max is +2147483647", "up to +4294967295", "delta +2812345678"]);
    assert_finds(Label::PHONE, &["phone ⟦+2147483647⟧", "it is ⟦+212612345678⟧"]);
}

#[test]
fn a_landline_needs_no_cue_among_its_country_s_words() {
    assert_finds(
        Label::PHONE,
        &[
            "привязан к ⟦3452 45-67-89⟧",
            "раньше был ⟦495 2045831⟧",
            "绑定的是⟦0571 8234 5678⟧",
            "打⟦010 6204 5831⟧找我",
        ],
    );
    assert_leaves(&["выгрузка за 2024-11-05-17", "партия 7712 45-67-89", "batch 3452 45-67-89", "批次2571 8234 5678"]);
}

#[test]
fn a_paper_s_number_is_no_phone_but_one_after_goods_is() {
    assert_leaves(&["квитанция 9162045831", "номер брони 89162045831", "RMA 13862045831", "工单13862045831"]);
    assert_finds(Label::PHONE, &["нужно два билета ⟦89162045831⟧", "квитанцию пришлите на ⟦89162045831⟧"]);
}
