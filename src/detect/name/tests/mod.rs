mod affairs;
mod chinese;
mod edges;
mod frames;
mod halves;
mod headings;
mod keys;
mod lone;
mod occupations;
mod products;
mod records;
mod source;
mod terms;

use proptest::prelude::*;

use super::*;
use crate::detect::{address, email, number};
use crate::testing::seeded;
use crate::text::{Field, slice};

fn found(passage: &Passage<'_>, settings: &Settings) -> Vec<String> {
    let mut spans = Vec::new();
    for finder in [email::find, number::find, address::find, find] {
        finder(passage, settings, &mut spans);
    }
    spans
        .into_iter()
        .filter(|span| span.label == Label::NAME)
        .map(|span| slice(passage.text, span.range).to_owned())
        .collect()
}

/// Each text has its names between ⟦ and ⟧.
#[track_caller]
fn check(marked: &[&str]) {
    let wrong = marked.iter().filter_map(|marked| {
        let expected: Vec<_> = marked.split(['⟦', '⟧']).skip(1).step_by(2).collect();
        let found = found(&Passage::prose(&marked.replace(['⟦', '⟧'], "")), &Settings::default());
        (found != expected).then(|| format!("{marked}: {found:?}"))
    });
    assert_eq!(wrong.collect::<Vec<_>>(), [""; 0]);
}

fn is_name_in(parent: &str, name: &str, siblings: &[&str], value: &str) -> bool {
    let siblings: Vec<_> = siblings.iter().map(|sibling| (*sibling).to_owned()).collect();
    found(&Passage::new(value, Field { name, parent, siblings: &siblings }), &Settings::default()) == [value]
}

#[test]
fn a_russian_name_is_found_whole_in_any_order_and_case() {
    check(&[
        "Меня зовут ⟦Дарья Кузнецова⟧, проверьте заказ.",
        "Посылку отдали ⟦Ерофееву Глебу Аркадьевичу⟧ вчера.",
        "Акт подписан ⟦Т. В. Лозовой⟧ и ⟦Мухиным А.С⟧.",
        "Звонила ⟦Анна-Мария Римская-Корсакова⟧.",
        "Госпожа ⟦Белкина⟧ задерживается.",
        "ПОЛУЧАТЕЛЬ ⟦ЗОТОВ ЕГОР ИЛЬИЧ⟧",
    ]);
}

#[test]
fn hasty_typing_does_not_hide_a_name() {
    check(&[
        "посылку заберет ⟦тимофей грачев⟧ после обеда",
        "Здравствуйте! Договор на ⟦лебедеву ирину⟧, спасибо.",
        "это ⟦натлаья вроонцова⟧ жду курьера",
        "пишет ⟦Ceргей Mорозов⟧",
        "бронь на ⟦джамшид нгуен⟧ два места",
        "перезвоните после шести, ⟦ксюша⟧",
        "это ⟦надежда королева⟧, жду звонка",
        "zdravstvuyte, eto ⟦oleg tarasov⟧",
    ]);
}

#[test]
fn ordinary_words_and_places_are_no_people() {
    check(&[
        "Вера в успех помогает.",
        "роман вышел в прошлом году",
        "Надежда на скорый ответ ещё есть.",
        "доставка в город владимир или город пушкин",
        "Остановка на улице Гагарина.",
        "Мы жили тогда в Тарабуке, у моря.",
        "Will you mark the bill as paid in May?",
        "NO, I DON'T WANT A REFUND",
        "We ship from Austin to London and Paris.",
        "高峰时段的快递会晚一点，请在王府井大街等候。",
    ]);
}

#[test]
fn an_english_name_is_found_without_its_title() {
    check(&[
        "I'm ⟦Daria Kuznetsova⟧, check my order.",
        "Ask Dr. ⟦Okonkwo⟧ about ⟦Mary-Jane O'Neill⟧'s results.",
        "It was signed by ⟦Pieter J. van Dijk⟧ on Monday.",
        "hi my name is ⟦laura bennett⟧ and i lost my card",
        "Thanks,\r\n⟦Priya⟧",
    ]);
}

#[test]
fn goods_and_places_with_the_sound_of_a_name_stay() {
    check(&[
        "Привезите торт Наполеон и кресло Оскар.",
        "会议在巴格达和布鲁塞尔举行，阿拉伯国家都参加。",
        "# 0x9A -> LATIN SMALL LETTER Z WITH CARON",
    ]);
}

