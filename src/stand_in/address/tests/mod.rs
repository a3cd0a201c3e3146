mod streams;

use proptest::prelude::*;

use super::*;
use crate::detect::{Settings, address};
use crate::language::transliteration::romanize;
use crate::stand_in::fake::Fake;

const ADDRESSES: &[&str] = &[
    "390000, г. Рязань, ул. Есенина, д. 14, корп. 2, кв. 7",
    "тверь красных командиров 7 кв 19",
    "пeреулок сиреневйы д4 кв18",
    "Санкт-Петербург, Невский пр-т, 28/2, офис 301",
    "ул. 8 Марта, 109-177",
    "ул мира 5 к 2 кв 7 подъезд 3",
    "д7 кв90",
    "ul. Sadovaya, d. 12, kv. 5",
    "742 Evergreen Terrace, Springfield, IL 62704-1234",
    "350 W 42nd St, Apt 5B, New York, NY 10036",
    "Flat 2, 14 High Street\nLeeds\nLS1 4AB",
    "PSC 802, Box 74\nAPO AE 09499",
    "12 rue de la Paix",
    "Flat C, 17/F, Block 2, Harbour Mansion, Quarry Bay, Hong Kong",
    "Blk 218 Bedok North Street 3 #19-114 Singapore 460218",
    "601, 3rd Floor, Lotus Towers, Sector 14, Gurgaon 122001",
    "Rooms 5 & 6, No. 21, Lane 45, Minsheng Road, Taipei",
    "Olkhovaya str., 17/2, of. 305, Moscow 105066",
    "PO Box 209, Hawthorn VIC 3122",
    "北京市朝阳区建国路88号3号楼2单元501室",
    "中山路八十八号",
    "云趣园小区二区9-1-602",
    "东湖名居2栋A单元1502",
    "海怡花园第12座东单元903",
    "民生路二段77巷3之1号6楼之2",
];

fn conversation(seed: u8) -> Fake<Addresses> {
    Fake::new(Addresses::default(), seed)
}

fn show(fake: &mut Fake<Addresses>, typed: &str) -> String {
    fake.show(Label::ADDRESS, typed).unwrap()
}

/// The surrogates of the address's names and numbers, in order.
fn pieces<const N: usize>(fake: &mut Fake<Addresses>, typed: &str) -> [String; N] {
    show(fake, typed);
    let casting = fake.kind.cast(Label::ADDRESS, typed, Field::default(), &fake.stage).unwrap();
    casting.pieces.into_iter().map(|piece| piece.shown).collect::<Vec<_>>().try_into().unwrap()
}

fn field(name: &str) -> Field<'_> {
    Field { name, ..Field::default() }
}

