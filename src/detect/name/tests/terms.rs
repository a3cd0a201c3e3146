//! Diagnoses, drugs and places that are named after people, and the people who stand where they could.

use super::check;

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
fn an_airport_an_institution_and_a_town_on_a_journey_stay() {
    check(&[
        "I land at Harry Reid International Airport on Friday",
        "Book a car from John F. Kennedy International Airport to the hotel",
        "She teaches at Thomas Jefferson High School",
        "He was taken to Henry Ford Hospital",
        "Are you open on Saint Joseph's Day?",
        "We land in Bari at noon",
        "Is there a flight from Napoli to O'Hare?",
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
        "I'm flying to ⟦Sarah⟧ tomorrow",
        "I'm flying to ⟦Priya⟧'s wedding",
        "The package arrived at ⟦Priya Raman⟧ yesterday",
        "Transfer the flight from ⟦Gutierrez⟧ to ⟦Kowalski⟧",
        "⟦Susan Saint James⟧ called",
    ]);
}
