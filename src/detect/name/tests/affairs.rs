use super::check;

#[test]
fn a_rare_name_is_told_by_the_affairs_that_it_takes_part_in() {
    check(&[
        "⟦Naundorf⟧ is on leave until March",
        "Move ⟦Tranchitella⟧'s appointment to Friday",
        "Our new hire ⟦Pouzet⟧ starts Monday",
        "Thank ⟦Ghedini⟧ for the help",
        "Tell ⟦Stone⟧ the meeting moved",
        "⟦Bouthors⟧ lost his badge",
        "⟦Paumard⟧, can you take this one?",
        "⟦Basil⟧ is on leave until March",
        "loop in ⟦nigel⟧ from legal",
        "Wish ⟦Chris Boot⟧ a happy birthday",
        "the ⟦Gilmartin⟧ family arrives Friday",
    ]);
}

#[test]
fn a_firm_a_place_and_a_program_in_such_affairs_stay() {
    check(&[
        "I have an interview at Vantiqo on Monday",
        "I booked a flight to Ljubljana for my mother",
        "My doctor prescribed Eliquis",
        "Rich works with Linux",
        "Please thank Accounting for the quick turnaround",
        "My manager wants Kamoso on the cluster",
        "агентство Garsdale сообщило и получило премию",
    ]);
}

#[test]
fn a_first_name_that_a_town_bears_is_a_person_s_unless_somebody_travels() {
    check(&["I handed the keys to ⟦Sebastian⟧ yesterday", "⟦Sebastian⟧ has been with us for ten years"]);
    check(&["when does the train get to Sebastian", "we have a store in Sebastian"]);
}

#[test]
fn a_preposition_that_belongs_to_its_verb_places_nothing() {
    check(&[
        "Loop in ⟦David⟧ from legal",
        "Bring in ⟦Sarah⟧ when you're ready",
        "On behalf of ⟦Senkovych⟧, I complain",
    ]);
    check(&["Can I pay by check in Paris?"]);
}

#[test]
fn a_russian_name_that_opens_a_sentence_is_told_by_its_verb_or_by_being_called() {
    check(&[
        "⟦Лавров⟧ забыл пароль",
        "⟦Голополосов⟧ опять не вышел",
        "⟦Роман⟧ в отпуске до понедельника",
        "⟦Самойловой⟧ нужно продлить полис",
        "⟦Максим⟧, вы тут?",
        "⟦Вельмакин⟧, посмотрите пожалуйста",
    ]);
    check(&["Заказов оформил много", "Нурофен купил вчера", "Мурманск, вы там живы?", "Ребята, вы тут?"]);
}

#[test]
fn a_russian_name_is_told_by_the_noun_for_a_person_before_it() {
    check(&["водитель ⟦Рустам⟧, машина Киа", "мастер ⟦Лев⟧ не пришёл", "прораб ⟦Голополосов⟧ на объекте"]);
    check(&["оператор Билайн не отвечает", "боевики Аль-Каиды отступили"]);
}

#[test]
fn a_language_takes_no_part_in_affairs() {
    check(&[
        "My manager wants English labels",
        "the agent promised French subtitles",
        "My manager wants ⟦Ann English⟧ here",
        "ask Mr. ⟦English⟧ about it",
    ]);
}