#[test]
fn town_and_markers_stay_while_names_and_numbers_change() {
    for case in [
        "[390000], Рязанская обл., г. Рязань, ул. [Есенина], д. [14], корп. [2], кв. [7]",
        "Старый Оскол, проспект [Алексея Угарова], дом [18]а, квартира [40]",
        "тверь [красных командиров] [7] кв [19]",
        "[Московский] проспект, [5]",
        "[жуковский] [5] кв [3]",
        "ул. [8 Марта], [12]-[45], г. Омск",
        "ул. [Набережная], [5]",
        "ул. [Земляной Вал], [7]",
        "Республика Коми, Ухта, ул. [Рабочий Край], [7]",
        "[中关村]大街[1]号",
        "河南省三门峡市湖滨区[黄河]路[9]号",
        "郑州市二七区[长江]路[40]号",
        "[万科城市]花园[18]栋[502]",
        "聊城市冠县[永安]路[46]号",
        "乌拉特中旗[团结]路[63]号",
        "金港镇[福民]村[8]队[81]号",
        "[350] W [42nd] St, Apt [5]B, New York, NY [10036]",
        "Flat [2], [14] [Park] Lane, Leeds [LS1 4AB]",
        "[12] [London] Road",
        "квартира [221] на [Охтинской] [40]",
        "дом [37] по [Луховицкой], квартира [139]",
        "[291] [elm] dr",
        "[40] [Birch] Lane, [3]rd floor, apt [5]",
        "Flat [12], Block C, [17] [Cockspur] St",
        "Apt [12]B at [40] [Birch] Lane",
        "[Невский] пр., дом [20], лит. А, пом. [5]Н",
        "[TCL]大厦B座[1201]",
        "[龙泽]苑东区[15]号楼[4]门[201]",
        "[南大]路[168]号[碧桂园][3]街[5]座[602]",
        "[1600] [Broadway]",
        "тверь [набережная] [5] кв [3]",
        "[Лесное], [Садовая] [5]",
        "[41] [Alma] St, Menlo Park, CA [94025]",
        "[47] квартира",
        "P.O. Box [771], Boise",
        "Тверская обл, д. Горки, КП [Сосны], уч. [9]",
        "[7] [The Paddock], Ripon [HG4 2LB]",
        "Apt [6], [9]th floor, [11] [Dock] Street",
        "[2] [The Green], Ripon [HG4 2LB]",
        "[350] W [Michigan] Ave, Lansing, MI [48933]",
        "Flat C, [17]/F, Block [2], [Harbour] Mansion, Quarry Bay, Hong Kong",
        "C-[310], [Lotus] Apartments, [Ring] Road, Pune [411 001]",
        "H.No. [8]-[2]-[71], [Kirti] Nagar, Sector [14], Gurgaon, Haryana [122001]",
        "Apt [3], [The Maltings], [Bond] Street, Dublin [8], [D08 K2F4]",
        "Room [803], [Jinxiu], No. [9] [Keyuan] Road, Pudong District, Shanghai",
        "[31] [oak] avenue #[40] medford ma [02155]",
        "[33]A [Olkhovaya] str., St. Petersburg [196084]",
        "[97] [Moskovsky] pr., Voronezh [394077]",
        "[8] [Oak] Lane, Rockville Centre, NY [11570]",
        "广东省深圳市南山区[科苑]路[15]号[东方]大厦A座[1203]室",
    ] {
        let typed = case.replace(['[', ']'], "");
        let casting = Addresses::default().cast(Label::ADDRESS, &typed, Field::default(), &conversation(0).stage);
        let changed: Vec<_> = casting.unwrap().pieces.into_iter().map(|piece| slice(&typed, piece.range)).collect();
        assert_eq!(changed, case.split(['[', ']']).skip(1).step_by(2).collect::<Vec<_>>());
    }
}

#[test]
fn with_no_street_only_the_numbers_change() {
    for typed in ["а/я 208, Омск, 644001", "Сургут, 34 квартал, д. 2, кв. 61", "деревня Горки, дом 5", "д. Лужки 15"]
    {
        let shown = show(&mut conversation(0), typed);
        let letters = |text: &str| text.replace(|c: char| c.is_ascii_digit(), "");
        assert_eq!(letters(&shown), letters(typed));
        assert!(
            words(typed)
                .iter()
                .filter(|it| it.script == Script::Digits)
                .all(|number| { words(&shown).iter().all(|other| other.key != number.key) })
        );
    }
}

#[test]
fn a_respelled_address_comes_back_in_the_models_spelling() {
    let mut fake = conversation(1);
    let [street, house, flat] = pieces(&mut fake, "малая ольховая 17 кв 4");
    let titled = with_case_of("Аа", &street);
    let stem = titled.strip_suffix("ая").unwrap();
    for (written, restored) in [
        (format!("ул. {titled}, д. {house}, кв. {flat}"), "ул. Малая Ольховая, д. 17, кв. 4"),
        (format!("на {stem}ой улице, в доме {house}"), "на Малой Ольховой улице, в доме 17"),
        (format!("{} {house}-{flat}", street.to_uppercase()), "МАЛАЯ ОЛЬХОВАЯ 17-4"),
        (format!("{house} {} St, Apt {flat}", with_case_of("Aa", &romanize(&street))), "17 Malaya Olkhovaya St, Apt 4"),
        (format!("квартира №{flat}"), "квартира №4"),
    ] {
        assert_eq!(fake.restore(&written), restored);
    }
}

