//! Names among other words that have capitals.

use super::*;

#[test]
fn a_full_name_in_a_heading_is_hidden() {
    check(&[
        "Subject: ⟦Gabriel Page⟧ Account Locked",
        "⟦Erik Perry⟧ Passport Scan",
        "Onboarding Checklist For ⟦Mary Hall⟧ Starting Monday",
        "Estate Of ⟦Fred Chase⟧ Deceased",
        "⟦Cassandra Bruce⟧ Medical Records Request",
        "⟦Lakshmi Dalal⟧ Tax Return",
        "VENMO PAYMENT ⟦FRED CHASE⟧ RENT",
        "⟦Walters Brandon⟧ Visa Application",
        "⟦Moss, Stacey⟧ Discharge Summary",
    ]);
}

#[test]
fn a_first_name_that_acts_in_a_heading_is_hidden() {
    check(&[
        "Action Items: ⟦Priya⟧ To Review Budget",
        "Lunch With ⟦Krzysztof⟧ And Team",
        "Action Items: Sales To Review Budget",
    ]);
}

#[test]
fn a_heading_about_a_thing_stays() {
    check(&[
        "Tomorrow: Hyde Park Corner",
        "Summer Day Camp Registration",
        "Will Call Tickets Ready",
        "Ann Arbor Office Closed",
        "Rose Gold Hair Dryer",
    ]);
}

#[test]
fn a_word_after_a_whole_name_stays() {
    check(&[
        "⟦Ермаков Всеволод⟧ Москва",
        "⟦Всеволод Ермаков⟧ Оплачено",
        "⟦Кошелев П.А⟧. Согласовано",
        "⟦Всеволод Ермаков⟧ Ozon",
        "Исп. ⟦Ермаков В.А⟧. вн. 214",
        "Meeting With ⟦Kent Ross⟧ Room 4",
    ]);
}

#[test]
fn an_everyday_surname_after_other_names_is_hidden() {
    check(&[
        "It was said of ⟦John Stuart Mill⟧ once",
        "предсказал проповедник ⟦Герольд Кемпинг⟧ утром",
        "звонил ⟦Иван Петрович Заяц⟧",
    ]);
}

#[test]
fn both_who_meet_are_hidden_in_a_calendar() {
    check(&["SUMMARY:⟦Carla⟧/⟦Tyler⟧ 1:1", "SUMMARY:⟦Carla⟧ x ⟦Tyler⟧ sync", "SUMMARY:⟦Carla⟧/Sales 1:1"]);
}
