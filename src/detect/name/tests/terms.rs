//! Diagnoses, drugs and places that are named after people, and the people who stand where they could.

use super::*;

#[test]
fn a_diagnosis_stays() {
    check(&[
        "She was told it is Felty's syndrome, not Reiter's disease",
        "A Salter-Harris type II fracture, and von Willebrand factor is low",
        "My son has Denys-Drash syndrome and needs a Foley catheter",
        "Diagnosis: Merkel cell carcinoma",
        "My father has Parkinson's and needs a refill",
        "Patient has Graves', on methimazole",
        "Cushing's was ruled out",
        "У дедушки Альцгеймер, а у внука синдром Ангельмана",
        "Мазь Вишневского и раствор Люголя есть в наличии?",
        "他得了阿尔茨海默，孩子确诊了唐氏综合征",
    ]);
}

#[test]
fn a_patient_beside_an_illness_is_hidden() {
    check(&[
        "⟦Smith⟧'s fracture is healing",
        "⟦Thompson⟧ surgery is on Monday",
        "Mrs ⟦Felty⟧'s syndrome is worse",
        "⟦Marcus Gunn⟧ called about his results",
        "⟦Parkinson⟧'s order is late",
        "⟦Barrett⟧'s medication is ready",
        "⟦Wilson-Moore⟧ called today",
        "⟦Miller-Fisher⟧ called today",
        "Can ⟦Harris⟧ type this up?",
        "синдром ⟦Лапину⟧ не подтвердили",
        "операция ⟦Маркова⟧ назначена на среду",
        "给⟦王芳⟧酮康唑",
    ]);
}

#[test]
fn a_drug_stays() {
    check(&[
        "Darifenacin gives me headaches",
        "I am allergic to Atovaquone",
        "吃了布洛芬和阿奇霉素，还要用沙丁胺醇吗",
        "头孢克洛能报销吗",
        "Thanks, ⟦Salahidine⟧!",
        "I am allergic to ⟦Adaeze⟧'s cat",
    ]);
}

#[test]
fn a_chain_s_possessive_stays_where_it_owns_nothing() {
    check(&[
        "I bought it at Lowe's, not Kohl's",
        "Order from Papa John's or Wendy's",
        "⟦Wendy⟧'s in the hospital",
        "That bag is ⟦Wendy⟧'s.",
        "Send it to ⟦Wendy⟧'s office",
    ]);
}

#[test]
fn an_airport_an_institution_and_a_feast_stay() {
    check(&[
        "I land at Harry Reid International Airport on Friday",
        "Book a car from John F. Kennedy International Airport to the hotel",
        "She teaches at Thomas Jefferson High School",
        "He was taken to Henry Ford Hospital",
        "Are you open on Saint Joseph's Day?",
        "Билеты в театр Вахтангова на субботу",
    ]);
}

#[test]
fn a_person_beside_a_place_is_hidden() {
    check(&[
        "Pick up ⟦John Smith⟧ Heathrow Airport 5pm",
        "Message from ⟦Jane Doe⟧ Lincoln High School",
        "Send it to ⟦John Smith⟧ Hospital Administrator",
        "Check in ⟦Sarah Connor⟧ Mercy Hospital room 4",
        "⟦Susan Saint James⟧ called",
    ]);
}

#[test]
fn a_town_on_a_journey_stays() {
    check(&[
        "We land in Bari at noon",
        "Is there a flight from Napoli to O'Hare?",
        "How far is Paris from here?",
        "Do you ship to Lyon?",
        "Change my flight to Valencia",
        "Barcelona to Chicago, two tickets",
        "I am visiting Belo Horizonte next week",
        "Directions to Santa Paula, and then to Holly Springs",
        "Нужен билет до Глазова на пятницу",
        "Найди отель в Нарьян-Маре",
        "我想订去梅里达的机票",
        "帮我查一下勒克瑙的天气",
        "从雅各布阿巴德飞北京多少钱",
    ]);
}

#[test]
fn a_person_where_a_town_could_stand_is_hidden() {
    check(&[
        "I'm flying to ⟦Sarah⟧ tomorrow",
        "I'm flying to ⟦Priya⟧'s wedding",
        "The package arrived at ⟦Priya Raman⟧ yesterday",
        "Transfer the flight from ⟦Gutierrez⟧ to ⟦Kowalski⟧",
        "I sent the tickets to ⟦Victoria⟧",
        "Talk to ⟦Messina⟧ about it",
        "Please ship to ⟦Tolu Okonjo⟧",
        "Message at 9 AM from ⟦Oyelaran Adebimpe⟧",
        "Email from ⟦Benito Juárez⟧",
        "⟦Paris Jackson⟧ called",
        "живу в Твери ⟦Анна Лапина⟧",
        "доставка до ⟦Ерофеевой⟧ задерживается",
        "去⟦约翰⟧家",
        "我去联系⟦迈克尔⟧",
        "明天飞上海⟦邬思远⟧的机票",
    ]);
}

#[test]
fn words_of_travel_and_of_goods_spare_no_name_in_another_script() {
    let frames = [
        "I am flying to {} tomorrow",
        "Got the flights from {}",
        "We land in {} at noon",
        "I am allergic to {}",
        "{} 100 mg, please",
        "Нужен билет до {} на пятницу",
        "купил в {}",
    ];
    let marked = frames.iter().flat_map(|frame| ["⟦王建国⟧", "⟦刘芳⟧"].map(|name| frame.replace("{}", name)));
    check(&marked.collect::<Vec<_>>().iter().map(String::as_str).collect::<Vec<_>>());
    check(&["I am flying to ⟦Кузнецова⟧ tomorrow", "We land in ⟦Bari Кузнецова⟧", "Нужен билет до ⟦Helen Marsh⟧"]);
}

proptest! {
    #![proptest_config(seeded(256))]

    /// These rules look far back and ahead, so they must bear a name at either end of a text.
    #[test]
    fn words_of_travel_and_medicine_may_stand_anywhere(
        words in proptest::collection::vec(proptest::sample::select(&WORDS[..]), 1..7),
    ) {
        let words = words.concat();
        for text in [format!("{words}\nMy name is Helen Marsh"), format!("My name is Helen Marsh.\n{words}")] {
            prop_assert!(found(&Passage::prose(&text), &Settings::default()).contains(&"Helen Marsh".to_owned()), "{text}");
        }
    }
}

const WORDS: [&str; 20] = [
    "Paris ",
    "Kowalski ",
    "Parkinson",
    "'s ",
    "-",
    "to ",
    "from ",
    "flight ",
    "Airport ",
    "Saint ",
    "St. ",
    "syndrome ",
    "far is ",
    "Глазова ",
    "билет ",
    "до ",
    "去",
    "梅里达",
    "氏",
    "的天气",
];