#[test]
fn a_chinese_street_is_the_same_in_pinyin() {
    let mut fake = conversation(1);
    let [street, house, flat] = pieces(&mut fake, "建国路88号501室");
    let street = with_case_of("Aa", &crate::language::pinyin::word(&street).unwrap());
    assert_eq!(fake.restore(&format!("Room {flat}, {house} {street} Road")), "Room 501, 88 Jianguo Road");
    assert_eq!(fake.known("ship to 88 Jianguo Road"), ["Jianguo", "88"]);
    assert_eq!(show(&mut fake, "Jianguo"), street);
}

#[test]
fn a_street_s_surrogate_is_no_word_of_the_conversation_in_pinyin() {
    let [first_choice, _] = pieces(&mut conversation(1), "建国路88号");
    let mut fake = conversation(1);
    fake.see(&crate::language::pinyin::word(&first_choice).unwrap());
    let [street, _] = pieces(&mut fake, "建国路88号");
    assert_ne!(street, first_choice);
}

#[test]
fn a_name_that_does_not_decline_stays_so_whatever_the_model_does() {
    let mut fake = conversation(1);
    let [street, _] = pieces(&mut fake, "ул. Льва Толстого, 17");
    assert_eq!(fake.restore(&format!("на {}ой", street.strip_suffix('а').unwrap())), "на Льва Толстого");
}

#[test]
fn a_bare_number_comes_back_only_in_an_addresss_company() {
    let mut fake = conversation(2);
    let [_, house, flat] = pieces(&mut fake, "ул. Есенина, д. 14, кв. 7");
    for leniency in [Leniency::Respelled, Leniency::AsShown] {
        assert_eq!(fake.restore_in(&house, field("house"), leniency), "14");
        assert_eq!(fake.restore_in(&flat, field("apartmentNumber"), leniency), "7");
        assert_eq!(fake.restore_in(&format!("  flat: {flat}\n"), field("content"), leniency), "  flat: 7\n");
        assert_eq!(fake.restore_in(&house, field("quantity"), leniency), house);
        for text in [format!("{house} штук"), format!("index = {flat}"), format!("ул. Мира, д. {house}, кв. {flat}")]
        {
            assert_eq!(fake.restore_in(&text, field("content"), leniency), text);
        }
    }
}

#[test]
fn a_field_with_other_meanings_needs_a_street_beside_it_and_no_other_word() {
    let mut fake = conversation(2);
    let [_, house, _] = pieces(&mut fake, "ул. Есенина, д. 14, кв. 7");
    let street = ["street".to_owned()];
    for (name, siblings, expected) in
        [("frame", &street[..], "14"), ("frame", &[], &house), ("frame_size", &street, &house)]
    {
        assert_eq!(fake.restore_in(&house, Field { siblings, ..field(name) }, Leniency::Respelled), expected, "{name}");
    }
}

#[test]
fn two_addresses_are_not_confused() {
    let mut fake = conversation(3);
    let [_, first_house, first_flat] = pieces(&mut fake, "ул. Есенина, д. 14, кв. 7");
    let [_, second_house, second_flat] = pieces(&mut fake, "ул. Кирова, д. 7, кв. 90");
    let restore = |number: &str, name| fake.restore_in(number, field(name), Leniency::Respelled);
    assert_eq!([restore(&first_house, "house"), restore(&first_flat, "flat")], ["14", "7"]);
    assert_eq!([restore(&second_house, "house"), restore(&second_flat, "flat")], ["7", "90"]);
}

#[test]
fn a_known_address_is_found_again_in_any_form() {
    let mut fake = conversation(4);
    let [street, house, _] = pieces(&mut fake, "ул. Морская, д. 14, кв. 7");
    assert_eq!(fake.known("я на морской 14, квартира 7"), ["морской", "14", "7"]);
    assert_eq!(fake.known("Morskaya 20"), ["Morskaya"]);
    assert_eq!(fake.known("да, морская, верно"), ["морская"]);
    assert!(fake.known("нужна морская соль, 14 пачек").is_empty());
    assert_eq!(show(&mut fake, "морской"), street.to_lowercase().replace("ая", "ой"));
    assert_eq!(fake.show_in(Label::ADDRESS, "14", field("house")).unwrap(), house);
}

