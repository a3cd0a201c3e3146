//! The names of fields and keys, in their less usual forms.

use super::{check, is_name_in};

#[test]
fn a_field_s_name_may_say_which_form_or_whose_name_it_holds() {
    for name in ["surname_en", "lastNameOld", "Last name (required)", "Фамилия (латиницей)", "Фамилия супруги"]
    {
        assert!(is_name_in("", name, &[], "Long"), "{name}");
    }
    for name in ["surname_format", "Фамилия обязательна", "Type (new)"] {
        assert!(!is_name_in("", name, &[], "Long"), "{name}");
    }
}

#[test]
fn a_short_name_is_a_cue_only_in_its_company() {
    assert!(is_name_in("", "sn", &["cn", "sn"], "Stone") && !is_name_in("", "sn", &["model", "sn"], "Stone"));
    assert!(is_name_in("from", "name", &[], "Olive Green") && !is_name_in("", "name", &[], "Olive Green"));
}

#[test]
fn two_everyday_words_are_a_name_where_the_field_says_so() {
    assert!(is_name_in("", "name_on_card", &[], "Hope Long") && is_name_in("", "approved_by", &[], "Grace Day"));
    assert!(is_name_in("", "receiver_name", &[], "高明") && !is_name_in("", "customer", &[], "黄金"));
}

#[test]
fn a_pair_is_read_as_programs_print_it() {
    check(&[
        "{FirstName:⟦Hope⟧ LastName:⟦Long⟧ Age:41} {FullName:⟦Will Page⟧ Age:4} {ID:1 LastName:⟦Day⟧}",
        "Array ( [last_name] => ⟦Page⟧ [age] => 41 )",
        "Sum=100|LastName=⟦Кот⟧|FirstName=⟦Вера⟧|Purpose=Вода",
        "C=RU, SN=⟦Заяц⟧, O=Ромашка",
        "ATTENDEE;CN=⟦Hope Stone⟧;RSVP=TRUE",
        "CN=Users,CN=Builtin,CN=localhost,CN=Domain Admins,SN=ABCDEF",
    ]);
}

#[test]
fn a_caption_may_have_a_note() {
    check(&["Last name (as in passport): ⟦Long⟧", "Фамилия ребёнка: ⟦Кот⟧", "Фамилия неизвестна: Ждём"]);
}

