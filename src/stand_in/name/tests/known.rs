//! Where a known name is found again, and where it is only a word.

use super::*;

#[test]
fn a_known_name_that_is_a_word_is_found_where_nothing_has_a_capital() {
    let mut chat = Chat::with(&["Mark Ellison", "Вера Лозовая"]);
    for (text, is_name) in [
        ("leave it for mark at the desk", true),
        ("оставьте только вера без фамилии", true),
        ("please mark order 5 as paid", false),
        ("нужна вера в успех", false),
        ("Нужна вера и терпение", false),
    ] {
        assert_eq!(chat.mask(text) != text, is_name, "{text}");
    }
}

#[test]
fn a_known_person_is_found_in_every_form() {
    let chat = Chat::with(&["Алёна Игоревна Щукина", "Peter O'Hara", "欧阳志远"]);
    for name in [
        "щукиной алене",
        "АЛЕНУ ИГОРЕВНУ",
        "Щyкинa",
        "Alyona Schukina",
        "Щукиным",
        "А. И. Щукиной",
        "Алёна Щуикна",
        "peter",
        "O'Hara",
        "欧阳志远",
        "志远",
    ] {
        assert_eq!(chat.0.known(&format!("— {name}, да")), [name]);
    }
    assert_eq!(chat.0.known("Peter's"), ["Peter"]);
    assert_eq!(chat.0.known("欧阳先生 щукинский Peterson"), ["欧阳"]);
}

#[test]
fn a_pair_counts_only_where_it_applies() {
    let chat = Chat::with(&["Щукина", "Тарасюк", "王伟"]);
    let found = chat.0.kind.find_values(&Passage::prose("Щукина, Тарасюк, 王伟"), &|id| id == 1);
    assert_eq!(found, [(14..28, Label::NAME)]);
}

#[test]
fn a_syllable_of_a_name_does_not_take_the_first_word_of_a_sentence() {
    let chat = Chat::with(&["Vo Thi My Linh", "Tran Van An"]);
    assert_eq!(chat.0.known("My order is late. An error came up."), [""; 0]);
    assert_eq!(chat.0.known("An, please ask My about it"), ["An", "My"]);
}

#[test]
fn a_name_that_is_a_word_swallows_neither_prose_nor_code() {
    let chat = Chat::with(&["Вера Мороз", "Will Brown", "Mark Green"]);
    for text in [
        "Вера в успех, вера и надежда; на улице мороз",
        "Will you mark it? Will there be a fee? It will turn green. Mark the brown one.",
        "struct Mark { will: Will }\nlet mark = Mark::new(Color::Green);\nenum Color {\n    Brown,\n}",
        "use paint::{Blue, Green, Red};",
        "if isinstance(item, Mark):\n    pass",
        "fn mark_all(marks: Vec<Mark>) -> Mark {",
    ] {
        assert_eq!(chat.0.known(text), [""; 0]);
    }
    assert_eq!(chat.0.known("Вера, передайте Вере: вера мороз звонила"), ["Вера", "Вере", "вера мороз"]);
    assert_eq!(chat.0.known("(0.001) SELECT 1; args=('Mark', '%Brown%'); alias=default"), ["Mark", "Brown"]);
    assert_eq!(chat.0.known("Mark's order went to will brown. Ask Will."), ["Mark", "will brown", "Will"]);
}

#[test]
fn a_known_name_is_no_contraction_and_no_month_of_a_date() {
    let chat = Chat::with(&["Don Hall", "April Love", "Haven Marsh"]);
    for text in
        ["I don't know. Don’t call, we haven't paid", "due on April 2, or April 3rd", "April 2, 2026, or April 2027"]
    {
        assert_eq!(chat.0.known(text), [""; 0], "{text}");
    }
    assert_eq!(chat.0.known("Don's bill: give April 2 tickets, April 415-555-0132"), ["Don", "April", "April"]);
}

#[test]
fn a_known_name_that_is_a_word_counts_across_marks_in_a_cell_and_after_a_title() {
    let chat = Chat::with(&["Helen Brown", "Hope Stone"]);
    assert_eq!(chat.0.known("BROWN, HELEN"), ["BROWN", "HELEN"]);
    for text in ["12|stone|hope|paid", "stone_hope_2024.pdf", "\"stone\", \"hope\""] {
        assert_eq!(chat.0.known(text), ["stone", "hope"], "{text}");
    }
    for text in ["| 12 | Stone | paid |", "12\tStone\n", "<td>Stone</td>", "Close the Stone account"] {
        assert_eq!(chat.0.known(text), ["Stone"], "{text}");
    }
    assert_eq!(chat.0.known("MS STONE, or H STONE. thanks hope!"), ["STONE", "STONE", "hope"]);
    for text in [
        "a brown, stone wall",
        "Set in stone. hope so",
        "Hi, hope all is well",
        "Vec<Stone>",
        "A STONE WALL",
        "the Stone class",
        "took 20 ms, hope that is fine",
    ] {
        assert_eq!(chat.0.known(text), [""; 0], "{text}");
    }
}

