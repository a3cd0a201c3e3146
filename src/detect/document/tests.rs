use crate::detect::tests::{assert_finds, assert_leaves, label_in};
use crate::label::Label;

#[test]
fn a_document_s_name_shows_its_number_in_any_form() {
    assert_finds(
        Label::IDCARD,
        &[
            "my driver's license number is ⟦D1234567⟧ I think",
            "Driving licence: ⟦MORGA753116SM9IJ⟧.",
            "NI number ⟦QQ 12 34 56⟧ C",
            "nationalId=⟦8001015009087⟧&page=2",
            "my ID number is ⟦12345678-Z⟧",
            "<cpf>⟦123.456.789-09⟧</cpf>",
            "Aadhaar no. ⟦2345 6789 0123⟧ 2019",
            "водительское удостоверение № ⟦99 12 345678⟧, в/у ⟦9912 345679⟧",
            "свидетельство о рождении ⟦IV-МЮ № 604417⟧, военный билет ⟦АН 6044172⟧",
            "DL# ⟦S530-4602-9001⟧, MRN ⟦00604417⟧, my SIN is ⟦046 454 286⟧",
            "в/у ⟦77 АВ 604417⟧, св-во о рожд. ⟦II-АГ № 604417⟧, военник ⟦АН 6044172⟧",
            "Medicare number ⟦1EG4-TE5-MK73⟧, driver's lic ⟦D604-4172-2090⟧",
            "住院号⟦00604417⟧",
            "ИИН ⟦850312300123⟧",
            "полис ОМС ⟦7752 3108 4400 0127⟧, NHS number ⟦943 476 5919⟧",
            "社保卡号⟦A12345678⟧",
            "我的驾照号码是⟦A12345678⟧谢谢",
            "id,drivers_license\n7,⟦S530-4602-9001⟧",
        ],
    );
    assert_finds(Label::INN, &["tax_id: ⟦123-45-6789⟧", "Taxpayer ID ⟦500100732259⟧"]);
}

#[test]
fn other_numbers_near_such_a_name_stay() {
    assert_leaves(&[
        "the order id number is 48213377",
        "tax_id: 12, tax_id: txr_1234567, tax_id=550e8400-e29b-41d4-a716-446655440000",
        "driver's license 12.03.2020, national id 2031-01-05, ID card 2021-2031",
        "driver license fee 150000, license 4821337",
        "I lost my ID card, order 4821337",
        "права 100644",
        "Medicare 2024, medicare plan A1B2, state_id: 60441722",
        "住院150000元，社保120000",
    ]);
}

#[test]
fn an_account_is_a_bank_s_by_its_name_or_beside_a_bank_s_code() {
    assert_finds(
        Label::IBAN,
        &[
            "refund to my checking account ⟦6044172209⟧",
            "Routing number: 021000021\r\nAccount number: ⟦604417220931⟧",
            "my account no. is ⟦60441722⟧, sort code 20-45-77",
            "银行账号：⟦6217 0000 1023 4567⟧",
        ],
    );
    assert_eq!(label_in("account_number", &["accountNumber", "routingNumber"], "604417220931"), Some(Label::IBAN));
    assert_eq!(label_in("bank_details.account_no", &[], "604417220931"), Some(Label::IBAN));
    assert_eq!(label_in("account_number", &["plan", "sort"], "604417220931"), None);
    assert_leaves(&["my account number is 60441722", "routing for account id 60441722", "bank_account_id: 60441722"]);
}

#[test]
fn every_listed_name_shows_a_number() {
    for (label, words) in super::NAMES.iter() {
        let name: Vec<_> = words.iter().rev().map(|word| word.trim_matches(['*', '^'])).collect();
        assert_finds(*label, &[format!("{}: ⟦604417220⟧", name.join(" ")).trim_start()]);
    }
}