#[test]
fn a_string_that_code_compares_with_a_part_of_a_name_is_one() {
    check(&[
        r#"customer.setLastName("⟦Page⟧");"#,
        r#"rows[rows["surname"] == "⟦Long⟧"]"#,
        "WHERE last_name ILIKE '%⟦page⟧%' OR lower(first_name) = '⟦hope⟧'",
        "WHERE last_name IN ('⟦Page⟧', '⟦Banks⟧') AND state IN ('Long')",
        "crm find --last-name=⟦Page⟧ --limit 5",
    ]);
    check(&[r#"assert last_name == "x""#, r#"if name == "Page":"#, r#"table.last_name("Long")"#]);
}

#[test]
fn a_chinese_value_ends_before_the_next_caption() {
    check(&["户名：⟦高山⟧ 开户行：招商银行"]);
}

#[test]
fn an_identifier_in_a_person_s_field_is_no_name() {
    assert!(!is_name_in("", "memberName", &[], "VolumeId") && is_name_in("", "memberName", &[], "HelenMarsh"));
}

#[test]
fn a_caption_announces_a_list_of_people() {
    check(&[
        "Attendees: ⟦Priya⟧, ⟦Okonjo⟧, ⟦Wei⟧ and ⟦Ronith⟧\nAgenda: Budget",
        "**Present:** ⟦Helen Marsh⟧, ⟦Okonjo⟧, Marketing, QA",
        "参会人员：⟦王建国⟧、⟦汪丹⟧、市场部",
        "Participants: Engineering, Design, Zendesk",
        "Participants: Germany, France, Spain",
        "Attendees: ⟦Anna Smith⟧ from Acme, ⟦Okonjo⟧ too",
        "Guests: two adults and a dog",
    ]);
}

#[test]
fn an_unquoted_name_counts_in_any_letter_case_outside_code() {
    check(&[
        "INFO saved id=7 first_name=⟦TOLU⟧ last_name=⟦BISHOP⟧ ok=true",
        "GET /people?last_name=⟦okonjo⟧&page=2",
        "<LastName>⟦bishop⟧</LastName>",
        "Last name: ⟦bishop⟧",
        "Last name.....: ⟦Young⟧\nsurname -> ⟦Price⟧",
        "User(first_name=first, last_name=lname)",
        "last_name=hash first_name=mask sort=last_name",
        "import os\nimport re\n\ndef make(bishop):\n    return User(last_name=bishop)\n",
    ]);
}

#[test]
fn a_word_that_only_ends_as_a_person_s_does_is_no_cue() {
    for field in ["placeholder", "webDriver", "remember", "Производитель", "placeholder_name"] {
        assert!(!super::is_cue(field), "{field}");
    }
    assert!(["policyholder", "grandparent", "homeOwner", "соавтор", "водитель"].into_iter().all(super::is_cue));
}

#[test]
fn a_program_is_no_client() {
    assert!(!is_name_in("", "client", &[], "Redis") && !is_name_in("", "sender", &[], "Twilio"));
    assert!(is_name_in("", "client", &[], "Haskell") && is_name_in("", "last_name", &[], "Redis"));
    check(&[
        "def save(\n    cache_client: Redis,\n    client: Kafka,\n    db_client: \"Prisma\",\n):\n    x = run()\n",
    ]);
    check(&["client: ⟦Kafka⟧, paid", "let a = load();\nlet b = Task {\n    owner: ⟦Olivia⟧,\n};"]);
}

#[test]
fn the_next_field_s_caption_is_no_surname() {
    check(&[
        "Clerk: ⟦Sarah⟧\nBranch: 4\nRep: ⟦Emma⟧\r\nPrice (USD): 5\nHost: ⟦Helen⟧\nFloor number: 2",
        "Rep: ⟦Emma⟧ | Price: 5 | Host: ⟦Olivia⟧ | Room type: Double",
        "Менеджер - ⟦Ирина⟧\nКасса - 3",
        "Кассир: ⟦Мария⟧\nКасса №3\nКурьер: ⟦Иван⟧\nБанк: ВТБ",
        "это ⟦Максим⟧\nСклад: Коледино",
    ]);
    check(&["Name: ⟦Sarah⟧\n⟦Ward⟧\nFloor: 4", "Name: ⟦Sarah⟧\n⟦Ward⟧, 555-0132", "Row: ⟦Emma⟧ | ⟦Price⟧ | 5"]);
}

#[test]
fn one_word_in_a_thing_s_field_is_what_the_thing_is_called() {
    for (field, value) in
        [("collection", "Sophia"), ("ttsVoice", "Joanna"), ("project_name", "Athena"), ("Тариф", "Максим")]
    {
        assert!(!is_name_in("", field, &[], value), "{field}");
        assert!(is_name_in("", "invoice", &[], value), "{value}");
    }
    assert!(!is_name_in("", "厂家", &[], "李子园") && is_name_in("", "store", &[], "Helen Marsh"));
    check(&["city: Victoria\n- **Voice:** Joanna\nКоллекция: Анастасия\nМенеджер: ⟦Ольга⟧"]);
    check(&["Project: ⟦Helen Marsh⟧", "Who runs the store: ⟦Olivia⟧", "Plan: ⟦Olivia⟧ calls them"]);
}

#[test]
fn a_plain_name_field_shows_a_common_first_name_and_surname_that_are_words_too() {
    for name in ["Sue White", "Will Young", "Mark Price", "Drew Long"] {
        assert!(is_name_in("", "name", &[], name), "{name}");
    }
    for thing in ["Olive Green", "Will Call", "Rose Gold"] {
        assert!(!is_name_in("", "name", &[], thing), "{thing}");
    }
    check(&["Name: ⟦Hope Best⟧"]);
}

#[test]
fn a_birth_date_beside_a_name_makes_a_person_of_a_chinese_word() {
    for name in ["石英", "夏利", "石林"] {
        assert!(is_name_in("", "name", &["id", "name", "date_of_birth"], name), "{name}");
        assert!(!is_name_in("", "name", &["id", "name", "phone"], name), "{name}");
    }
}