#[test]
fn a_known_name_stays_where_it_is_a_month() {
    let chat = Chat::with(&["April Love", "June Hall", "Марта Лапина"]);
    for text in [
        "Book it for April 5 at noon, or any day in June.",
        "April 5",
        "Next June, mid-April, the end of June or the 5th of April",
        "for 5 June, or from April to June",
        "Where is the June invoice?",
        "С 8 Марта!",
    ] {
        assert_eq!(chat.0.known(text), [""; 0], "{text}");
    }
    for text in [
        "Loop in April",
        "send April 20",
        "table 12 April",
        "a table for April 2 adults",
        "they signed in April",
        "in April's name",
        "April and Tom",
        "ask for April",
    ] {
        assert_eq!(chat.0.known(text), ["April"], "{text}");
    }
}

#[test]
fn a_known_name_stays_where_it_is_a_place() {
    let chat = Chat::with(&["Austin Jackson", "Georgia York", "Владимир Гагарин"]);
    for text in [
        "The weather in Austin, and a hotel in New York",
        "flights from Austin to Denver",
        "Ship it to Jackson, MS or to Atlanta, Georgia",
        "city: Jackson",
        "Доставка во Владимир, я из Владимира",
        "на проспекте Гагарина",
    ] {
        assert_eq!(chat.0.known(text), [""; 0], "{text}");
    }
    for text in ["Give it to Jackson, OK?", "Jackson, MD", "I believe in Jackson", "the Jackson order"] {
        assert_eq!(chat.0.known(text), ["Jackson"], "{text}");
    }
    for text in ["Я в городе. Владимир звонил", "на улице Гагарин ждет", "Из Владимира плохой повар"]
    {
        assert_eq!(chat.0.known(text).len(), 1, "{text}");
    }
    assert_eq!(chat.0.known("Не дозвонился до Владимира. Г. Гагарин тоже молчит").len(), 2);
}

#[test]
fn a_list_of_known_names_is_found_in_pieces_that_can_be_cast() {
    let mut chat = Chat::with(&["Олег Громов"]);
    let shown = chat.show("Олег Громов") + " ";
    assert_eq!(chat.mask(&"Олег Громов ".repeat(40)), shown.repeat(40));
}

#[test]
fn a_short_name_or_a_lone_one_swallows_no_variable_and_no_module() {
    let mut chat = Chat::with(&["Val Kerrigan", "Thompson"]);
    let code = "let val = nfa::thompson::build();";
    assert_eq!(chat.mask(code), code);
    assert_eq!(chat.0.known("ask val about /home/thompson"), ["val", "thompson"]);
}

#[test]
fn an_unlisted_word_met_alone_is_a_name_in_prose_and_not_in_code() {
    let mut chat = Chat::with(&["Frobnulize"]);
    let code = "use frobnulize::Frobnulize; fn frobnulize_all() {}";
    assert_eq!(chat.mask(code), code);
    assert!(!chat.mask("ask frobnulize about it").contains("frobnulize"));
}

#[test]
fn a_login_is_nobody_s_if_it_is_a_word_or_would_stand_for_two_people() {
    let mut chat = Chat::stored(&[
        ("part given m en:pat", "en:alaric"),
        ("part given m en:tom", "en:ansel"),
        ("part surname m en-s:rice", "en-s:thackeray"),
        ("person given:p surname:r", "en:alaric en-s:thackeray"),
        ("person given:t surname:r", "en:ansel en-s:thackeray"),
    ]);
    assert_eq!(chat.mask("patrice tomrice"), "patrice anselthackeray");
    assert_eq!(chat.0.restore("athackeray alaricthackeray"), "athackeray patrice");
}

#[test]
fn a_login_is_known_in_any_transliteration() {
    let chat = Chat::with(&["Юлия Щукина", "Dmitry Kharitonov"]);
    let logins = ["yuliashchukina", "JuliaSchukina", "shchukinaiuliia", "jshchukina", "dmitriiharitonov"];
    assert_eq!(chat.0.known(&logins.map(|login| format!("/home/{login}")).join(" ")), logins);
    assert_eq!(chat.0.known("juliashchukinova dmitrypetrov"), [""; 0]);
}

#[test]
fn the_letters_of_a_caption_are_no_initials_of_a_known_person() {
    let chat = Chat::with(&["Щукин Игорь Олегович"]);
    assert_eq!(chat.0.known("Ф.И.О. Щукин; И.О. Щукин"), ["Щукин", "И.О. Щукин"]);
}