#[test]
fn a_known_street_that_is_an_everyday_word_stays_where_it_is_used_as_one() {
    let mut fake = conversation(4);
    show(&mut fake, "ул. Новая, д. 14, кв. 7");
    show(&mut fake, "пр. Мира, д. 3");
    let words = ["хочу купить новый дом", "успеете на Новый год?", "Новая карта не пришла", "есть что-то новое?"];
    for text in words.into_iter().chain(["Спасибо. Новые не нужны", "чемпионат мира 1998 года"])
    {
        assert!(fake.known(text).is_empty(), "{text}");
    }
    for text in ["я на новой уже", "Новая, верно", "это Новая", "новая, дом у парка", "Новый пер.", "Новая подойдёт"]
    {
        assert_eq!(fake.known(text).len(), 1, "{text}");
    }
    assert_eq!(fake.known("новая дом 14"), ["новая", "14"]);

    show(&mut fake, "3 Bank Street, Apt 9");
    for text in ["Bank transfers are slow", "the World Bank", "MY BANK ACCOUNT", "in my house 3 months later"] {
        assert!(fake.known(text).is_empty(), "{text}");
    }
    assert!(fake.known("/homes/3-bank-st").contains(&"bank") && fake.known("river_bank_road").is_empty());
    for text in ["I am on Bank now", "Use Bank, please", "3 Bank Entrance", "Bank is fine"] {
        assert!(fake.known(text).contains(&"Bank"), "{text}");
    }
}

#[test]
fn a_known_street_that_is_named_after_a_town_stays_where_the_town_is_meant() {
    let mut fake = conversation(4);
    show(&mut fake, "14 London Road, Flat 3");
    for text in ["Is there a train to London?", "I work in London", "city: London"] {
        assert!(fake.known(text).is_empty(), "{text}");
    }
    show(&mut fake, "9 Chattanooga Street");
    assert_eq!(fake.known("I am on Chattanooga now"), ["Chattanooga"]);
    for text in ["I am on London now", "I live in London Road", "to 14 London"] {
        assert!(fake.known(text).contains(&"London"), "{text}");
    }
}

#[test]
fn a_sum_a_date_or_an_order_after_an_address_is_no_part_of_it() {
    let mut fake = conversation(4);
    let [street, house, flat] = pieces(&mut fake, "ул. Морская, д. 14, кв. 7");
    for next in ["7 500 руб", "1 250 000 ₽", "4410-207", "310/14", "07.03.2024"] {
        assert_eq!(fake.known(&format!("морская 14 кв 7 {next}")), ["морская", "14", "7"], "{next}");
    }
    assert_eq!(fake.known("выдан в районе Морская 05.06.2004"), ["Морская"]);
    assert_eq!(
        fake.restore(&format!("{street} {house}-{flat}, {flat} 500 руб")),
        format!("Морская 14-7, {flat} 500 руб")
    );
}

#[test]
fn a_time_or_a_date_after_an_address_keeps_its_numbers_even_if_they_are_known() {
    let mut fake = conversation(4);
    let [street, house, flat] = pieces(&mut fake, "ул. Морская, д. 14, кв. 7");
    let times = ["с 10:00 до 18:00", "с 7 до 14", "с 9-00 до 14-00", "с 10-18", "к 7 утра", "к 14:30", "с 14 января"];
    for next in times.into_iter().chain(["- 07/14/2026", "2026-07-14", "- 2 500 ₽"]) {
        assert_eq!(fake.known(&format!("морская 14 кв 7 {next}")), ["морская", "14", "7"], "{next}");
    }
    assert_eq!(fake.known("морская 14 к 2-45, с 3"), ["морская", "14", "2", "45", "3"]);
    let hours = format!("с {flat} до 23, к {house}:{flat}");
    assert_eq!(fake.restore(&format!("{street} {house} кв {flat} {hours}")), format!("Морская 14 кв 7 {hours}"));
}

