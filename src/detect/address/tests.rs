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
fn formal_russian_addresses_are_found_whole() {
    check(&[
        "Адрес: [390000, Рязанская обл., г. Рязань, ул. Есенина, д. 14, корп. 2, кв. 7]. Спасибо.",
        "Жду в [Старый Оскол, проспект Алексея Угарова, дом 18, квартира 40], звоните.",
        "[Санкт-Петербург, Невский пр-т, 28/2, офис 301]",
        "[ул. 8 Марта, д. 5а, стр. 1] рядом с парком",
        "[ул. 50 лет Октября, 12-45]",
        "[3-я улица Строителей, дом 25, кв. 12]",
        "[2-я Тверская-Ямская ул., 16к2]",
        "[ул. Земляной Вал, 7]",
        "[Дмитровское ш., 9Б]",
        "[ул. им. В. И. Чапаева, д. № 9]",
        "[ул. Набережная, 5]",
        "[мкр. 5, д. 3, кв. 41]",
        "[деревня Горки, дом 5]",
        "[ул. Кирова, 3, г. Омск, 644001]",
        "Живём на [улице Гагарина, 17] давно",
        "в [доме 5 по улице Льва Толстого] нет воды",
    ]);
}

#[test]
fn an_unusual_russian_layout_is_found_whole() {
    check(&[
        "это [Сургут, 34 мкр, д. 2, кв. 61]",
        "[Шелехов 4 квартал дом 9 кв 3]",
        "[Минское шоссе, 31-й км, д. 6, стр. 2]",
        "пишите: [644001, Омск, а/я 208]",
        "[мкр Южный-3, д. 8, кв. 12]",
        "[дом 9 на Гагарина, квартира 31]",
        "[комн. 508, ул. Вузовская, 3]",
        "[КП Сосны, уч. 9]",
        "долг за 2 квартал [дом 9 кв 3]",
        "проехал 12 км, дом 3 слева",
    ]);
}

#[test]
fn an_unusual_western_street_is_found_with_its_number() {
    check(&[
        "[31-07 41st Ave, Astoria, NY 11103]",
        "[18 1/2 Cedar Street]",
        "[370 South 500 East, Provo, UT 84606]",
        "[W180N8085 Town Hall Rd, Lannon, WI 53046]",
        "send it to [60 Avenue of the Pines, Saratoga, NY 12866]",
        "[7 The Paddock, Ripon HG4 2LB]",
        "[Flat 9, Orchard House, 4 Mill Lane, Ely CB7 4AA]",
        "[Apartment 6, 2nd floor, 11 Dock Street]",
        "Suite 2 Final Results, 40 Passed",
        "[Room 806, Building 3, No. 21 Huaihai Road]",
        "[No.7 Fuxing Street]",
        "Invoice 7730 Apex Holdings, Reno, NV 89501",
    ]);
}

#[test]
fn a_chinese_address_takes_in_any_building_and_a_village_group() {
    check(&[
        "寄到[成都市锦江区红星路16号时代国际C座903]",
        "[天河路230号万菱中心1806]",
        "[安徽省阜阳市临泉县张营乡刘楼村五组7号]",
        "[桂花小区六栋一单元402室]",
        "[烟袋胡同乙12号]",
        "[邹容路50号附2号]",
        "[银城路8号国金中心31F]",
        "送到[西区6号楼1203]",
        "会议在5楼502",
        "这里有3栋500平米的房子",
        "[建国路88号]附近有3栋楼",
        "[人民路5号]万达广场500米",
        "这款产品分三期付款，第二组先发",
    ]);
}