#[test]
fn an_uncommon_english_name_is_found() {
    check(&[
        "the parcel is for ⟦anushka deshpande⟧ on the third floor",
        "hi this is ⟦emma wilson-harding⟧ about my order",
        "Please ask Mrs. ⟦Trevelyan⟧.",
        "ring 415 555 0132 ⟦siddharth⟧ after six",
        "⟦Winifred⟧,",
    ]);
}

#[test]
fn what_leads_up_to_a_name_is_no_part_of_it() {
    check(&[
        "Hey ⟦Murphy⟧!",
        "Thanks ⟦Lindqvist⟧, the parcel came.",
        "To do: Refund ⟦Kowalski⟧ and close the ticket.",
        "Hello Dr ⟦Okafor⟧",
        "⟦Temperance Okafor⟧ called twice.",
    ]);
}

#[test]
fn a_common_surname_after_a_title_is_one_though_it_is_a_word() {
    check(&["Ask Dr. ⟦White⟧, Miss ⟦Green⟧ or Mr ⟦Long⟧.", "It took 20 ms. Long waits are rare."]);
    check(&["I spoke to Officer ⟦Stone⟧.", "Вас ждёт товарищ ⟦Мороз⟧", "Ask the doctor long before the trip."]);
}

#[test]
fn no_part_of_a_long_name_is_left_beside_the_rest() {
    check(&[
        "Договор 41-77. ⟦Короедов Иван Ильич⟧, прошу выписку",
        "⟦Prudence Ashton-Kerr⟧ here, did it come",
        "⟦Tom Reed⟧ April 17 2003, as before",
    ]);
}

#[test]
fn the_particles_of_a_name_go_with_it() {
    check(&[
        "заявитель ⟦Алиева Лейла Тофик кызы⟧, заказ 7",
        "пишет ⟦Эрик ван дер Линден⟧ из отдела закупок",
        "please call ⟦Lucia de la Torre⟧ today",
        "a refund for Mrs ⟦van den Bosch⟧",
        "⟦Анна Орлова⟧ фон поменяла",
    ]);
}

#[test]
fn a_word_of_one_letter_after_an_initial_is_no_initial() {
    check(&["напишите ⟦Ольге Д⟧. и ⟦Павлу С⟧.", "звонила ⟦Смирнова А⟧. с утра", "это ⟦смирнова а.и⟧ звонила"]);
}

#[test]
fn a_name_of_everyday_or_short_words_is_told_by_its_shape() {
    check(&[
        "сдал ⟦Ёж П.Н⟧., принял ⟦Борщ К. Л⟧.",
        "утвердил ⟦Г.С. Сыч⟧ вчера",
        "Приложение А.Б. не найдено",
        "продаю Шкаф Б.У. недорого",
        "请把合同发给⟦Ma Lin⟧和⟦Wu Qi⟧",
        "⟦Sun Jingyi⟧ is on the list",
        "we fly to Hong Kong with Sun Tan lotion",
        "@⟦Kevin Zhou⟧ please look",
        "1 ⟦WALKER/EMMA⟧ MRS",
        "use the READ/WRITE MS driver",
    ]);
}

#[test]
fn a_place_of_several_words_is_no_person() {
    check(&[
        "we fly to Santa Barbara next week",
        "Do you deliver to Rio de Janeiro?",
        "⟦Ann Parker⟧ lives in Ann Arbor",
        "tell Hong Kong",
    ]);
}

#[test]
fn a_place_s_name_is_a_person_s_where_a_field_or_a_cue_says_so() {
    assert!(is_name_in("customer", "last_name", &[], "San Juan"));
    check(&["last_name: ⟦Santa Cruz⟧", "my last name is ⟦Santa Cruz⟧", "Dear Mr ⟦Santa Cruz⟧, hello"]);
}

#[test]
fn a_capital_makes_a_name_of_a_common_word_where_one_is_expected() {
    check(&[
        "My name is ⟦Hope⟧ and I need help",
        "I am ⟦Will⟧",
        "my daughter ⟦Faith⟧ is ill",
        "Customer Will Pay On Delivery",
        "call May 5 instead",
    ]);
}

#[test]
fn a_first_name_that_closes_a_message_is_a_signature() {
    check(&["напомни про долг и подпиши ⟦марина⟧", "напомни про долг и подпиши письмо"]);
}