#[test]
fn a_count_after_the_flat_is_no_part_of_the_address() {
    let mut fake = conversation(4);
    let [street, house, flat] = pieces(&mut fake, "ул. Морская, д. 14, кв. 27");
    for next in [", # коробок", " # января", " к #-му", ", а # отмените", ", # кв. м"] {
        for number in ["27", "23"] {
            let text = format!("морская 14 кв 27{}", next.replace('#', number));
            assert_eq!(fake.known(&text), ["морская", "14", "27"], "{text}");
        }
        let next = next.replace('#', &flat);
        assert_eq!(fake.restore(&format!("{street} {house} кв {flat}{next}")), format!("Морская 14 кв 27{next}"));
    }
    assert_eq!(fake.known("морская 14, 27 января"), ["морская", "14"]);
    assert_eq!(fake.known("морская 14 кв 27-2, 3 подъезд"), ["морская", "14", "27", "2", "3"]);
    assert_eq!(fake.known("морская 14 кв 27, 3 подъезд"), ["морская", "14", "27", "3"]);
}

#[test]
fn a_number_that_equals_a_surrogate_gets_its_own() {
    let mut fake = conversation(5);
    let [_, house] = pieces(&mut fake, "ул. Морская, д. 14");
    assert_eq!(fake.known(&format!("flat: {house}")), [house.as_str()]);
    let shown = show(&mut fake, &house);
    assert_eq!(fake.restore(&format!("flat: {shown}")), format!("flat: {house}"));
}

proptest! {
    #![proptest_config(crate::testing::seeded(64))]

    #[test]
    fn addresses_of_one_conversation_come_back_and_keep_their_surrogates(
        seed: u8,
        typed in prop::sample::subsequence(ADDRESSES, 1..6).prop_shuffle(),
    ) {
        let mut fake = conversation(seed);
        fake.see(&typed.join(" "));
        let shown: Vec<_> = typed.iter().map(|typed| show(&mut fake, typed)).collect();
        let pairs = fake.pairs.len();
        for (typed, shown) in typed.iter().zip(&shown) {
            prop_assert_eq!(&fake.restore(shown), typed);
            prop_assert_eq!(&show(&mut fake, typed), shown);
            let numbers = |text| words(text).iter().filter(|it| it.script == Script::Digits).map(|it| slice(text, it.range())).collect::<Vec<_>>();
            prop_assert!(numbers(shown).iter().all(|number| !number.starts_with('0')), "{shown}");
            prop_assert!(numbers(typed).iter().all(|number| number.len() < 3 || !shown.contains(number)), "{shown}");
        }
        prop_assert_eq!(fake.pairs.len(), pairs);
    }

    #[test]
    fn any_mixture_of_address_words_is_cast_and_restored_without_overlap(
        items in prop::collection::vec(prop::sample::select(ADDRESSES.iter().flat_map(|it| it.split_inclusive([' ', ',', '路', '号'])).collect::<Vec<_>>()), 0..40),
    ) {
        let (text, mut spans, mut fake) = (items.concat(), Vec::new(), conversation(7));
        address::find(&Passage::prose(&text), &Settings::default(), &mut spans);
        for span in spans {
            let shown = fake.show(Label::ADDRESS, text.get(span.range).unwrap()).unwrap_or_default();
            let mut found = fake.kind.find_surrogates(&Passage::prose(&shown), Leniency::Respelled);
            found.sort_by_cached_key(|it| it.range.start);
            prop_assert!(found.windows(2).all(|pair| pair[0].range.end <= pair[1].range.start));
        }
    }
}

#[test]
fn a_postcode_that_the_text_already_holds_is_no_surrogate() {
    let typed = "14 High Street\nLeeds\nLS1 4AB";
    let [.., first] = pieces::<3>(&mut conversation(1), typed);
    let mut fake = conversation(1);
    fake.see(&format!("see {}", first.to_lowercase()));
    let [.., second] = pieces::<3>(&mut fake, typed);
    assert_ne!(first, second);
}

