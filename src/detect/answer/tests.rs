use super::*;
use crate::detect::{Detector, Language};

/// The answer with `⟦` and `⟧` around each value, and the labels.
fn mark(settings: &Settings, question: &str, answer: &str) -> (String, Vec<Label>) {
    let (detector, mut marked) = (Detector::new(settings.clone()).unwrap(), answer.replace(['⟦', '⟧'], ""));
    let passage = Passage::prose(&marked);
    let mut spans = detector.find(&passage);
    detector.add_answers(Question::at_end_of(question), &passage, &mut spans);
    for span in spans.iter().rev() {
        marked.insert(span.range.end, '⟧');
        marked.insert(span.range.start, '⟦');
    }
    (marked, spans.iter().map(|span| span.label).collect())
}

/// Each answer holds values of this label exactly where `⟦` and `⟧` stand.
fn assert_answers(label: Label, questions: &[&str], answers: &[&str]) {
    for (question, answer) in questions.iter().flat_map(|question| answers.iter().map(move |it| (question, it))) {
        let labels = vec![label; answer.matches('⟦').count()];
        assert_eq!(mark(&Settings::default(), question, answer), (answer.to_string(), labels), "{question}");
    }
}

#[test]
fn an_everyday_word_is_a_name_where_one_was_asked_for() {
    let questions = ["What's your last name?", "Thanks. WHOSE NAME is the booking in?", "Please tell me your name."];
    let answers = ["⟦Stone⟧", "⟦page⟧", "It's ⟦Long⟧.", "⟦Young⟧, thanks", "⟦hope white⟧", "\u{feff}⟦STONE⟧\r\n"];
    assert_answers(Label::NAME, &questions, &answers);
    assert_answers(Label::NAME, &questions, &["Mine is ⟦Day⟧", "The name is ⟦Best⟧", "⟦Day⟧ 88123", "Page 2"]);
    let questions = ["Как ваша фамилия?", "Назовите, пожалуйста, фамилию получателя.", "На чьё имя оформить?"];
    assert_answers(Label::NAME, &questions, &["⟦Мороз⟧", "⟦кисель⟧", "да, ⟦Белая⟧", "это ⟦Борщ⟧, спасибо"]);
    assert_answers(Label::NAME, &["请问您贵姓？", "請提供收件人的姓名。"], &["⟦王⟧", "是⟦陳⟧", "⟦查良⟧"]);
}

#[test]
fn talk_is_no_name() {
    let answers = [
        "Why?",
        "No",
        "cancel",
        "Refund",
        "I don't want to say",
        "I'm in Spain",
        "what colours are there, brown or white?",
        "Оператор",
        "не помню",
        "Отмена",
        "Вечером",
        "нужны краски, белая и зеленая",
        "谢谢",
        "马上",
        "查订单",
    ];
    assert_answers(Label::NAME, &["Your name, please?", "Как вас зовут?", "您的姓名？"], &answers);
}

#[test]
fn bare_numbers_are_what_was_asked_for() {
    let questions = ["What phone number is the order under?", "На какой телефон оформлен заказ?", "请留个电话"];
    let answers = ["⟦4155550132⟧", "it's ⟦5550132⟧ thanks", "да вот ⟦3432551122⟧", "I have order 88123456", "12"];
    assert_answers(Label::PHONE, &questions, &answers);
    assert_answers(Label::PASSPORT, &["Продиктуйте серию и номер паспорта"], &["⟦4509618274⟧"]);
    assert_answers(Label::SSN, &["I need your Social Security number."], &["⟦078051120⟧"]);
    assert_answers(Label::PASSWORD, &["What is the PIN code?"], &["⟦4821⟧", "no idea"]);
}

#[test]
fn the_items_of_an_address_are_found_alone() {
    assert_answers(Label::ADDRESS, &["And the ZIP code?"], &["⟦94107⟧", "it's ⟦94107-1234⟧", "⟦SW1A 1AA⟧", "no idea"]);
    assert_answers(
        Label::ADDRESS,
        &["Какая квартира?", "House number?"],
        &["⟦47⟧", "⟦47а⟧", "через 5 минут", "да 100%"],
    );
    let answers =
        ["⟦14 larch⟧", "⟦朝阳区建国路88⟧", "option 2", "give me 5 min", "2 more items", "пункт выдачи 12", "第2个"];
    assert_answers(Label::ADDRESS, &["What's your address?", "请提供收货地址"], &answers);
}

