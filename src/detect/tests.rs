use proptest::prelude::*;

use super::*;
use crate::text::{Field, slice};

/// Settings for the finders that go by a value's form.
fn by_form() -> Settings {
    Settings { disabled: vec![Label::NAME, Label::ADDRESS, Label::DOB, Label::IP], ..Settings::default() }
}

/// The text with `⟦` and `⟧` around each value, and the labels.
fn mark(settings: Settings, text: &str, field: Field<'_>) -> (String, Vec<Label>) {
    let spans = Detector::new(settings).unwrap().find(&Passage::new(text, field));
    let mut marked = text.to_owned();
    for span in spans.iter().rev() {
        marked.insert(span.range.end, '⟧');
        marked.insert(span.range.start, '⟦');
    }
    (marked, spans.iter().map(|span| span.label).collect())
}

fn assert_marks(settings: &Settings, label: Label, cases: &[impl AsRef<str>]) {
    let found = |case: &str| mark(settings.clone(), &case.replace(['⟦', '⟧'], ""), Field::default());
    let is_right = |case: &str, (marked, labels): &(String, Vec<Label>)| {
        marked == case && labels.iter().all(|found| *found == label)
    };
    let cases = cases.iter().map(|case| (case.as_ref(), found(case.as_ref())));
    let wrong: Vec<_> =
        cases.filter(|(case, found)| !is_right(case, found)).map(|(_, found)| format!("{found:?}")).collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

/// Each case holds values of this label exactly where `⟦` and `⟧` stand.
pub fn assert_finds(label: Label, cases: &[impl AsRef<str>]) {
    assert_marks(&by_form(), label, cases);
}

pub fn assert_leaves(cases: &[&str]) {
    assert_finds(Label::NAME, cases);
}

/// The label of a JSON string that is one value. `path` is `name` or `parent.name`.
pub fn label_in(path: &str, siblings: &[&str], text: &str) -> Option<Label> {
    let (parent, name) = path.split_once('.').unwrap_or(("", path));
    let siblings: Vec<_> = siblings.iter().map(|name| name.to_string()).collect();
    let (marked, labels) = mark(by_form(), text, Field { name, parent, siblings: &siblings });
    assert!(labels.is_empty() || marked == format!("⟦{text}⟧"), "{marked}");
    labels.first().copied()
}

fn with_rule(pattern: &str) -> Settings {
    Settings {
        custom_rules: vec![CustomRule { label: "BADGE".parse().unwrap(), pattern: pattern.into() }],
        ..by_form()
    }
}

fn error(settings: Settings) -> String {
    Detector::new(settings).err().unwrap().to_string()
}

#[test]
fn an_address_at_a_known_provider_is_found_with_a_slip() {
    let slips = [
        "kisa85 @ mail.ru",
        "kisa85@mail ru",
        "kisa85@mail,ru",
        "kisa85@mailru",
        "kisa85@gmail",
        "kisa85@@gmail..com",
        "2045831@qq。com",
    ];
    assert_finds(Label::EMAIL, &slips.map(|slip| format!("почта ⟦{slip}⟧ спасибо")));
    assert_finds(Label::EMAIL, &["⟦kisa85@fastpost.com⟧.pdf"]);
    assert_leaves(&["follow us @gmail, or write @ mail.ru", "root@mail:~$ ssh app@yandex-db", "@outlook/client"]);
}

#[test]
fn markdown_s_backslashes_hide_no_value() {
    assert_finds(Label::PHONE, &[r"тел\. \⟦+7 \(916\) 204\-58\-31⟧"]);
    assert_finds(Label::EMAIL, &[r"⟦blue\_fox\@fastpost\.com⟧"]);
}

#[test]
fn email_addresses_are_found_without_what_surrounds_them() {
    assert_finds(
        Label::EMAIL,
        &[
            "write to ⟦anna.berg+shop@mail.fjord.no⟧.",
            "<⟦O'Neil_7@Fjord.NO⟧>, '⟦b@fjord.no⟧', mailto:⟦c@fjord.no⟧",
            "⟦почта@пример.рф⟧ или ⟦79162045831@fjord.ru⟧.Спасибо",
            "邮箱⟦li＠qq.com⟧谢谢",
            r"one\n⟦anna@fjord.no⟧\ntwo",
            "https://shop.test/?to=⟦anna%40fjord.no⟧&cc=%20⟦bo@fjord.no⟧",
            "⟦anna@fjord.no⟧:hunter2",
        ],
    );
}

#[test]
fn an_email_address_may_have_words_for_its_signs() {
    assert_finds(
        Label::EMAIL,
        &[
            "my email is ⟦sales at fjord dot com⟧, thanks",
            "Email me at ⟦anna berg 85 at fjord dot co dot uk⟧ please",
            "send the bill to ⟦anna dot berg at fjord dash line dot org⟧ today",
            "it's ⟦s a m underscore b at gmail dot com⟧",
            "you can use ⟦aberg at hotmail.com⟧.",
            "E-mail address: ⟦aberg at fjord.com⟧",
            "⟦aberg at fjord dot com⟧",
            "yes it's ⟦anna berg at fjord dot com dot mx⟧",
            "ask our admin ⟦a.berg [at] fjord [dot] com⟧ or ⟦ops(at)fjord.com⟧ or ⟦root AT fjord DOT org⟧",
            "пишите на ⟦berg77 собака mail точка ru⟧ или ⟦berg собачка yandex.ru⟧",
        ],
    );
    assert_leaves(&[
        "I bought AirPods at fjord dot com, look at fjord.com or email us at fjord dot com",
        "Our email policy is available at fjord dot com. I made an account at gmail dot com, so log in at gmail.com",
        "this is Anna aberg at gmail dot com; my email is berg nineteen at gmail dot com",
        "look at fjord dot com",
        "see config.py at github.com, the mirror is hosted at fjord.org",
        "the address is listed at fjord.com; mail is described at fjord.com/help",
        "meet me at the dot on the map; items.at(index).com; моя собака точка в точку как ваша",
    ]);
}

#[test]
fn remotes_versions_and_files_are_no_addresses() {
    assert_leaves(&[
        "git@github.com:fjord/app.git ssh://deploy@build.fjord.no/app scp a root@fjord.no:/srv",
        "react@18.2.0 @types/node@20.1.0-beta.rc1 actions/checkout@v4 logo@2x.png",
        "y = x@self.weight + a@b.T",
    ]);
}

#[test]
fn coloured_text_is_read_as_it_is_displayed() {
    assert_finds(Label::PHONE, &["\x1b[1m⟦89162045831⟧\x1b[0m", "\x1b[36mtel\x1b[0m: \x1b[1;32m⟦2045831⟧"]);
    assert_finds(Label::EMAIL, &["\x1b[38;5;208m⟦anna@fjord.no⟧\x1b[m", "⟦anna@⟧\x1b[31m\x1b[K⟦fjord⟧\x1b[m⟦.no⟧"]);
    assert_finds(Label::PASSWORD, &["\x1b[01;31m\x1b[Kpassword\x1b[m\x1b[K=⟦tulip42x⟧\x1b[0m"]);
    assert_leaves(&["order \x1b[1m89162045831\x1b[0m", "\x1b[0m", "\x1b["]);
    assert_marks(&Settings::default(), Label::ADDRESS, &["\x1b[2m⟦12 \x1b[1mOak\x1b[0m Street⟧\x1b[0m"]);
}

#[test]
fn an_iban_needs_its_checksum_or_its_name() {
    assert_finds(
        Label::IBAN,
        &[
            "to ⟦DE89 3704 0044 0532 0130 00⟧ today, ⟦gb82west12345698765432⟧",
            "⟦DE89 37О4 0044 0532 0130 00⟧, ⟦DE8937O400440532013000⟧",
            "IBAN: ⟦DE88370400440532013000⟧",
            "lot DE88370400440532013000",
        ],
    );
}

#[test]
fn a_person_s_russian_account_is_found_and_a_firm_s_is_not() {
    assert_finds(
        Label::IBAN,
        &[
            "счёт ⟦40817810099910004312⟧, вклад ⟦42301 840 0 9991 0004312⟧",
            "р/с 40702810400000012345, трек 40817555099910004312",
        ],
    );
}

#[test]
fn private_addresses_are_found_when_asked_for() {
    assert_leaves(&["10.20.0.7"]);
    let cases =
        ["⟦10.20.0.7⟧:80, ⟦192.168.1.1⟧/24 and ⟦172.16.0.9⟧.", "8.8.8.8 172.32.0.1 v10.0.0.1 10.0.0.1.5 10.0.0.256"];
    assert_marks(&Settings { disabled: vec![Label::NAME, Label::ADDRESS], ..by_form() }, Label::IP, &cases);
}

#[test]
fn the_allowlist_spares_what_holds_an_entry_or_stands_in_one() {
    let allowlist = ["@FJORD.no", "Горячая линия +7 916 204-58-31", "8 800 200-30-40"].map(String::from).to_vec();
    let cases = ["anna@fjord.no", "горячая ЛИНИЯ +7 916 204-58-31, мой ⟦+7 916 204-58-31⟧", "+78002003040"];
    assert_marks(&Settings { allowlist, ..by_form() }, Label::PHONE, &cases);
    assert!(error(Settings { allowlist: vec!["a".into(), " ".into()], ..by_form() }).starts_with("allowlist[1]"));
}

#[test]
fn a_custom_rule_finds_its_pattern_but_not_in_a_token() {
    let cases = ["⟦EMP_204⟧ {{PHONE_abc234}}⟦A_b⟧ [REDACTED:API_KEY]"];
    assert_marks(&with_rule("[A-Z]+_[0-9a-zA-Z]+"), "BADGE".parse().unwrap(), &cases);
}

#[test]
fn a_bad_rule_is_named_with_its_fault() {
    let faults =
        [("(a", "unclosed group"), ("a*", "empty text"), (r"\w{900}", "compiles to"), (&"a".repeat(5000), "longer")];
    for (pattern, fault) in faults {
        let error = error(with_rule(pattern));
        assert!(error.starts_with("custom_rules[0] (BADGE): ") && error.contains(fault), "{error}");
    }
}

#[test]
fn a_unicode_word_boundary_draws_a_warning() {
    let warnings = |pattern| Detector::new(with_rule(pattern)).unwrap().warnings();
    assert!(warnings(r"\bE\d+")[0].starts_with("custom_rules[0] (BADGE)"));
    assert!(warnings(r"(?-u:\b)E\d+").is_empty());
}

#[test]
fn a_loser_keeps_what_the_winner_does_not_cover() {
    let span = |range, label| Span { range, label };
    let spans = vec![
        span(0..12, Label::ADDRESS),
        span(10..20, Label::PHONE),
        span(10..20, Label::INN),
        span(12..14, Label::NAME),
    ];
    assert_eq!(overlap::part(spans), [span(0..10, Label::ADDRESS), span(10..20, Label::PHONE)]);
    let spans = vec![span(0..9, Label::EMAIL), span(3..6, Label::PASSWORD)];
    assert_eq!(overlap::part(spans), [span(0..3, Label::EMAIL), span(3..6, Label::PASSWORD), span(6..9, Label::EMAIL)]);
}

const SCRAPS: [&str; 41] = [
    "\x1b[1m",
    "8",
    "916",
    "2045831",
    "4111",
    "+",
    "О",
    "x",
    "１２",
    " ",
    " ",
    "-",
    ".",
    "(",
    ")",
    "\n",
    "\\n",
    ",",
    "@",
    "%40",
    "%",
    "a.no",
    "тел",
    "серия",
    "паспорт",
    "卡",
    "密码",
    "password",
    "token",
    "=",
    ":",
    "\"",
    "'",
    "://",
    "sk-",
    "eyJ",
    "DE89",
    "{{",
    "é",
    "-----BEGIN PRIVATE KEY-----",
    "-----END PRIVATE KEY-----",
];

proptest! {
    #![proptest_config(crate::testing::seeded(1000))]

    #[test]
    fn settling_covers_the_same_bytes_once(
        drawn in prop::collection::vec((0..40_usize, 0..12_usize, prop::sample::select(&[Label::NAME, Label::CARD, Label::JWT][..])), 0..8),
    ) {
        let spans: Vec<_> = drawn.into_iter().map(|(start, length, label)| Span { range: start..start + length, label }).collect();
        let covered: std::collections::BTreeSet<_> = spans.iter().flat_map(|span| span.range.clone()).collect();
        prop_assert!(overlap::part(spans).into_iter().flat_map(|span| span.range).eq(covered));
    }

    #[test]
    fn any_text_gives_spans_that_are_whole_in_order_and_apart(scraps in prop::collection::vec(prop::sample::select(&SCRAPS[..]), 0..24)) {
        let text = scraps.concat();
        let spans = Detector::new(by_form()).unwrap().find(&Passage::prose(&text));
        prop_assert!(spans.iter().all(|span| !slice(&text, span.range.clone()).is_empty()));
        prop_assert!(spans.is_sorted_by(|first, second| first.range.end <= second.range.start));
    }
}

#[test]
fn a_byte_order_mark_changes_no_finding() {
    let detector = Detector::new(Settings::default()).unwrap();
    let values = |text: &str| -> Vec<_> {
        let spans = detector.find(&Passage::prose(text)).into_iter();
        spans.map(|span| (span.label, slice(text, span.range).to_owned())).collect()
    };
    for text in
        ["Aого\n", "IKKIAк S", "Регина, привет", "S.Soti,namM!", "639 DPRIVATE KEY- R7777777777777777777777IIII----I"]
    {
        assert_eq!(values(&format!("\u{feff}{text}")), values(text), "{text}");
    }
}

#[test]
fn traditional_characters_are_read_as_simplified_ones() {
    for case in [
        "我叫⟦黃志強⟧，聯繫方式⟦0912345678⟧",
        "⟦陳⟧經理的訂單",
        "收件人：⟦歐陽曉東⟧，地址：⟦廣州市天河區幸福家園3棟2單元501室⟧",
        "密碼為⟦k8Jd93hfLq0z⟧",
        "手機號碼⟦0912345678⟧，訂單13812345678",
        "寄到⟦中山路十二號⟧",
        "坐到中山路2號線",
        "密鑰：⟦k8Jd93hfLq0zXp21Vb⟧",
        "這張照片是黃色的，請陳述理由",
    ] {
        assert_eq!(mark(Settings::default(), &case.replace(['⟦', '⟧'], ""), Field::default()).0, case);
    }
}

fn assert_marked(cases: &[&str]) {
    for case in cases {
        assert_eq!(mark(Settings::default(), &case.replace(['⟦', '⟧'], ""), Field::default()).0, *case);
    }
}

#[test]
fn styling_hides_no_value_and_parts_none_from_its_cue() {
    assert_marked(&[
        "Ship to **⟦350** **Maple Grove Ave**, Apt **5B⟧** for _⟦Helen Marsh⟧_ or `⟦Priya Raman⟧`",
        "<b>Tel:</b> <i>⟦2045831⟧</i>, <b>Password:</b> ⟦tulip42x⟧",
        "<p>⟦ул. Мира,<br/>д.\u{202f}5, кв.\u{2009}7⟧</p>",
        "Звонила ⟦Куз\u{ad}не\u{ad}цо\u{ad}ва Ю\u{301}лия⟧, др \u{202a}⟦1979\u{2011}11\u{2011}07⟧\u{202c}",
        "It is on ⟦LINDENGASSE 19⟧ or ⟦VILLACHER STRASSE 89⟧, call ⟦(415) 555-0132X204⟧",
        "收件人：⟦刘\u{3000}洋⟧",
        "邮箱⟦ｌｉｎａ＠ｑｑ．ｃｏｍ⟧",
    ]);
}

#[test]
fn what_looks_like_styling_stays_part_of_a_secret_and_of_the_user_s_own_entries() {
    assert_marked(&["password: ⟦Tulip42x**⟧", "password: ⟦_Tulip42x_⟧", "password: **⟦Tulip42x⟧**"]);
    assert_marks(&with_rule("E\u{a0}[0-9]+|F-[0-9]+"), "BADGE".parse().unwrap(), &["⟦E\u{a0}12⟧ ⟦F\u{2011}12⟧"]);
    let allowlist = vec!["Helen\u{a0}Marsh".to_owned(), "Priya Raman".to_owned()];
    assert_marks(
        &Settings { allowlist, ..Settings::default() },
        Label::NAME,
        &["Helen\u{a0}Marsh, Priya\u{2009}Raman"],
    );
}

#[test]
fn a_value_is_found_across_the_end_of_a_wrapped_line() {
    assert_marked(&[
        "You can reach me at home in the evening on ⟦(415)\r\n555-0132⟧ or not at all",
        "> and the card that you have on file for me is ⟦4111 1111\n> 1111 1111⟧, I think",
        "Прошу доставить мой заказ завтра по адресу ⟦ул.\nСтолетова, д. 32⟧ после обеда",
        "посылку у вас на складе завтра заберет ⟦тимофей\nграчев⟧ после обеда",
    ]);
}

#[test]
fn lines_that_are_no_one_sentence_are_not_joined() {
    assert_marked(&[
        "You can reach me at home in the evening on ⟦+44 20 7946 0958⟧\n15 items are missing",
        "the request was served by the worker with the number 415\n555-0132: started",
        "total 415\n555-0132",
    ]);
}

#[test]
fn each_line_of_a_passport_s_machine_readable_zone_is_a_value() {
    let zone = "⟦P<UTOMARSH<<HELEN<<<<<<<<<<<<<<<<<<<<<<<<<<<⟧\r\n⟦X4RT821936UTO7911073F3001012ZQ194755BKWLM418⟧";
    assert_finds(Label::PASSPORT, &[zone, "<<<<<<< HEAD\nFLAG<<SHIFT", "<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<"]);
}

#[test]
fn what_a_shell_s_commands_print_stays() {
    let printed = [
        "drwxrwsr-x  2 root mail  4096 May 20  2025 mail",
        "Change: 2026-05-09 07:29:29.000000000 +0000\n Birth: 2004-01-01 00:00:00.000000000 +0000",
        "000019e0: 4200 0000 0000 0000 0800 0000 0000 0000  B...............",
        "0000320 4111 1111 1111 1111 36c0 0000 0000 0000",
        "000000c0  cc 00 00 00 00 00 00 00  00 00 00 00 00 00 00 00  |................|",
        "ii  base-passwd        3.6.1        amd64",
        "kpasswd\t\t464/udp",
        "ECDHE-PSK-CHACHA20-POLY1305    TLSv1.2 Kx=ECDHEPSK Au=PSK   Enc=CHACHA20/POLY1305(256) Mac=AEAD",
        "drwxr-xr-x+ 64 root   wheel   2.1K Jun  7  2018 Library",
        "app  17058  16944  0 Oct27 ?        00:00:00 sshd",
        "hw.memsize: 17179869184",
        "-10.20.30.41\n+192.168.100.123",
        "Ciphers aes256-gcm@openssh.com\nHostKeyAlgorithms sk-ssh-ed25519-cert-v01@openssh.com",
        "app  17059  0.0  0.2  21492  5392 pts/0    Ss   Oct27   0:00 -bash\nroot      19890  0.2  0.0      0     0 ?        I",
        "sudo: app : TTY=pts/6 ; PWD=/srv/build7/rpms/x86_64/test ; USER=root",
        "dnsmasq[1840]: read /etc/hosts - 5 addresses\nDec  6 13:01:34 gw dnsmasq[1840]: started",
        "GET /robots.txt - 80 - 157.55.39.146 Mozilla/5.0",
        "第 1 周从 1995-01-02 星期一开始",
    ];
    assert_marks(&Settings::default(), Label::NAME, &printed);
    assert_marks(
        &Settings::default(),
        Label::DOB,
        &["Birth: ⟦1985-03-05⟧ 00:00:00", "dob: ⟦1985-03-05⟧ 00:00:00.000000000"],
    );
    assert_finds(Label::PHONE, &["⟦+33.612.345.678⟧", "it is ⟦17179869185⟧ now"]);
    assert_finds(Label::EMAIL, &["write to ⟦ann@openssh.com⟧"]);
    assert_finds(Label::PASSWORD, &["password   ⟦Xk29.vb7.q1⟧"]);
    assert_finds(
        Label::CARD,
        &[
            "00000010: 3431 3131 3131 3131 3131 3131 3131 3131  ⟦4111111111111111⟧",
            "00000010 ⟦4111 1111 1111 1111⟧, 12/27",
        ],
    );
}

#[test]
fn spaces_at_the_ends_of_lines_change_nothing() {
    let names = [
        "my name is ⟦hope⟧",
        "Thanks,\n⟦Will⟧",
        "last_name: ⟦Stone⟧\nФамилия: ⟦Мороз⟧\nplan: a",
        "name: ⟦谷明⟧\nage: 41",
    ];
    for end in ["\n", " \n", "  \r\n"] {
        let padded = names.map(|text| text.replace('\n', end) + end.trim_end_matches(['\r', '\n']));
        assert_marks(&Settings::default(), Label::NAME, &padded);
    }
}
