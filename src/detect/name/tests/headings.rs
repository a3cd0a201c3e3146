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
fn a_passenger_is_hidden_in_each_form_of_a_booking() {
    check(&[
        "⟦WALKER/EMMAMRS⟧ LHR JFK",
        "⟦VARELA/CARLAMS⟧",
        "1.1⟦WALKER/EMMA ANNE⟧ MRS",
        "⟦Bhatnagar/Ekani⟧ Ms",
        "passenger ⟦VARELA/CARLA⟧ seat 4",
        "MAX/MIN for JAN/MAR, AUSTIN/DALLAS and ROOMS/ITEMS",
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
fn a_plaintiff_is_hidden_without_the_verb_of_the_case() {
    check(&["⟦范杨⟧诉某某公司合同纠纷", "⟦方彬⟧起诉了房东"]);
}

#[test]
fn both_who_meet_are_hidden_in_a_calendar() {
    check(&["SUMMARY:⟦Carla⟧/⟦Tyler⟧ 1:1", "SUMMARY:⟦Carla⟧ x ⟦Tyler⟧ sync", "SUMMARY:⟦Carla⟧/Sales 1:1"]);
}

#[test]
fn a_patient_of_an_image_and_the_holder_of_a_certificate_are_hidden() {
    check(&["(0010,0010) PN [⟦STONE^HOPE⟧]", "O=Acme, GN=⟦Hope⟧, SN=⟦Stone⟧, OU=Sales", "MASK^FLAG and MAX^MIN"]);
}
