mod codes;
mod commands;
mod places;
mod programs;
mod together;

use crate::detect::tests::{assert_finds, assert_leaves, label_in};
use crate::label::Label;

/// Keys are put together here, so that no scanner takes this file for a leak.
fn random(length: usize) -> String {
    "q7Lm2Xv9Rt4Bn8Kc".chars().cycle().take(length).collect()
}

fn armour(edge: &str) -> String {
    format!("-----{edge} RSA {}-----", "PRIVATE KEY")
}

#[test]
fn every_issuers_key_is_found_at_its_least_length() {
    let rows = include_str!("../issuers.txt").lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    let case = |row: &str| {
        let [prefix, _, least] = row.split_whitespace().collect::<Vec<_>>()[..] else { panic!("{row}") };
        let (least, (host, prefix)): (usize, _) =
            (least.parse().unwrap(), if prefix.ends_with(['/', '=']) { (prefix, "") } else { ("", prefix) });
        format!("use {host}⟦{prefix}{}⟧. Not {host}{prefix}{}", random(least), random(least - 1))
    };
    assert_finds(Label::API_KEY, &rows.map(case).collect::<Vec<_>>());
}

#[test]
fn a_key_is_found_wherever_it_stands() {
    let key = format!("⟦sk-{}-api03-{}⟧", "ant", random(40));
    let places = ["KEY=@", r"a\n@\nb", "密钥@。", "?k=%20@&", "https://x:@@host.test/", "'@'"];
    assert_finds(Label::API_KEY, &places.map(|place| place.replacen('@', &key, 1)));
    assert_finds(Label::API_KEY, &[format!("https://api.telegram.org/bot⟦204583100:AA{}⟧/getMe", random(33))]);
    assert_finds(Label::API_KEY, &[format!("https://crm.test/rest/12/⟦{}⟧/user.get", random(16).to_lowercase())]);
    assert_leaves(&["https://shop.test/rest/2/0123456789abcdef/items"]);
    assert_finds(Label::JWT, &[format!("Bearer ⟦eyJ{0}.eyJ{0}.{0}⟧.", random(20))]);
}

