//! Names beside the title of a job.

use super::*;

#[test]
fn a_title_shows_the_name_beside_it() {
    check(&[
        "Thanks,\n⟦Tyler Smith⟧ Clinical Psychologist\nAcme",
        "Please cc ⟦William Ball⟧ Product Designer on this",
        "⟦Grant Lardner⟧, our new accountant, approved it",
        "⟦Rhys Heaphy⟧\r\nFood Technologist\r\nAcme",
        "Thanks,  \r⟦Grant Lardner⟧  \rSales Manager  \rAcme",
        "⟦Mark Garner⟧ | Head of Sales | Acme",
        "Child Care Nurse ⟦Grant Lardner⟧ approved it",
        "ask our accountant ⟦Baker⟧ about it",
        "приходил кардиохирург ⟦Рыбаков⟧, всё сделал",
    ]);
}

#[test]
fn a_title_is_no_part_of_the_name() {
    check(&[
        "⟦Sarah Johnson⟧ Sales Manager",
        "Please cc ⟦Eric Ross⟧ Chartered Management Accountant on this",
        "Thanks,\n⟦Nathan Dawson⟧ Banker\nAcme",
        "I spoke to Archaeologist ⟦Howard Roberson⟧ yesterday",
        "Сантехник ⟦Глеб Аркадьевич⟧ не отвечает",
        "Передайте Сантехнику ⟦Глебу Аркадьевичу⟧ ключи",
        "Банкир ⟦Родион⟧ приходил вчера",
        "Повар ⟦Павел Харитонов⟧ приедет завтра",
        "С уважением,\n⟦Илья Емельянов⟧ Автоэлектрик",
        "Кардиохирург не отвечает",
    ]);
}

#[test]
fn a_surname_that_names_a_trade_is_hidden() {
    check(&[
        "⟦Столяр Глеб Аркадьевич⟧ не отвечает",
        "⟦Повар Глеб Аркадьевич⟧ не отвечает",
        "звонил ⟦Шмель Иван Петрович⟧",
        "он уверен, что ⟦Дик Адвокат⟧ запоздал с заменами",
        "I met ⟦Mary Johnson Carpenter⟧ there",
        "I spoke to ⟦Paul Nurse⟧ yesterday",
        "⟦Erik Anders Ahlqvist⟧ called",
    ]);
}

#[test]
fn a_title_alone_names_nobody() {
    check(&[
        "Open roles:\nArt Gallery Manager\nGrant Program Officer\nWill Call Clerk\nSummer Camp Counselor",
        "Our developer Portal is down, and the driver may call",
    ]);
}
