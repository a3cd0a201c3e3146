//! Secrets that their place among other values shows.

use crate::detect::Detector;
use crate::detect::tests::{assert_finds, assert_leaves};
use crate::label::Label;
use crate::text::Passage;

#[test]
fn of_a_login_and_a_password_named_together_the_second_is_the_secret() {
    assert_finds(
        Label::PASSWORD,
        &[
            "логин и пароль: admin ⟦t1ger77⟧",
            "Вот логин и пароль от кабинета: ops7 / ⟦t1ger77⟧, проверьте",
            "логин/пароль ops7/⟦t1ger77⟧",
            "Логин, пароль: ops7, ⟦19790711⟧",
            "логин и пароль: admin ⟦sunshine⟧",
            "Username and password for the router: admin / ⟦sunshine⟧",
            "the user name & password are \"ops\" and \"⟦t1ger 77!⟧\"",
            "USER/PASS: root/⟦toor⟧\r\n",
            "我的账号和密码分别是ops7和⟦t1ger77⟧，帮我登录",
            "账号密码：admin ⟦t1ger77⟧",
            // The first may be the only one.
            "login and password: ⟦t1ger77⟧ ⟦thanks2u⟧",
            "login/password: ⟦T1ger77⟧/⟦l1on88x⟧",
            &format!("login/password: ops/⟦{}⟧", "t1ger".repeat(200)),
        ],
    );
    assert_finds(Label::API_KEY, &["client id / secret: app1 / ⟦Zk29sLq0XvB7mN4t⟧", "AK/SK：app1 ⟦Zk29sLq0XvB7mN4t⟧"]);
}

#[test]
fn words_about_a_login_and_a_password_hold_none() {
    assert_leaves(&[
        "The username and password are stored in base64.",
        "username/password authentication via oauth2",
        "Login and password: see above",
        "Username/password: <user>/<password>",
        "логин и пароль пришли 12.03.2024",
        "def connect(user, password: bytes, timeout1=3):",
        "账号密码错误 error404",
    ]);
}

#[test]
fn a_password_may_lead_to_another() {
    assert_finds(
        Label::PASSWORD,
        &[
            "my password is either ⟦t1ger77⟧ or ⟦l1on88x⟧?",
            "I changed my password from ⟦t1ger77⟧ to \"⟦l1on88x⟧\".",
            "поменял пароль с ⟦t1ger77⟧ на ⟦l1on88x⟧",
            "密码从⟦t1ger77⟧改成⟦l1on88x⟧了",
            "密码从 ⟦t1ger77⟧ 改成 ⟦l1on88x⟧",
            "логин и пароль: ops7 / ⟦t1ger77⟧ или ⟦l1on88x⟧",
            "I tried passwords ⟦T1ger77⟧, ⟦L1on88x⟧ and ⟦B3ar99y⟧",
            "пробовал пароли ⟦T1ger77⟧ и ⟦L1on88x⟧",
            "send my password ⟦T1ger77⟧ to support24",
            "пароль ⟦T1ger77⟧ и ORD12345",
            "password=⟦T1ger77⟧, Host1=Db2",
        ],
    );
}

#[test]
fn a_card_s_code_may_follow_its_expiry() {
    let values_in = |text: &str| {
        let spans = Detector::new(Default::default()).unwrap().find(&Passage::prose(text));
        spans.into_iter().map(|span| (span.label, text.get(span.range).unwrap().to_owned())).collect::<Vec<_>>()
    };
    let (card, code) = ((Label::CARD, "4276 3800 1234 5679".to_owned()), (Label::PASSWORD, "314".to_owned()));
    for text in [
        "{} 12/27 314",
        "{} 1227 314",
        "{}/12/27/314",
        "{}|03|2029|314\n",
        "Card number, expiry and CVV: {}, 12/27, 314. Thanks",
    ] {
        assert_eq!(values_in(&text.replace("{}", &card.1)), [card.clone(), code.clone()], "{text}");
    }
    for text in ["{} 12/27 314 руб", "{},12/27,314.50", "{} 13/27 314", "{} 1299 314"] {
        assert_eq!(values_in(&text.replace("{}", &card.1)), std::slice::from_ref(&card), "{text}");
    }
}

