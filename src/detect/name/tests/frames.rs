use super::check;

#[test]
fn a_name_that_is_a_town_a_month_or_a_word_is_told_by_its_phrase() {
    check(&[
        "Hello, this is ⟦Savannah⟧.",
        "Good afternoon ⟦April⟧, is it ready?",
        "I have talked to ⟦Augusta⟧ twice",
        "Our son, ⟦Dallas⟧, is ten.",
        "She wrote \"Thank you, ⟦Max⟧\" (is ⟦Faith⟧ free?)",
        "Good evening ⟦June⟧ 🙏",
        "Give ⟦Pearl⟧ the keys.",
        "Is ⟦Faith⟧ around?",
        "Auntie ⟦Geneva⟧ pays.",
        "He goes by ⟦Houston⟧.",
        "Would ⟦Savannah⟧ approve it?",
        "⟦Faith⟧ can collect them at noon",
        "⟦Fields⟧ was on vacation then.",
        "The booking is under ⟦Houston⟧.",
        "С уважением,\n⟦Марта⟧",
        "⟦Лилия⟧ на связи",
        "⟦Розу⟧ добавь в группу",
        "⟦Лебедь⟧ на больничном",
    ]);
}

#[test]
fn the_same_words_stay_outside_such_a_phrase() {
    check(&[
        "Good morning, June 5 suits us.",
        "Is April available?",
        "We moved to Georgia, my sister said.",
        "Fields was empty.",
        "Did Jenkins call the hook in the build pipeline?",
        "The pods stopped talking to Cassandra.",
        "Hello, World!",
        "So here.",
        "Розы добавьте в букет",
        "Надежда на месте не стоит",
    ]);
}

#[test]
fn any_surname_goes_after_an_english_title() {
    check(&[
        "Mr. ⟦Kitchen⟧ has not paid.",
        "I saw Dr. ⟦Pool⟧ on Monday.",
        "Dear Mrs ⟦Early⟧,",
        "Thank you, Mr. Chairman.",
        "We all miss Street food.",
    ]);
}

#[test]
fn a_surname_before_a_comma_goes_in_any_item_of_a_list() {
    check(&[
        "1. ⟦Wood, Nancy⟧\n2) ⟦Bell, Peter⟧",
        "⟦Henderson, Nancy⟧ - room 4",
        "⟦Foster, Peter⟧ (Sales)",
        "Well, ⟦Peter⟧ - it is late",
    ]);
}

#[test]
fn a_common_name_that_a_program_has_too_is_a_person_s_where_a_person_stands() {
    check(&[
        "⟦Cassandra Jenkins⟧ wants to cancel.",
        "Hi ⟦Cassandra⟧, thanks for writing.",
        "⟦Jenkins⟧ is on leave until Monday.",
        "Mr. ⟦Swift⟧ has not paid.",
        "Refund ⟦Daniel Rust⟧ today.",
        "Refund ⟦Daniel Sen⟧ today.",
        "We store events in Cassandra.",
        "The Jenkins pipeline failed again.",
        "The app is written in Swift.",
    ]);
}

#[test]
fn a_usual_first_name_is_told_by_its_part_in_the_sentence() {
    check(&[
        "Well played, ⟦Max⟧!",
        "⟦Joy⟧, could you look?",
        "Could ⟦Gene⟧ drive?",
        "Sadly ⟦Penny⟧ left early",
        "Подождем, пока ⟦Аврора⟧ освободится",
        "Many thanks to ⟦Beverly⟧ for the cake.",
        "⟦Clifton⟧ is sick today.",
        "Ладно, ⟦Любовь⟧, перезвоню",
        "Вчера заходила ⟦Марта⟧",
        "Does Georgia have a sales tax?",
        "We met at the Charlotte office.",
        "Our hiring in Chester is done.",
        "Сорта капусты: Аврора, Слава, Подарок",
        "Живу на проспекте Мира",
        "Почему светит Луна? Это Израиль?",
    ]);
}