#[test]
fn a_late_or_bare_date_is_one_of_birth_where_that_was_asked_for() {
    let questions = ["When was she born?", "Укажите дату рождения ребёнка.", "Date of birth and order number?"];
    let answers = ["⟦03/04/2015⟧", "Sure, ⟦May 5, 2015⟧", "⟦071179⟧", "I ordered on 03/04/2015"];
    assert_answers(Label::DOB, &questions, &answers);
}

#[test]
fn a_password_is_one_piece_and_no_word() {
    let answers = ["⟦hunter2⟧", "It's ⟦Vq7$hm2!⟧", "⟦#kite,77⟧.", "forgot it", "забыл", "100%"];
    assert_answers(Label::PASSWORD, &["Please enter your password.", "Какой пароль?"], &answers);
}

#[test]
fn a_list_of_questions_takes_a_list_of_answers() {
    let question = "To go on, please provide:\r\n1. Full name\r\n2. Date of birth\r\n3. Phone";
    for answer in ["1. ⟦Hope Page⟧\r\n2. ⟦03/04/2015⟧\r\n3. ⟦4155550132⟧", "⟦hope page⟧, ⟦03/04/2015⟧ and ⟦4155550132⟧"]
    {
        let labels = vec![Label::NAME, Label::DOB, Label::PHONE];
        assert_eq!(mark(&Settings::default(), question, answer), (answer.to_owned(), labels));
    }
}

#[test]
fn what_is_only_mentioned_or_is_asked_for_beside_its_like_is_no_cue() {
    let questions = [
        "Your name, phone and address are updated. Anything else?",
        "What is the name of the branch?",
        "What's your e-mail address?",
        "Хотите заказать уборку квартиры?",
        "Your phone or the order number, please?",
        "Назовите номер заказа или телефон.",
        "Please give your date of birth and the delivery date.",
        "",
    ];
    assert_answers(Label::NAME, &questions, &["Stone", "4155550132", "14 larch", "03/04/2015", "2"]);
}

#[test]
fn a_clause_may_say_itself_what_its_value_is() {
    let phones = ["⟦4155550132⟧ is my phone", "Да, ⟦3432551122⟧ - мой номер.", "⟦3432551122⟧ это мой телефон, жду"];
    assert_answers(Label::PHONE, &[""], &phones);
    assert_answers(Label::PASSPORT, &[""], &["⟦4509618274⟧ это паспорт"]);
    assert_answers(Label::PASSWORD, &[""], &["⟦hunter2x⟧ is my password", "what is my password"]);
    assert_answers(Label::NAME, &[""], &["⟦Stone⟧ is my last name", "⟦Мороз⟧ это фамилия", "What is my name?"]);
    let places = [
        "my zip code is ⟦94107⟧.",
        "my zip is ⟦94107⟧ and I need a quote",
        "мой индекс ⟦440000⟧ когда доставка",
        "my billing zip ⟦60657⟧",
        "мой индекс ⟦390000⟧, спасибо",
        "⟦94107⟧ is my ZIP",
        "我的邮编是⟦100022⟧",
    ];
    assert_answers(Label::ADDRESS, &[""], &places);
    let others = ["88123456 это мой номер заказа", "в заказе 88123456 мой телефон", "my zip code is not 5 digits long"];
    assert_answers(Label::PHONE, &[""], &others);
}

#[test]
fn no_question_uncovers_a_value() {
    assert_answers(Label::PHONE, &["What is the order number?", "Назовите номер заказа"], &["⟦8 935 747 66 22⟧"]);
    assert_answers(Label::CARD, &["Your phone, please?"], &["⟦4276 3800 1234 5679⟧"]);
}

#[test]
fn the_settings_hold_for_answers() {
    for settings in [
        Settings { disabled: vec![Label::NAME], ..Settings::default() },
        Settings { allowlist: vec!["Stone".into()], ..Settings::default() },
        Settings { languages: vec![Language::Ru], ..Settings::default() },
    ] {
        assert_eq!(mark(&settings, "Your surname?", "Stone").0, "Stone");
    }
}