#[test]
fn numbers_come_back_from_a_map_s_path_and_from_emphasis() {
    let mut fake = conversation(1);
    let [house, street, flat] = pieces(&mut fake, "350 Larch Avenue, Apt 57");
    for (written, real) in [
        (format!("/place/{house}+{street}+Avenue,+Apt+{flat}"), "/place/350+Larch+Avenue,+Apt+57"),
        (format!("Apt *{flat}*, Apt. `{flat}`"), "Apt *57*, Apt. `57`"),
    ] {
        assert_eq!(fake.restore(&written), real);
    }
    assert_eq!(fake.restore(&format!("apt_{flat} = {house}+1")), format!("apt_{flat} = {house}+1"));
}

#[test]
fn a_chinese_marker_stays_after_a_letter_or_a_side() {
    for (seed, marker) in (0..).zip(["栋A单元", "号楼东单元"]) {
        let shown = show(&mut conversation(seed), &format!("东湖名居2{marker}1502"));
        assert!(shown.contains(marker) && !shown.contains("1502"), "{shown}");
    }
}

#[test]
fn the_items_of_a_list_come_back_on_lines_and_in_fields_of_their_own() {
    for typed in ADDRESSES.iter().filter(|typed| typed.is_ascii()) {
        let mut fake = conversation(1);
        let shown = show(&mut fake, typed);
        assert_eq!(fake.restore(&shown.replace(", ", "\n")), typed.replace(", ", "\n"));
        let [typed, shown] = [*typed, &shown].map(|it| it.splitn(3, ", ").take(2).collect::<Vec<_>>().join(", "));
        assert_eq!(fake.restore_in(&shown, field("address_line1"), Leniency::Respelled), typed);
    }
}

#[test]
fn a_number_of_another_street_or_of_a_count_stays_beside_a_list() {
    let mut fake = conversation(1);
    let [flat, floor, name] = pieces(&mut fake, "Flat 61, 17/F, Harbour Mansion");
    let other = format!("{flat} Elm Drive");
    assert_eq!(fake.restore_in(&other, field("address"), Leniency::Respelled), other);
    for rest in [format!("\n{other}"), format!(", {flat} boxes"), format!(" has {floor} floors")] {
        assert_eq!(fake.restore(&format!("{name} Mansion{rest}")), format!("Harbour Mansion{rest}"));
    }
}

#[test]
fn a_plot_and_a_sector_come_back_from_their_fields_beside_a_street() {
    let mut fake = conversation(1);
    let [plot, _, sector] = pieces(&mut fake, "Plot 45, Kirti Nagar, Sector 18");
    let siblings = ["street".to_owned()];
    let restore = |number: &str, name| {
        fake.restore_in(number, Field { name, parent: "", siblings: &siblings }, Leniency::Respelled)
    };
    assert_eq!(
        [restore(&plot, "plot_no"), restore(&sector, "sector"), restore(&sector, "stage")],
        ["45", "18", &sector]
    );
    assert_eq!(fake.restore_in(&plot, field("plot"), Leniency::Respelled), plot);
}

#[test]
fn no_surrogate_number_reads_as_a_recent_year() {
    for seed in 0..=u8::MAX {
        let [house, _] = pieces(&mut conversation(seed), "4702 Larch Street");
        assert!(!(1950..2050).contains(&house.parse::<u32>().unwrap()), "{house}");
    }
}

#[test]
fn an_irish_or_an_indian_code_comes_back_with_or_without_its_space() {
    for (typed, code) in [("4 Bond Street, Dublin, D08 K2F4", "D08 K2F4"), ("4 Ring Road, Pune 411 001", "411 001")] {
        let mut fake = conversation(1);
        let [.., shown] = pieces::<3>(&mut fake, typed);
        assert_eq!(fake.restore(&shown.replace(' ', "")), code.replace(' ', ""));
    }
    let mut fake = conversation(1);
    let [.., shown] = pieces::<3>(&mut fake, "4 Bond Street, Dublin, D08K2F4");
    assert_eq!(fake.restore(&format!("{} {}", slice(&shown, ..3), slice(&shown, 3..))), "D08 K2F4");
}
