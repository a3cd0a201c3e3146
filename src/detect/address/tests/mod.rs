mod chinese;
mod russian;
mod western;

use super::*;
use crate::text::{Field, slice};

fn found_in<'a>(text: &'a str, field: Field<'_>, settings: &Settings) -> Vec<&'a str> {
    let mut spans = Vec::new();
    find(&Passage::new(text, field), settings, &mut spans);
    spans.sort_by_cached_key(|span| span.range.start);
    spans.into_iter().map(|span| slice(text, span.range)).collect()
}

/// Each case has its addresses in square brackets.
fn check(cases: &[&str]) {
    let wrong: Vec<_> = cases
        .iter()
        .filter_map(|case| {
            let text = case.replace(['[', ']'], "");
            let found = found_in(&text, Field::default(), &Settings::default());
            let expected: Vec<_> = case.split(['[', ']']).skip(1).step_by(2).collect();
            (found != expected).then(|| format!("{case:?} gave {found:?}"))
        })
        .collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn inline_fields_are_cues_in_data_but_not_in_programs() {
    check(&[
        "street: [Ольховая]\nhouse: [17]\nflat: [4]\nquantity: 12\n",
        r#"{"street": "[Larch]", "house_number": [9], "zip": "[45402]", "count": 9}"#,
        "<street>[Larch]</street><zip>[45402]</zip>",
        "INFO saved street=[Larch Row] zip=[45402] retry_count=2",
        "Total: 45 | Street: [Larch Row] | Zip: [45402] | Boxes: 3",
        "Street: [Larch Row], Unit price: 12",
        "GET /stores?zip=[45402]&page=2",
        "UPDATE people SET street = '[Larch]' WHERE id = 7",
        "{ID:7 Zip:[45402] OK:true}",
        "curl -F 'zip=[45402]' -F 'ok=1'",
        "Id       : 7\nStreet   : [Larch Row]\nZip......: [45402]",
        "Город - Тверь\nУлица - [Мира]\nДом — [17]",
        "Улица — это место встреч",
        "address - the socket to bind",
        r#"{"post_code": "[45402]", "post_id": 45403} Post code: [2611]"#,
        "struct Address {\n    street: String,\n    house: u32,\n    zip: u32,\n}",
        "let flat = 1; let index = 123456; street = street.trim();",
        r#"address = "127.0.0.1:8080""#,
    ]);
}

#[test]
fn a_field_name_is_a_cue() {
    let siblings = ["street".to_owned(), "city".to_owned()];
    let is_found =
        |name, parent, siblings, text| found_in(text, Field { name, parent, siblings }, &Settings::default()) == [text];
    assert!(is_found("street", "", &[], "Ольховая"));
    assert!(is_found("streetName", "", &[], "Larch"));
    assert!(is_found("line1", "shipping_address", &[], "9 The Larches"));
    assert!(is_found("адрес_доставки", "", &[], "Ольховка 17"));
    assert!(is_found("postal_code", "", &[], "RG1 5QT"));
    assert!(is_found("address1", "", &siblings, "Rose Cottage"));
    assert!(is_found("место_жительства", "", &[], "Ольховка 17"));
    assert!(!is_found("address1", "", &[], "Main Office"));
    assert!(is_found("zip", "", &[], "45402"));
    assert!(is_found("house", "", &siblings, "17а"));
    assert!(is_found("flat", "address", &[], "4"));
    assert!(!is_found("quantity", "address", &siblings, "12"));
    assert!(!is_found("flat", "", &[], "1"));
    assert!(!is_found("flat_rate", "", &siblings, "12"));
    assert!(!is_found("city", "address", &siblings, "Тверь"));
    assert!(!is_found("address", "", &[], "10.0.0.1"));
    assert!(!is_found("ip_address", "", &[], "host 12"));
    assert!(!is_found("IPv4 address", "", &[], "Pool 14"));
}

#[test]
fn a_second_line_holds_a_flat_or_a_street_but_not_its_own_caption() {
    let found = |name, text| found_in(text, Field { name, ..Field::default() }, &Settings::default());
    for text in ["4B", "Apt 4", "Mill Lane", "12 Larch", "Box 12", "ул. Луговая"] {
        assert_eq!(found("address2", text), [text]);
    }
    for text in ["Springfield", "New York", "Rear entrance", "Address 2", "Address line 2", "Адрес 2", "地址2"] {
        assert_eq!(found("address2", text), [""; 0], "{text}");
    }
    for (name, text) in [("street", "Street address"), ("street", "Улица"), ("street", "街道"), ("street2", "Street 2")]
    {
        assert_eq!(found(name, text), [""; 0], "{text}");
    }
    assert_eq!(found("street", "Street 2"), ["Street 2"]);
    assert_eq!(found("street2", "4B"), ["4B"]);
}

#[test]
fn the_captions_of_a_form_s_lines_stay_and_what_fills_them_goes() {
    check(&[
        "Address Line 1: [12 Mill Lane]\nAddress Line 2: [Flat 4]",
        "Address Line 1: [Rose Cottage]\nAddress Line 2: [Mill Lane]\nCity: Leeds",
        "Street Address 1: [12 Mill Lane]\nStreet Address 2: [4B]",
        "Address Line 1:\nAddress Line 2:\nCity:",
        r#"{"address1": "Address line 1", "street": "Street name"}"#,
        "<label>Address Line 2</label> Billing Address Step 2",
        "Address [Tervamaki 12]",
        "Address: [Market 12]",
        "addr2 = 16; address2: 4",
    ]);
}

#[test]
fn only_the_chosen_languages_are_read() {
    let text = "ул. Мира, 5; 12 Oak Street; 建国路88号";
    for (language, address) in
        [(Language::Ru, "ул. Мира, 5"), (Language::En, "12 Oak Street"), (Language::Zh, "建国路88号")]
    {
        let settings = Settings { languages: vec![language], ..Settings::default() };
        assert_eq!(found_in(text, Field::default(), &settings), [address]);
    }
}

#[test]
fn a_flat_is_found_after_its_number_or_past_a_remark() {
    check(&[
        "[Гагарина 5, 12 квартира]",
        "[Мира 7, 2 корпус, 18 кв]",
        "[ул. Садовая 3] (вход со двора), [кв. 47]",
        "на [Кирова 14], третий подъезд, [47 квартира]",
        "[12 Oak Street] (use the back door), [Apt 4]",
        "[ул. Садовая 3], отчёт за 3 кв 2024",
        "нужна 2 квартира по счёту",
    ]);
}

#[test]
fn a_number_in_words_counts_where_an_address_has_one() {
    check(&[
        "живу на [улице Гагарина, дом двадцать три, квартира сорок один], приезжайте",
        "адрес [город Тверь проспект Чайковского сто двадцать восемь корпус два квартира семь]",
        "[переулок Речной дом номер восемь]",
        "[улица Кирова двадцать три сорок]",
        "I live at [twelve Oak Street, apartment four]",
        "my address is [forty two elm road]",
        "it's [five oh seven Birch Lane], or else it is [two hundred and five Birch Lane]",
        "на улице Ленина два магазина и три аптеки",
        "на улице уже десять, пора домой",
        "в доме три комнаты, в квартире два окна",
        "according to one Wall Street analyst, that is one long road to walk",
        "we drove to Seven Hills Road",
    ]);
}

#[test]
fn a_building_may_have_a_letter_for_its_number() {
    check(&[
        "[Невский пр., дом 20, лит. А, пом. 5Н]",
        "[Невский пр., д. 20 корп Б кв 12]",
        "[ул. Мира 5], корпус в глубине двора",
        "[ул. Мира 5], подъезд с торца",
        "地址是[国贸大厦B座1201室]",
        "[阳光花园C栋502]",
    ]);
}

#[test]
fn the_items_of_an_address_may_fill_the_cells_of_a_row() {
    check(&[
        "Тверь;[ул. Есенина];[д. 14];[кв. 57];оплачен",
        "Тверь | [ул. Есенина] | [14] | [57]",
        "[ул. Есенина] - [д. 14] - [кв. 57]",
        "[14]|[Birch Lane]|Salem|OR|[97301]",
        "Send it to [14, Birch Lane, Leeds]",
        "On May 14, Birch Lane is closed",
        "улица;12;шт",
        "[ул. Есенина 14];3;оплачен",
    ]);
}

#[test]
fn a_building_may_have_the_marker_of_a_register_or_a_hash() {
    check(&["[ул. Есенина, зд. 14]", "[阳光花园5#楼302]", "[阳光花园5#302]", "[阳光小区\n5栋2单元302]"]);
}

#[test]
fn a_street_in_somebody_s_honour_needs_no_marker() {
    check(&[
        "[баумана д37 кв246]",
        "курьер не нашел [монтажников д25 кв121]",
        "нужен мастер, [9 мая д59 кв45]",
        "нужен мастер, [коммуны д40 кв90]",
        "привезите заказ [д37 кв246]",
        "отправьте на [Серпухов, Блюхера 53]",
        "я теперь тут Кулунда, [Лаврская 16а]",
        "Колбаса, Краковская 2",
        "the driver could not find [4702 Snyder Ct] yesterday",
        "we have 500 Google Drive accounts",
    ]);
}

#[test]
fn standards_hashes_and_a_program_s_addresses_stay() {
    check(&[
        "// Per FIPS 186-4, Section 6.4",
        "return_addr = 0x2a // block, pointer",
        "go.mod h1:yEA65RcK8LyAZtP9Kv3t0HmxON59tX3rD+tICJqUlj0=",
        "[pr Lenina 15-4]",
        "[ul. LENINA 15-4]",
        "address: [12 Oak Street] // home",
    ]);
}

#[test]
fn a_pull_request_is_no_avenue() {
    check(&["I merged the PR. Fixes 12 issues", "opened a pr. Closes 142", "Ready for PR. Reverts 5"]);
    check(&["[PR. MIRA 12]", "[PR. Lenina 12]", "send it to [pr. Mira 12]", "the [PR. Mira 12 kv 4]"]);
}

#[test]
fn the_description_of_a_field_is_no_street() {
    check(&[":ivar street: The street address", "Args:\n    street: Name of the street\n    street2: A second line"]);
    check(&["street: [The Avenue]", "street: [Avenue of the Americas]", "street: [Larch row]"]);
}