#[test]
fn a_listed_function_takes_its_secret_in_one_place() {
    assert_finds(
        Label::PASSWORD,
        &[
            "mysqli_connect(\"localhost\", \"root\", \"⟦sunshine⟧\", \"shop\");",
            "new PDO(dsn('a,b', [1, 2]), $user, '⟦t1ger77⟧', $options)",
            "smtp.PlainAuth(\"\", user, `⟦t1ger77⟧`, host)",
            "WiFi.begin(\"Home\", \"⟦correct horse⟧\");",
        ],
    );
    assert_finds(
        Label::API_KEY,
        &[
            "jwt.sign(\r\n  { id: user.id, role: \"a)\" },\r\n  '⟦Zk29sLq0Xv⟧',\r\n)",
            r#"{"code": "jwt.encode(claims, \"⟦Zk29sLq0Xv⟧\")"}"#,
            "token.SignedString([]byte(\"⟦Zk29sLq0Xv⟧\"))",
            "hmac.new(b\"⟦Zk29sLq0Xv⟧\", body)",
        ],
    );
    assert_leaves(&[
        "jwt.decode(token, key, algorithms=[\"HS256\"])",
        "jwt.verify(token); log(a, \"Zk29sLq0Xv\")",
        "hmac.new(key, b\"Zk29sLq0Xv\")",
        "mysqli_connect(\"host\", \"user\", \"password\", \"db\")",
        "mysqli_connect(\"host\", \"root\", \"\", \"db\")",
    ]);
}

#[test]
fn a_secret_behind_a_type_may_be_in_any_quotes() {
    assert_finds(
        Label::PASSWORD,
        &["password: Optional[str] = `⟦t1ger77⟧`", r#"password: str | None = \"⟦t1ger77⟧\""#],
    );
    assert_leaves(&["password: Optional[str] = None", "password: Optional[str] = read_password1()"]);
}

#[test]
fn in_a_sentence_about_signing_in_a_password_is_told_by_its_look() {
    assert_finds(
        Label::PASSWORD,
        &[
            "log in as admin with ⟦Tr0ub4dor&3⟧",
            "I signed in with Ann1984 and \"⟦Bluebird42⟧\".",
            "sign in as ops / ⟦Bluebird42!⟧",
            "I keep typing ⟦Bluebird42⟧, and it says wrong password",
            "I reset my password, the new one is ⟦Bluebird42⟧",
            "ввожу ⟦Kotik2010⟧, пишет неверный пароль",
            "учётка admin:⟦Qw3rty!9⟧",
            "用admin/⟦Qw3rty!9⟧登录",
            "密码忘了，好像是⟦Kotik2010⟧",
        ],
    );
    assert_leaves(&[
        "I'm using Windows10 and can't log in",
        "I forgot my password, my username is Kotik2010",
        "I can't log in, the order is Ab12Cd34Ef",
        "log in and use Summer2025 at checkout",
        "I can't log in. I tried Ab12Cd34Ef as the search",
        "WARN login failed req_id:Ab12Cd34Ef",
        "docker login, then pull app:Build2024",
        "the login form should use Roboto400",
        "hash the password with Sha256Hasher",
        "see https://example.com/login/Ab12Cd34Ef",
        "登录不了，订单号是Ab12Cd34Ef",
    ]);
}

#[test]
fn a_default_in_a_block_and_a_tuple_s_value_are_secrets() {
    assert_finds(
        Label::PASSWORD,
        &[
            r#"ENV.fetch("DB_PASSWORD") { "⟦t1ger77⟧" }"#,
            r#"{password, "⟦t1ger77⟧"}"#,
            r#"{db_password, <<"⟦t1ger77⟧">>}"#,
        ],
    );
    assert_leaves(&[r#"ENV.fetch("DB_PASSWORD") { raise "unset" }"#, r#"{password, "password"}"#]);
}

#[test]
fn the_words_that_follow_a_password_may_open_a_text() {
    assert_leaves(&["my password, you see", "is my password.", "это мой пароль"]);
}