#[test]
fn whatever_is_stated_to_be_a_name_is_one() {
    check(&[
        "My name is ⟦Prudence Harrowgate⟧ and I moved.",
        "her maiden name is ⟦Lantern⟧",
        "The file name is Report.",
    ]);
}

#[test]
fn a_first_name_that_is_a_word_goes_with_its_surname() {
    check(&["⟦поля кузнецова⟧ 8 907 173 8462", "Send it to ⟦Verity Langford⟧.", "смс 9071738462 ⟦евлампий⟧ перезвони"]);
}

#[test]
fn a_full_name_of_everyday_words_is_found_in_lower_case() {
    check(&["it was ⟦brian wood⟧ who signed", "вчера заходил ⟦роман орлов⟧ с женой", "we saw a brown wood pigeon"]);
}

#[test]
fn a_full_name_of_rare_words_is_found_where_a_name_is_expected() {
    check(&[
        "update ⟦verity hollingsgate⟧ 415 555 0132",
        "please remind ⟦wulfric marchbanks⟧ about friday",
        "⟦hollingsgate verity⟧, v.h@example.org",
        "⟦VERITY HOLLINGSGATE⟧ mar 3 1971",
        "⟦will harris⟧ dob 3/4/71",
        "8 916 204 58 31 ⟦ермолай долгоносиков⟧, жду",
        "my name is ⟦will harris⟧ and i moved",
        "Ring 415 555 0132 when the parcel is packed, and make it out to ⟦Amity Hollingsgate⟧ please",
        "Get ⟦Will Frost⟧ on 415 555 0132",
        "⟦may ashton-reid⟧ here, any news",
        "наберите ⟦розу подкопаевскую⟧ после обеда",
        "will ⟦harris⟧ get the text on 415 555 0132",
        "a faulty thermostatt, ring 415 555 0132",
        "We stayed in San Mateo, phone 415 555 0132",
    ]);
    assert!(
        is_name_in("", "customer", &[], "Verity Hollingsgate") && !is_name_in("", "customer", &[], "Verity Trading")
    );
}

#[test]
fn a_first_name_that_is_a_word_is_found_where_only_a_name_fits() {
    check(&[
        "thank them and sign it ⟦hope⟧",
        "поздравь и подпиши ⟦любовь⟧",
        "⟦rose⟧ needs a call on 415 555 0132",
        "⟦вера⟧ просила перезвонить на 8 916 204 58 31",
        "смс 8 916 204 58 31 ⟦роман⟧ перезвони",
        "text 415 555 0132 bill me later",
        "ring 415 555 0132 sunday or pay by 415 555 0133 apple pay",
        "звоните 8 916 204 58 31 свет отключили",
        "hope needs no proof",
        "sign it today",
        "print and sign bill",
    ]);
}

#[test]
fn the_caption_of_a_detail_is_no_surname() {
    check(&["new lead ⟦harris⟧ addr 14 larch way", "new lead ⟦emma harris⟧ ph 415 555 0132"]);
}

#[test]
fn a_brand_or_a_town_is_told_by_its_company() {
    check(&[
        "I returned the Oliver sofa on Monday.",
        "did the parcel make it to Charlotte yet",
        "торт Наполеон так и не привезли",
        "Вчера Siemens поднял цены.",
    ]);
}

#[test]
fn a_russian_name_in_latin_letters_is_found_in_russian_text() {
    check(&[
        "заказ оформлен на ⟦Evlampiya Zhuravskaya⟧, проверьте",
        "передайте ⟦Glebu Erofeevu⟧ документы",
        "после обновления Internet Explorer не открывается",
    ]);
}

#[test]
fn a_lone_first_name_in_lower_case_is_found_if_it_is_nothing_else() {
    check(&["just ask for ⟦jennifer⟧ at the desk", "put ⟦kwame⟧ on the box", "just ask for help at the desk"]);
}

#[test]
fn a_month_after_its_day_and_a_place_paired_with_another_are_no_people() {
    check(&[
        "привезите 12 марта после обеда",
        "dostavka 12 marta posle obeda",
        "It is due on 30 June at noon.",
        "It was written by ⟦Peter Novak⟧, April 2003.",
        "Pick one of Apr, May, Jun, Jul.",
        "Поезда ходят между Москвой и Питером.",
    ]);
}

