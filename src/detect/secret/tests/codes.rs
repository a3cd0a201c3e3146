use super::random;
use crate::detect::tests::{assert_finds, assert_leaves};
use crate::label::Label;

#[test]
fn a_card_s_code_and_pin_are_found_however_they_are_called() {
    assert_finds(
        Label::PASSWORD,
        &[
            "expiry 09/27, security code ⟦582⟧",
            "the 3 digits on the back are ⟦582⟧",
            "my pin's ⟦4821⟧ and the PIN for the card was ⟦4822⟧",
            "код с обратной стороны карты — ⟦582⟧, пинкод от карты ⟦4821⟧",
            "有效期09/27 安全码是⟦582⟧",
        ],
    );
    assert_leaves(&[
        "error code 503, put it on the back 200 times",
        "pin it to 2024.1, pin the 2024 report, part PIN-4821",
        "вход с обратной стороны 120 дома",
        "取件码4821",
    ]);
}

#[test]
fn an_account_s_spare_codes_are_found() {
    assert_finds(
        Label::PASSWORD,
        &[
            "Recovery codes:\r\n- ⟦8f3k2-22mzq⟧\r\n- ⟦1k4d8-8sap0⟧\r\nKeep them safe.",
            "your backup codes are\n1. ⟦4821 0937⟧\n2. ⟦7730 1185⟧",
            r#"backup_codes = ["⟦8f3k222mzq⟧", "⟦1k4d88sap0⟧"]"#,
            "резервные коды: ⟦48210937⟧, ⟦77301185⟧; код восстановления ⟦8F3K-22MZ⟧",
            &format!("Unseal Key 1: ⟦{}⟧", random(44)),
        ],
    );
    assert_leaves(&[
        "backup key: db/2026/01/dump, backup key dump2026.tar",
        "recovery codes 2026-01-05 generated",
        "backup 20260105 failed, после восстановления 48210937 записей",
    ]);
}

#[test]
fn a_secret_of_words_is_found_whole() {
    assert_finds(
        Label::PASSWORD,
        &[
            "psk=\"⟦otter kite lemon⟧\"",
            "wpa_passphrase=⟦otter kite lemon 7⟧\nchannel=6",
            "my ssh passphrase is ⟦otter kite lemon⟧, thanks",
            "кодовое слово в банке — ⟦ромашка⟧",
            "Моё кодовое слово ⟦Барсик⟧, проверьте",
            "кодовое слово ⟦ромашка⟧",
            "the wifi key is ⟦otter-kite7⟧",
            "passwrod: ⟦Tiger77!⟧",
            "Security answer: ⟦Biscuit⟧",
        ],
    );
    assert_leaves(&[
        "my passphrase is not being accepted",
        "the passphrase is stored somewhere else",
        "passphrase=None if it is empty",
        "кодовое слово забыл",
        "назовите кодовое слово клиента",
        "мое кодовое слово изменилось, кодовое слово — обязательно",
    ]);
}
