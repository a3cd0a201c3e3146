use super::random;
use crate::detect::tests::{assert_finds, assert_leaves, label_in};
use crate::label::Label;

#[test]
fn a_password_is_found_after_its_user() {
    assert_finds(
        Label::PASSWORD,
        &[
            "DSN=app:⟦tiger⟧@tcp(db:3306)/shop",
            "sqlplus -s app/⟦tiger⟧@orcl jdbc:oracle:thin:app/⟦otter⟧@db:1521/orcl",
            "db.test:5432:shop:app:⟦tiger⟧\n",
            "get(url, auth=('app', '⟦t1ger77⟧')); smtp.login(\"app\", \"⟦t1ger77⟧\")",
            "DriverManager.getConnection(url, \"root\", \"⟦t1ger77⟧\");",
            "creds: admin / ⟦Tiger77!⟧",
            "user app, pass ⟦Tiger77⟧ on staging",
        ],
    );
    assert_leaves(&[
        "user:password@tcp(localhost)/db \"%s:%s@tcp(%s)/db\"",
        "src/main.py:5432:def run():",
        "login(request, \"oauth2\"); login(\"app\", \"password\")",
        "credentials: see wiki/page12",
    ]);
}

#[test]
fn a_password_is_found_as_a_default_an_operand_and_on_the_next_line() {
    assert_finds(
        Label::PASSWORD,
        &[
            "process.env.DB_PASSWORD || '⟦t1ger77⟧'",
            "os.getenv(\"DB_PASSWORD\") or \"⟦t1ger77⟧\"",
            "if password == \"⟦t1ger77⟧\":",
            "page.fill('#password', '⟦t1ger77⟧')",
            "getByLabel('Password').fill('⟦t1ger77⟧'); find(By.ID, \"password\").send_keys(\"⟦t1ger78⟧\")",
            "variable \"db_password\" {\n  type    = string\n  default = \"⟦tiger⟧\"\n}",
            "Password:\r\n⟦t1ger77⟧\r\n",
            "password: >-\n  ⟦t1ger77⟧\nuser: app",
        ],
    );
    assert_leaves(&[
        "if token == \"utf-16le\":",
        "require(\"password1\", \"password2\")",
        "variable \"db_password\" {\n  type = string\n}\nvariable \"zone\" {\n  default = \"north\"\n}",
        "password:\n  minLength: 8\nif not password:\n    tries+=1\n",
    ]);
}

#[test]
fn a_secret_is_found_some_words_after_its_name() {
    assert_finds(
        Label::PASSWORD,
        &[
            "I changed my password to ⟦Summer2024⟧ yesterday",
            "my password was ⟦Summer2024⟧ but it fails",
            "the password of the admin account is ⟦Summer2024⟧.",
            "password (⟦Xk9mPq2vL⟧), and pw ⟦Xk9mPq2vL⟧",
            "сменил пароль на ⟦Лето2024⟧, а старый пароль был ⟦204583⟧",
            "пароль от личного кабинета ⟦Xk9mPq2vL⟧",
            "кодовое слово: ⟦ромашка⟧",
            "我把密码改成了⟦abc204583⟧，账号admin密码⟦20458310⟧",
        ],
    );
    let places = ["here's my key: @", "ключ доступа @", "токен бота @.", "Authorization: OAuth @"];
    assert_finds(Label::API_KEY, &places.map(|place| place.replace('@', &format!("⟦{}⟧", random(24)))));
    assert_leaves(&[
        "the password was SHA256-hashed; password changed 20458 times",
        "password reset for Office365 is down, the password error is E20458a",
        "tests pass on Ubuntu22.04LTS, so pass Vec2f3D to it",
        &format!("auth failed for {0}. Authorization pending, transaction {0}. token usage {0}", random(24)),
        &format!("the token 0x{} is listed", "6b17".repeat(10)),
        "пароль не приходит на iphone12, забыл кодовое слово",
        &format!("the token was leaked in commit {0}. The key of this row is {0}", random(24)),
    ]);
}

#[test]
fn a_name_that_only_hints_at_a_secret_needs_a_random_value() {
    let names =
        ["API_KEY_STRIPE=", "TOKEN_GITLAB=", "API_KEYS=", "GITHUB_PAT=", "stripeKey: ", "Authorization: ", "psk="];
    assert_finds(Label::API_KEY, &names.map(|name| format!("{name}⟦{}⟧", random(24))));
    assert_finds(Label::PASSWORD, &["PASSWORD_ADMIN=⟦Tiger77⟧", "REDIS_AUTH=⟦Xk9mPq2vL⟧", "password_ro: ⟦Xk9mPq2vL⟧"]);
    assert_eq!(label_in("headers.Authorization", &[], &random(24)), Some(Label::API_KEY));
    for name in ["api_key_id", "token_address", "idempotency_key", "password_reset_id"] {
        assert_eq!(label_in(name, &[], &random(24)), None, "{name}");
    }
    assert_leaves(&["PASSWORD_HASHER=Argon2 PASSWORD_MAX_AGE=90days SMTP_AUTH=CRAM-MD5 authorization: A20458"]);
}