#[test]
fn a_request_for_a_change_gives_the_old_and_the_new_value() {
    let names =
        ["my surname has changed from ⟦Long⟧ to ⟦Page⟧.", "поменяйте фамилию дочери с ⟦Борщ⟧ на ⟦Шило⟧, спасибо"];
    assert_answers(Label::NAME, &[""], &names);
    assert_answers(Label::NAME, &[""], &["change the name on my booking to ⟦Page⟧", "change the name to Parser"]);
    let phones = ["Update my phone number from ⟦555-0132⟧ to ⟦555-0199⟧ please", "把電話從⟦62045831⟧換成⟦62045832⟧"];
    assert_answers(Label::PHONE, &[""], &phones);
    assert_answers(Label::PASSWORD, &[""], &["reset the PIN from ⟦1987⟧ to ⟦7891⟧", "пин смените на ⟦7891⟧"]);
    let places = ["индекс исправьте на ⟦390000⟧", "correct the apt from ⟦4B⟧ to ⟦5C⟧", "我的邮编改为⟦100022⟧了"];
    assert_answers(Label::ADDRESS, &[""], &places);
}

#[test]
fn a_change_of_something_else_gives_none() {
    let others = [
        "change the last name to blank",
        "Change the last name to Upper Case",
        "исправьте фамилию на сайте",
        "change the zip to 5 digits",
        "change the birthday party to 03/13/2026",
        "fix the phone link on line 1234567 to 2345678",
        "поменять телефон на модель 1234567",
        "Change the plan. The PIN goes to 1234",
    ];
    assert_answers(Label::NAME, &[""], &others);
}

#[test]
fn a_value_that_corrects_or_joins_another_is_one_too() {
    let dates = [
        "дата рождения не ⟦07.11.1979⟧, а ⟦08.11.1979⟧",
        "родилась ⟦7 ноября 1979⟧ года, а не ⟦8 ноября 1979⟧ года",
        "DOB is ⟦November 7, 1979⟧, not ⟦November 8, 1979⟧.",
        "change my DOB from ⟦11/07/1979⟧ to ⟦11/08/1979⟧",
        "their birthdays are ⟦3/2/2015⟧ and ⟦7/4/2018⟧ and ⟦1/9/2020⟧",
        "生日是⟦1979-11-07⟧还是⟦1979-11-08⟧？",
        "Wrong DOB: ⟦11/07/1979⟧. Correct: ⟦11/08/1979⟧",
        "у вас дата рождения ⟦07.11.1979⟧, а в паспорте ⟦08.11.1979⟧",
        "my DOB is ⟦11/07/1979⟧ and my wife's is ⟦7/4/2010⟧",
        "我的生日是⟦1979年11月7日⟧，我女儿的是⟦2015年7月4日⟧",
        "добавьте в полис жену, ⟦04.07.1988⟧",
        "I was born ⟦11/07/1979⟧, my son ⟦1/9/2024⟧",
        "Дата рождения ⟦07.11.1979⟧. Нужно 15.01.2026",
        "мама 04.07.2005 купила квартиру",
        "dob: ⟦1979-11-07⟧ -> ⟦1979-11-08⟧",
    ];
    assert_answers(Label::DOB, &[""], &dates);
    let phones = ["мой телефон ⟦2045831⟧, жены ⟦204-58-32⟧", "мой телефон ⟦2045831⟧, а новый 20458320 заказ"];
    assert_answers(Label::PHONE, &[""], &phones);
    assert_answers(Label::SSN, &[""], &["SSN ⟦078051120⟧ and hers is ⟦219099999⟧"]);
    let list = "1) ⟦Лапшин Олег⟧ ⟦07.11.1979⟧\r\n2) ⟦Лапшина Ксения⟧ ⟦04.07.2018⟧";
    assert_eq!(mark(&Settings::default(), "", list).0, list);
    assert_answers(Label::PASSWORD, &[""], &["пин ⟦1987⟧ или ⟦7891⟧", "CVV ⟦314⟧ or ⟦341⟧", "PIN ⟦1987⟧ and 200 more"]);
    let others =
        ["др ⟦07.11.1979⟧, а 01.02.2025 был заказ", "DOB ⟦11/07/1979⟧ to 02/01/2025", "DOB ⟦11/07/1979⟧, 02/01/2025"];
    assert_answers(Label::DOB, &[""], &others);
}