#[test]
fn a_surname_that_loses_a_vowel_is_one_in_every_case() {
    for (typed, nominative) in
        [("Ивану Кравцу", "Кравец"), ("Олегом Стрельцом", "Стрелец"), ("Глеба Соловья", "Соловей")]
    {
        let mut chat = Chat::with(&[typed]);
        let surname = chat.parts().pop().unwrap();
        assert_eq!(chat.0.restore(&surname.shown.form(0)), nominative.to_lowercase());
        assert_eq!(chat.mask(nominative).to_lowercase(), surname.shown.form(0));
    }
    assert_eq!(Chat::with(&["Тронца Иван Павлович"]).parts()[0].real.form(0), "тронца");
    let chat = Chat::stored(&[("part surname m hush:кравец", "hush:зборовец")]);
    assert_eq!(chat.0.restore("Зборовцу, Зборовецу и Зборовцом"), "Кравцу, Кравцу и Кравцем");
}

#[test]
fn a_stressed_ending_and_a_woman_s_dative_give_the_right_nominative() {
    for (typed, given) in
        [("Ильёй Красовским", "илья"), ("Сторожом Александром", "александр"), ("Евгении Крутько", "евгения")]
    {
        let parts = Chat::with(&[typed]).parts();
        assert!(parts.iter().any(|part| part.real.form(0) == given), "{typed}");
    }
}

#[test]
fn a_known_name_that_is_a_rare_word_counts_in_any_case_in_a_hasty_message() {
    let mut chat = Chat::with(&["Виктория Хвостова", "Вера Лоскутова"]);
    for word in ["хвостовой", "лоскутовым", "виктории"] {
        assert!(!chat.mask(&format!("передай {word} заказ")).contains(word), "{word}");
    }
    assert!(!chat.mask("запиши хвостовой в карточку").contains("хвостовой"));
    assert_eq!(chat.mask("не теряю веру в успех"), "не теряю веру в успех");
}

#[test]
fn a_name_that_was_read_as_a_man_s_returns_when_the_model_declines_it_as_a_woman_s() {
    let mut chat = Chat::with(&[]);
    let shown = chat.show("Дамира Теплякова");
    let declined: Vec<_> = shown.split(' ').map(|word| format!("{}ой", word.strip_suffix('а').unwrap())).collect();
    assert_eq!(chat.0.restore(&declined.join(" ")), "Дамирой Тепляковой");
}

#[test]
fn a_surname_that_is_an_adjective_declines_as_one() {
    for (typed, genitive) in [("Анастасия Хорунжая", "хорунжей"), ("Левая Анна Викторовна", "левой")]
    {
        assert!(Chat::with(&[typed]).parts().iter().any(|part| part.real.form(7) == genitive), "{typed}");
    }
}

#[test]
fn two_initials_with_no_dots_come_back_after_their_surname() {
    let mut chat = super::family();
    assert_eq!(
        chat.0.restore("Друбецкой АГ, Друбецкая_АГ, Друбецкая РФ, АГ"),
        "Вишневской МП, Вишневская_МП, Вишневская РФ, АГ"
    );
    assert_eq!(chat.undecided("для Друбецкой АГ"), "АГ");
    // The same letters in input must not come back as hers.
    assert!(!chat.mask("Вишневская АГ").ends_with("АГ"));
}

#[test]
fn a_known_name_is_found_among_the_parts_of_a_word() {
    let chat = Chat::with(&["Helen Okonjo", "Дарья Кузнецова", "Mark Page"]);
    for (text, names) in [
        ("ДоговорКузнецовой.docx", &["Кузнецовой"][..]),
        ("KuznetcovaPC", &["Kuznetcova"]),
        ("getHelenOkonjoOrders", &["Helen", "Okonjo"]),
        ("OkonjoInvoice.pdf", &["Okonjo"]),
        ("OkonjoParser.java", &[]),
        ("PageSize.pdf", &[]),
    ] {
        assert_eq!(chat.0.known(text), names, "{text}");
    }
}

#[test]
fn a_chinese_name_is_known_as_one_word_in_pinyin() {
    let chat = Chat::with(&["王建国", "李宁"]);
    let found = chat.0.known("wangjianguo, JianguoWang, WANGJIANGUO, lining, wangjianguos");
    assert_eq!(found, ["wangjianguo", "JianguoWang", "WANGJIANGUO"]);
}

#[test]
fn a_diminutive_that_is_first_met_declined_is_one_person_of_its_own_gender() {
    for (declined, name, gender) in [
        ("Коле", "Коля", Gender::Male),
        ("Мишу", "Миша", Gender::Male),
        ("Пашей", "Паша", Gender::Male),
        ("Лёвы", "Лёва", Gender::Male),
        ("Васи", "Вася", Gender::Male),
        ("Кати", "Катя", Gender::Female),
        ("Оле", "Оля", Gender::Female),
        ("Аней", "Аня", Gender::Female),
    ] {
        let parts = Chat::with(&[declined, name]).parts();
        let people: Vec<_> = parts.iter().map(|part| (part.role, part.gender, part.real.form(0))).collect();
        assert_eq!(people, [(Role::Given, gender, name.to_lowercase())], "{declined}");
    }
}