#[test]
fn a_password_s_hash_is_found() {
    let hashes = [
        "$2b$12$@",
        "$6$rounds=5000$salt$@",
        "$argon2id$v=19$m=65536,t=3,p=4$salt$@",
        "$$apr1$$salt$$@",
        "pbkdf2_sha256$600000$salt$@=",
    ];
    assert_finds(Label::PASSWORD, &hashes.map(|hash| format!("app:⟦{}⟧:19000", hash.replace('@', &random(43)))));
    assert_leaves(&["echo $1$2$3 $5$name$another_variable_with_words"]);
}

#[test]
fn a_wallet_s_words_are_one_key() {
    let words = ["otter", "kite", "lemon"].repeat(4).join(" ");
    assert_finds(Label::PRIVATE_KEY, &[format!("MNEMONIC=\"⟦{words}⟧\""), format!("my seed phrase is ⟦{words}⟧ ok")]);
    assert_leaves(&[
        &format!("the phrase {words}"),
        "a mnemonic helps you keep long lists in mind for many years to come",
    ]);
}

#[test]
fn every_value_of_a_kubernetes_secret_is_found() {
    let data = |kind: &str, marks: [&str; 2]| {
        format!("{kind}:\n  url: {}{}{}\n  debug: dHJ1ZQ==\n", marks[0], random(24), marks[1])
    };
    let (marked, plain) = (data("data", ["⟦", "⟧"]), data("data", ["", ""]));
    assert_finds(
        Label::PASSWORD,
        &[
            format!("apiVersion: v1\n{marked}kind: Secret\n"),
            format!("kind: Secret\nmetadata:\n  name: db\n{}", data("stringData", ["\"⟦", "⟧\""]))
                .replace('\n', "\r\n"),
            format!("kind: Secret\n{marked}---\n{plain}kind: ConfigMap\n"),
            "kind: ConfigMap\ndata:\n  redis.conf: |\n    requirepass ⟦t1ger77⟧\n".to_owned(),
        ],
    );
}

#[test]
fn a_password_is_found_before_its_name() {
    assert_finds(
        Label::PASSWORD,
        &["use ⟦t1ger77⟧ as the password", "'⟦Tiger77!⟧' is my new password.", "⟦Tiger77⟧ это пароль от почты"],
    );
    assert_leaves(&["that is my password", "argon2id is the password hasher", "2fa-code as a password reset step"]);
}

#[test]
fn a_message_about_a_password_is_none() {
    assert_leaves(&[
        r#"password: "Must be at least 8 characters""#,
        "password = 'is too short'",
        "пароль: «Слишком короткий»",
    ]);
    assert_finds(Label::PASSWORD, &[r#"password: "⟦correct horse battery⟧""#, r#"password: "⟦must love 3 dogs⟧""#]);
}

#[test]
fn a_web_key_s_private_members_are_secret() {
    let value = "GawgguFyGrWKav7AX4VKUg";
    assert_eq!(label_in("d", &["kty", "n", "d"], value), Some(Label::PRIVATE_KEY));
    assert_eq!([label_in("n", &["kty", "n", "d"], value), label_in("d", &["c", "d"], value)], [None; 2]);
}

#[test]
fn a_password_is_found_in_a_dictionary_in_square_brackets() {
    assert_finds(Label::PASSWORD, &[r#"let body = ["password": "⟦tiger7x⟧"]"#, r#"def m = ["password":⟦tiger7x9⟧]"#]);
}

#[test]
fn a_network_device_s_secrets_are_found() {
    assert_finds(
        Label::PASSWORD,
        &[
            "username admin privilege 15 password 7 ⟦0822455D0A16⟧\n enable secret 0 ⟦t1ger77⟧",
            "snmp-server community ⟦tigerRO⟧ RO\nrocommunity ⟦otter⟧ 10.0.0.0/8",
            "WIFI:T:WPA;S:Home;P:⟦t1ger\\;77 x⟧;;",
        ],
    );
    assert_leaves(&[
        "I typed the password 7 times",
        "snmp-server community public RO, snmp-server community <string> RW",
        "the community edition",
        "WIFI:T:nopass;S:Guest;P:;;",
    ]);
}

#[test]
fn brackets_in_a_drawn_password_make_no_call_of_it() {
    assert_finds(Label::PASSWORD, &["the temporary password ⟦xIEyq(He#0Nqkb⟧ expired"]);
    assert_leaves(&["password = getSecret(name2)"]);
}

#[test]
fn a_proxy_s_link_and_a_key_in_base32_are_found() {
    assert_finds(
        Label::API_KEY,
        &[
            "vless://⟦1f2e3d4c-5b6a-7980-a1b2-c3d4e5f60718⟧@vpn:443?security=tls",
            "trojan://⟦t1ger77otter⟧@vpn:443",
            &format!("vmess://⟦{}=⟧ imported", random(63)),
            "TOTP secret ⟦KRSXG3DPEHPK5QWM⟧",
        ],
    );
    assert_leaves(&[
        "trojan://password@host:443, vless://<uuid>@host, ssh://deployer@host",
        "addToken('PLAINIDENTIFIERLIST', x)",
    ]);
}

#[test]
fn both_sides_of_a_changed_password_are_found() {
    assert_finds(
        Label::PASSWORD,
        &["~ password = \"⟦tulip42rain⟧\" -> \"⟦maple77snow⟧\"", "password: '⟦tulip42rain⟧' => 'not set'"],
    );
}