#[test]
fn russian_chat_addresses_are_found_without_markers() {
    check(&[
        "привезите на [лесную 14 кв 3] к обеду",
        "адрес [тверь красных командиров 7 кв 19] иван",
        "адрес поменялся [полевая 31 кв 2]",
        "олег петров [кирова 88 кв 140] 89001234567",
        "живу [ольховая 17]",
        "доставка олег петров [ольховая 17 кв 2]",
        "доставка [гагарина 109-177] вечером",
        "это [д7 кв90]",
        "это [монтажников 31-140]",
        "[гончарная 58-214] жду",
        "8 916 204 58 31 [гончарная 70-120] жду",
        "8 916 204 58 31 [монтажников 30-140]",
        "переехала на [гончарная 81-107]",
        "[АКАДЕМИКА ЯНГЕЛЯ 14-271]",
        "[пeреулок сиреневйы д4 кв18] сумма 300 руб",
        "[ул мира 5 к 2 кв 7 подъезд 3] с 10 до 14",
        "[ул мира 5] к 9 утра",
        "[ул ленина 5] 8 900 123 45 67",
        "встретимся на [ленина 40]",
        "[ul. Sadovaya, d. 12, kv. 5]",
        "adres [lesnaya 4 kv 21]",
        "адрес [улица минина и пожарского д3 кв15]",
        "живу [коровий вал 11 кв 6]",
        "адрес [ильича 8-98]",
        "заберите с [Большой Никитской 12]",
        "[квартира 5, дом 7, улица Мира]",
        "[Зеленоград, корпус 1824, кв. 15]",
    ]);
}

#[test]
fn russian_numbers_that_are_no_address_stay() {
    check(&[
        "владимир проверь 2741-306 сегодня",
        "город Тула, буду с 10 до 14",
        "на улице минус 20",
        "напиши личкой, лучше тверской 8-907-034-65-20",
        "проезд стоит 50",
        "площадь квартиры 54 кв м",
        "выручка за 3 кв 2024",
        "горячая линия 8 800 200 00 00",
        "доставка платная 300 руб",
        "доставка завтра 15-18",
        "статья 12 стр 4",
        "доставка вечером 18-20",
        "температура нормальная 36-37, накладная 14-271, скидка большая 15-70",
        "доставка курьерская 350",
        "двушка светлая 54 кв 3 этаж",
        "живу на улице Ленина",
    ]);
}

#[test]
fn western_addresses_are_found_whole() {
    check(&[
        "Send it to [742 Evergreen Terrace, Springfield, IL 62704-1234] please.",
        "[350 W 42nd St, Apt 5B, New York, NY 10036]",
        "[Flat 2, 14 High Street\nLeeds\nLS1 4AB]\nPhone: 5",
        "I live at [221B Baker Street, London NW1 6XE].",
        "ship to [18 maple ave apt 4, dayton, oh 45402]",
        "[9 Larch Close, Reading, RG1 5QT]",
        "[12 Oak St], John Smith",
        "[P.O. Box 771, Boise, ID 83701]",
        "[PSC 802, Box 74\nAPO AE 09499]",
        "[12 rue de la Paix]",
        "its [64 larch way unit 3]",
        "[64 larch drive, salem, or]",
        "[12 St. John's Road, Bath BA2 6PT]",
        "[Church Lane, Ely CB7 4AA]",
        "my postcode is [CB7 4AA]",
        "[12 Oak St]\nJohn Smith\nDayton OH 45402",
        "> [12 Oak St\n> Apt 4]",
        "Er wohnt [Lindenstrasse 9].",
        "It is on [Via Garibaldi 40].",
    ]);
}

#[test]
fn english_numbers_that_are_no_address_stay() {
    check(&[
        "a 5 minute walk down the road",
        "the 2008 Wall Street crash",
        "I bought 2 Hard Drive cases",
        "Windows 10 Home",
        "see Box 3 of the form",
        "IP address Gateway 10",
        "London is big",
        "addresses as defined by RFC 4193",
    ]);
}