#[test]
fn a_field_makes_a_name_of_a_doubtful_word() {
    assert!(is_name_in("billing_details", "name", &[], "Hope Stone"));
    assert!(is_name_in("name", "formatted", &[], "Hope Stone"));
    assert!(is_name_in("", "borrower_name", &[], "Hope Stone"));
    assert!(is_name_in("", "投保人", &[], "高山"));
    assert!(is_name_in("", "last_name", &[], "Кисель") && is_name_in("", "billingLastName", &[], "Stone"));
    assert!(is_name_in("", "ФИО", &[], "шило ия") && is_name_in("", "姓名", &[], "高峰"));
    assert!(is_name_in("name", "first", &[], "Hope") && is_name_in("customer", "name", &[], "Вера"));
    assert!(is_name_in("", "name", &["id", "email"], "Rose") && is_name_in("user", "name", &[], "Daria_Kuznetsova"));
    assert!(!is_name_in("", "status", &[], "Stone") && !is_name_in("", "name", &[], "Stone"));
}

#[test]
fn the_names_of_things_and_placeholders_stay() {
    assert!(!is_name_in("product", "name", &[], "Виктория") && !is_name_in("", "city", &[], "Charlotte"));
    assert!(!is_name_in("", "name", &[], "get_weather") && !is_name_in("", "file_name", &[], "Report"));
    assert!(!is_name_in("", "last_name", &[], "unknown") && !is_name_in("", "фамилия", &[], "Введите значение"));
    assert!(!is_name_in("", "user", &[], "postgres") && !is_name_in("", "customer", &[], "Acme Trading Company"));
}

#[test]
fn fields_count_inside_text_too() {
    check(&[
        "id: 7\nlast_name: ⟦Stone⟧\nstatus: Open\n",
        "Фамилия: ⟦Кисель⟧\r\nСтатус: новый",
        "Имя: ⟦Глеб⟧\nФамилия: ⟦Борщ⟧",
        r#"{"surname":"⟦little⟧","colour":"white"} <lastName>⟦Rich⟧</lastName>"#,
        "level=info last_name=⟦Page⟧ first_name=⟦Hope⟧ msg=ok",
    ]);
}

#[test]
fn only_the_chosen_languages_are_read() {
    let passage = Passage::prose("I'm Daria Kuznetsova. Меня зовут Дарья Кузнецова. 我叫王建国。");
    for (language, name) in
        [(Language::En, "Daria Kuznetsova"), (Language::Ru, "Дарья Кузнецова"), (Language::Zh, "王建国")]
    {
        assert_eq!(found(&passage, &Settings { languages: vec![language], ..Settings::default() }), [name]);
    }
}

#[test]
fn a_higher_threshold_finds_fewer_names() {
    let passage = Passage::prose("Роман вышел. Меня зовут Дарья Кузнецова. Georgia is warm. 我叫王建国。");
    let counts = [0.0, 0.5, 1.0]
        .map(|name_threshold| found(&passage, &Settings { name_threshold, ..Settings::default() }).len());
    assert!(counts[0] > counts[1] && counts[1] >= 2 && counts[2] == 0, "{counts:?}");
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn names_come_in_order_and_apart_whatever_the_text(
        text in "(Иван|петров|Ann|O|name|фио|王|伟|斯|𠀀|·|[ ,.:'\"\n|-]|\\PC){0,40}",
        name in "(|name|last_name)",
    ) {
        let mut spans = Vec::new();
        find(&Passage::new(&text, Field { name: &name, ..Field::default() }), &Settings::default(), &mut spans);
        prop_assert!(spans.iter().all(|span| !slice(&text, span.range.clone()).is_empty()));
        prop_assert!(spans.windows(2).all(|pair| pair[0].range.end <= pair[1].range.start));
    }
}

#[test]
fn a_name_is_found_past_the_small_words_after_its_announcement() {
    check(&[
        "а фамилия у неё ⟦Мороз⟧, проверьте",
        "фамилия мужа ⟦Борщ⟧",
        "фамилия теперь — ⟦Лысых⟧",
        "имя у него ⟦Лев⟧",
        "his family name was ⟦Church⟧",
        "her maiden name used to be ⟦Bell⟧.",
        "фамилия у меня ⟦черных⟧",
        "фамилия у него ⟦король⟧",
        "фамилия у меня длинная",
        "фамилия у нас одна",
        "фамилия нужна для Сбербанка",
        "the file name was Church",
        "last name is now optional",
    ]);
}