#[test]
fn a_private_key_is_found_line_by_line() {
    let (begin, end, line) = (armour("BEGIN"), armour("END"), format!("⟦{}+/⟧", random(62)));
    let lines = [begin.as_str(), &line, &line, "⟦Rt4B⟧", &end];
    let numbered = |margin: &dyn Fn(usize) -> String| {
        lines.iter().enumerate().map(|(at, line)| format!("{}{line}\n", margin(at))).collect()
    };
    assert_finds(
        Label::PRIVATE_KEY,
        &[
            lines.join("\n"),
            lines.join("\r\n"),
            lines.join(" "),
            format!(r#"KEY="{}\n" and more"#, lines.join(r"\n")),
            numbered(&|at| format!("  {}\t", 1000 + at)),
            numbered(&|at| format!("keys/server.pem:{at}:")),
            numbered(&|_| "+".to_owned()),
            format!(
                "{begin}\nProc-Type: 4,ENCRYPTED\nDEK-Info: AES-128-CBC,{}\n\n{line}\n⟦Rt4=⟧\n{end}",
                "A1".repeat(16)
            ),
            format!("{begin}\n{line}\n(cut short)"),
            format!("{line}\n⟦Rt==⟧\n{end}\n"),
        ],
    );
}

#[test]
fn a_private_key_inside_a_sentence_is_one_value() {
    let key = [armour("BEGIN"), random(64), armour("END")].join("\n");
    assert_finds(Label::PRIVATE_KEY, &[format!("Why does ⟦{key}⟧ not load?")]);
}

#[test]
fn armour_with_no_key_and_certificates_are_left_alone() {
    let code = format!("const HEAD: &str = \"{}\";\nconst TAIL: &str = \"{}\";", armour("BEGIN"), armour("END"));
    assert_leaves(&[&code, &format!("-----BEGIN CERTIFICATE-----\n{}\n-----END CERTIFICATE-----", random(64))]);
}

#[test]
fn a_password_is_found_after_its_name() {
    assert_finds(
        Label::PASSWORD,
        &[
            "password=⟦postgres⟧ PGPASSWORD=⟦s3cr&t;x⟧ psql",
            "DB_PASS=⟦tiger⟧\r\nDB_PASSWORD_PROD='⟦two words⟧'\nPOSTGRES_PASSWORD=⟦password⟧",
            "db:\n  password: ⟦tiger⟧\n  adminPassword: \"⟦p@ss\\\"w0rd⟧\" # set",
            "- name: DB_PASSWORD\n  value: ⟦tiger⟧\nMYSQL_PASSWORD=⟦my_secret_password⟧",
            "[db]\npassword = ⟦tiger⟧\n",
            r#"{"password": "⟦hunter2⟧"} {\"passwd\":\"⟦hunter2⟧\"} a\npassword=⟦tiger⟧\nb"#,
            "Server=db;Pwd=⟦Tiger7!⟧;User Id=sa /in?password=⟦tiger⟧&next=1",
            "<password>⟦tiger⟧</password> mysql --password ⟦tiger⟧",
            "connect(user='a', password='⟦tiger⟧'); password: str = \"⟦tiger⟧\"",
            "My password is ⟦Tr0ub4dor&3⟧. The password for the router is ⟦tiger77⟧",
            "user: anna, password: ⟦hunter2⟧, **Password:** ⟦password123⟧",
            "мой пароль ⟦qwerty123⟧, пароль от почты: ⟦Лето2024⟧, пароль - ⟦tiger⟧",
            "密码是⟦abc12345⟧，谢谢",
            "postgres://app:⟦p@ss:w0rd⟧@db.fjord.no:5432/app redis://:⟦tiger⟧@cache",
            "mongodb://app:⟦ti/ger⟧@localhost/app mysql -u app -p⟦tiger⟧ shop",
            "sshpass -p ⟦tiger⟧ ssh -p 2222 db; redis-cli -a ⟦tiger⟧ ping; docker login -u ci -p ⟦tiger⟧",
            "admin password ⟦otter/marmalade/kite⟧ and guest password ⟦walrus/tangerine⟧",
            "The password is ⟦swordfish⟧. Пароль: ⟦тигренок⟧",
            "curl -u anna:⟦tiger⟧ https://fjord.no",
        ],
    );
}

#[test]
fn a_token_is_found_after_its_name() {
    let places = [
        "api_key=@",
        "token: @",
        "MAILER_KEY=@",
        "aws_secret_access_key = @",
        "-H 'X-Api-Key: @'",
        "Authorization: Bearer @",
        "Authorization: Token @",
        "my API key is @.",
        "const clientSecret = '@';",
        "токен: @",
    ];
    assert_finds(Label::API_KEY, &places.map(|place| place.replace('@', &format!("⟦{}⟧", random(24)))));
    assert_finds(
        Label::API_KEY,
        &[
            "Authorization: Basic ⟦YW5uYTp0aWdlcg==⟧",
            "api_key: ⟦my-secret-key⟧",
            "token=⟦abc123⟧ token=⟦abcdefgh⟧",
            "Authorization: Bearer ⟦abc.def.ghi⟧",
            "SECRET_KEY=⟦changethis⟧",
            "api_key: \"⟦local-dev-key⟧\"",
        ],
    );
}

#[test]
fn code_references_and_placeholders_are_left_alone() {
    assert_leaves(&[
        "password = get_password()\n    password = other\nconnect(password=password, token=self.token)",
        "api_key = config.api_key2; the password is encrypted.",
        "password = os.environ[\"DB_PASSWORD\"]; let token = &tokens[0]; if password == other {}",
        "pub password: Option<String>,\n    password: String,\n    secret: Secret256,\n    password: &'a str,",
        "password: string\ntoken: ${{ secrets.TOKEN }}\nPASSWORD=$DB_PASSWORD\nPWD=/home/app\npassword=%s",
        "password: {{PASSWORD_abc234}} password=[REDACTED:PASSWORD] api_key=<your key> password: ********",
        "API_KEY=your_api_key_here ENV_TOKEN = \"GITHUB_TOKEN\" input(\"Password: \") + \"x\"",
        "Pass rows=None. CONF_PASSWORD = \"password\"; log_passwd: __u32, TYPE_PASS = 0x100,",
        "SORT_KEY=username S3_KEY=uploads/q7Lm2Xv9Rt4Bn8Kc.png PUBLIC_KEY=q7Lm2Xv9Rt4Bn8Kcq7Lm",
        "max_tokens=4096 next_page_token=q7Lm2Xv9Rt4B token = \"identifier\" key: q7Lm2Xv9Rt4B",
        "Why won't my password work? The password is wrong. Забыл пароль от почты, пароль не подходит",
        "Your password can’t be too short; secret_key = \"aws_secret_access_key\"",
        "Ask for a password and/or a PIN. The password reset/change form is down. Нужен пароль и/или код",
        "password: The password to use.\nBearer authentication, Bearer $TOKEN, Basic functionality",
        "postgres://app:${PASSWORD}@db  http://host:8080/a@b http://[::1]/a@b mysql -p db; mkdir -p a",
        "def sign(self, private_key: ed448.Ed448PrivateKey, data: bytes)",
        "Write it as amqp://user:pass@host/ or https://USERNAME:PASSWORD@host/",
        "sqlite://:passphrase@/file redis://:password@host/",
        "app_key = oauth2[\"app_key\"]\napp_secret = v2['secret']",
        "env = dict(\n    DB_PASSWORD=db_password,\n    API_TOKEN=admin_token)\n",
        "sk-learn-release-notes-for-users task-q7Lm2Xv9Rt4Bn8Kcq7Lm2Xv9 npm_config_registry",
    ]);
}

#[test]
fn a_setting_that_looks_like_a_variable_is_a_secret_outside_a_call() {
    assert_finds(
        Label::PASSWORD,
        &[
            "  - DB_PASSWORD=⟦blue_moon⟧\n",
            "DB_PASSWORD=⟦blue_moon⟧,\n",
            "    DB_PASSWORD=⟦blue_moon⟧,\n",
            "spring.datasource.password=⟦tiger⟧\njava -Ddb.password=⟦tiger⟧ -jar a.jar",
            "DB_PASSWORD=⟦Xk9<mP>q2vL⟧",
            "  DB_PASSWORD=⟦Xk9_mPq2⟧,\n",
            "redis://:⟦tiger⟧@host/",
        ],
    );
}

#[test]
fn a_field_named_for_a_secret_is_hidden_whole() {
    assert_eq!(label_in("password", &[], "correct horse"), Some(Label::PASSWORD));
    assert_eq!(label_in("пароль", &[], "тигр"), Some(Label::PASSWORD));
    assert_eq!(label_in("apiKey", &[], "abc12345"), Some(Label::API_KEY));
    assert_eq!(label_in("token.value", &[], &random(20)), Some(Label::API_KEY));
    for (path, text) in
        [("next_page_token", &*random(20)), ("password.type", "text7"), ("password", "Enter a password")]
    {
        assert_eq!(label_in(path, &[], text), None, "{path}");
    }
}

#[test]
fn a_session_s_cookie_is_found_among_the_others() {
    let cookie = format!("⟦{}⟧", random(32));
    let places = [
        "Cookie: lang=en; sessionid=@; _ga=GA1.2.2045831.1700000000",
        "Set-Cookie: JSESSIONID=@; Path=/",
        "-H 'cookie: a=b;sid=@'",
    ];
    assert_finds(Label::API_KEY, &places.map(|place| place.replace('@', &cookie)));
    assert_leaves(&["Cookie: sessionid=<your session id here>; sidebar=collapsed-by-default", "the cookie sid=q7Lm"]);
}

#[test]
fn a_login_and_a_private_key_are_found_in_base64() {
    use base64::prelude::{BASE64_STANDARD, Engine};
    let login = BASE64_STANDARD.encode(format!("deploy:{}", random(12)));
    assert_finds(Label::API_KEY, &[format!(r#"{{"auth": "⟦{login}⟧"}}"#), format!("_auth=⟦{login}⟧")]);
    assert_eq!(label_in("registry.auth", &[], &login), Some(Label::API_KEY));
    let encoded = |head: &str| BASE64_STANDARD.encode(format!("{head}\n{}", random(64)));
    assert_finds(Label::PRIVATE_KEY, &[format!("client-key-data: ⟦{}⟧\n", encoded(&armour("BEGIN")))]);
    assert_leaves(&[&format!("ca.crt: {}", encoded("-----BEGIN CERTIFICATE-----")), "auth: authentication", "ls -l"]);
}

#[test]
fn a_key_may_be_the_user_of_a_url() {
    assert_finds(Label::API_KEY, &[format!("https://⟦{}⟧@git.example.com/a.git", random(32))]);
    assert_leaves(&["ssh://deploy-robot-2024@git.example.com/a.git"]);
}

#[test]
fn a_password_is_found_in_a_statement_a_call_and_an_attribute() {
    assert_finds(
        Label::PASSWORD,
        &[
            "CREATE USER app IDENTIFIED BY '⟦Xk9#mPq2vL⟧';",
            "alter user 'app'@'%' identified with caching_sha2_password by '⟦sunshine⟧'",
            "port 6379\nrequirepass ⟦Xk9mPq2vL7⟧\n",
            "define('DB_PASSWORD', '⟦Xk9#mPq2vL⟧');",
            r#"source.setPassword("⟦Xk9#mPq2vL⟧")"#,
            r#"<property name="password" value="⟦Xk9#mPq2vL⟧"/>"#,
        ],
    );
    assert_leaves(&[
        "each row is identified by 'name'",
        "set requirepass before you start",
        "read.password('Password:')",
        r#"get_password("Enter it again: ")"#,
        r#"fields = ("PASSWORD", "v2_login")"#,
    ]);
}

#[test]
fn a_pin_and_a_card_s_code_are_passwords() {
    assert_finds(Label::PASSWORD, &["my PIN is ⟦4821⟧, CVV: ⟦482⟧", "пин-код ⟦4821⟧, cvc2 ⟦482⟧", "pin code ⟦4821⟧."]);
    assert_eq!(label_in("card.cvv", &[], "482"), Some(Label::PASSWORD));
    assert_leaves(&["pin 13 is high", "PIN code 560001", "pin 2024.1.3 in the lock file", "pin = 0x1f00"]);
}