#[test]
fn chinese_addresses_are_found_whole() {
    check(&[
        "请寄到[北京市朝阳区建国路88号3号楼2单元501室]，谢谢",
        "地址：[广东省深圳市南山区科苑路15号]",
        "我住在[阳光小区5栋302]",
        "在[中山路八十八号]见",
        "[文三路90号东部大厦12层]",
        "我在北京市工作",
        "地址改成[文三路90号]",
        "麻烦发[梧桐街27号]，快递放[解放北路8号]门口",
        "地址更新成[发展大道16号]",
        "[成都市武侯区人民南路四段27号，邮编610041]",
        "在[望京西园四区410楼1单元502]",
        "坐地铁走这条路3号就到",
    ]);
}

#[test]
fn inline_fields_are_cues_in_data_but_not_in_programs() {
    check(&[
        "street: [Ольховая]\nhouse: [17]\nflat: [4]\nquantity: 12\n",
        r#"{"street": "[Larch]", "house_number": [9], "zip": "[45402]", "count": 9}"#,
        "<street>[Larch]</street><zip>[45402]</zip>",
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
fn a_village_s_house_needs_no_marker() {
    check(&[
        "Доставка в [д. Горки 15], после обеда",
        "[с. Покровское, 24]",
        "до д. Горки 15 км",
        "село Горки 15 дворов",
    ]);
}

#[test]
fn a_street_of_a_vague_type_is_proven_by_its_town_or_its_number() {
    check(&[
        "[5 Castle View], Ludlow",
        "[901 Highway 35 North, Rockport, TX]",
        "ADR:;;[12 Oak Lane;Denver;CO;80203;USA]",
        "we saw 2 Jurassic Park films",
        "def main():\n    # These have moved to Python 3 as well.\n    return run()",
    ]);
}

#[test]
fn a_message_that_is_only_a_street_and_a_number_is_an_address() {
    check(&[
        "[Кирова 34]",
        "[советская 63а]",
        "[2429 Elm Pl]",
        "живу на [Набережная 25]",
        "Заказ 34",
        "Большая 2",
        "4 wheel drive",
    ]);
}

#[test]
fn a_flat_proves_whatever_follows_a_type_of_street() {
    check(&[
        "[12 линия ВО д 9 кв 31]",
        "живу на [5 линии 18 кв 40]",
        "[Малый проспект П.С., 60, кв 8]",
        "[ЖК «Заречье», к. 4, кв. 118]",
        "[ЖК Белый город, литер 2, кв 75]",
        "площадь дома большая, 3 кв метра",
    ]);
}

#[test]
fn a_rural_road_and_an_abbreviated_type_are_streets() {
    check(&[
        "[5120 County Road 19, Lot 4]",
        "[RR 3 Box 88, Wellsboro PA]",
        "[HC 61 Box 40]",
        "[31 Holly Terr. #2]",
        "at [6 Ash Gdns] now",
    ]);
}

#[test]
fn the_name_of_a_house_goes_with_its_address() {
    check(&[
        "send it to [Ivy Cottage, Pound Lane, Thetford IP24 2AB]",
        "[Holly Farm\nLittle Snoring\nNR21 0HP]",
        "The [Old Vicarage, 3 Church Road, Bath BA2 7AA]",
        "Helen Lodge, [3 Church Road, Bath BA2 7AA]",
        "We toured the White House, then went home",
    ]);
}

#[test]
fn a_numbered_line_is_a_street_after_a_town() {
    check(&["[Омск, 6-я линия, 57]", "поддержка, 2-я линия, 57 заявок"]);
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
fn a_chinese_address_goes_on_past_capitals_and_commas() {
    check(&[
        "地址：[北京市朝阳区建国路88号SOHO现代城A座1203]",
        "[深圳市南山区TCL大厦B座1201]",
        "[杭州市余杭区文一西路969号，5号楼302室]",
        "[南大路168号碧桂园3街5座602]",
        "我住在[龙泽苑东区15号楼4门201]",
        "[星湖街328号创意产业园B区2栋]",
        "[幸福里小区 3-502]",
        "[中航华府6-2-1101]",
        "阳光小区50-200米内，人民路100-200都在修",
        "[建国路88号]的iPhone专卖店",
        "[建国路88号]，5号到货",
    ]);
}

#[test]
fn a_floor_or_a_flat_on_either_side_is_part_of_an_english_address() {
    check(&[
        "[3rd floor, 17 Cockspur St, London]",
        "[40 Birch Lane, 3rd floor, apt 5]",
        "[40 Birch Lane, Tower 2, Unit 1203]",
        "[55 Birch Lane, Trailer 6]",
        "I live in [apartment 12 at 40 Birch Lane]",
    ]);
}

#[test]
fn a_possessive_in_the_street_and_hyphens_in_the_town_cut_no_address() {
    check(&["[12 St. Mary's Close, Henley-on-Thames, Oxon RG9 1AA]", "[4 King’s Mews, Stoke-on-Trent ST4 2AB]"]);
}

#[test]
fn any_words_are_a_street_where_one_is_promised() {
    check(&[
        "доставка по адресу [никитские ворота 32] завтра",
        "живу на [юности 99], а мой адрес - [волхонка 71]",
        "адрес [маршала рыбалко 80]",
        "привезите на [Ягодную 19] или доставьте на [каширское 48]",
        "[ул. Мира, частный дом 17]",
        "[Пресненская наб., 12], башня Запад, [апарт. 451]",
        "живу на даче 3 года, по адресу приехало 12 машин",
        "доставка платная 299, отправьте на электронную 15 страниц",
        "новый адрес страницы 25",
    ]);
}

#[test]
fn a_western_street_may_bear_a_plain_word_or_be_proven_by_a_phone_after_it() {
    check(&[
        "I live at [12 Page Street], not [7 Ft. Hamilton Pkwy, Apt PH3]",
        "Helen Marsh, [57 Woods Trail], 415-555-0132",
        "Helen Marsh | [57 Woods Trail] | hm@acme.test",
        "leases/[14 Elm Street].pdf",
        "[99 Huaihai Road, Shanghai 200030]",
        "at [12 Oak Avenue] Invoice 204583, or [12 OAK AVENUE] ORD-204583",
        "It is a 5 Minute Walk, or 10 Minutes To Main Street",
        "Winner, 10 Mile Run, 2024-05-01",
    ]);
}

#[test]
fn a_chinese_number_may_be_divided_and_a_lane_numbered() {
    check(&["寄到[广州市天河区天河路123号之3]", "我住在[东四六条35号]", "见合同第六条3号附件", "帮助保国村22户村民"]);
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
fn after_its_area_a_chinese_street_needs_no_marker() {
    check(&["送到[杭州市余杭区文一西路969]", "[朝阳区建国路88]，谢谢", "朝阳区建国路88米处施工", "公交线路12"]);
}

#[test]
fn a_plot_of_land_is_numbered_as_a_house_is() {
    check(&["[СНТ Ромашка, з/у 14]", "[ул. Сосновая, з/у 14]", "куплю з/у 14 соток"]);
}

#[test]
fn a_town_after_its_postal_code_belongs_to_the_address() {
    check(&["[12 rue Cler, 75007 Paris] by noon", "[Via Roma 15, 50121] Florence Smith"]);
}

#[test]
fn a_street_may_be_named_for_a_jubilee_or_have_its_number_last() {
    check(&[
        "отправьте на [ул. 60 лет Октября 95]",
        "[Кунгур, 50 лет Октября 17а] это мой новый",
        "я теперь тут [ул. Фрунзенская 2-я 97]",
        "мне 50 лет исполнится 12 числа",
    ]);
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
fn a_chinese_name_of_one_character_needs_a_flat_or_is_a_side() {
    check(&["寄到[梅苑17栋2单元559室]", "地址：[东街25号]", "走这条路25号见"]);
}
