//! Parts of a known value stand for the same parts of its surrogate.

use super::streams::letter_by_letter;
use super::*;
use crate::detect::number::spoken::{ENGLISH, RUSSIAN};
use crate::testing::seeded;

const MONTHS: [&str; 2] = [
    "January February March April May June July August September October November December",
    "января февраля марта апреля мая июня июля августа сентября октября ноября декабря",
];
const NUMERALS: [&str; 11] = ["", "一", "二", "三", "四", "五", "六", "七", "八", "九", "十"];
const BIRTH: &str = "born 1985-03-14";

/// Each `#` is the number's next digit, and each `~` passes one over.
const STARRED: [(&str, &str); 13] = [
    ("手机13812345678", "号码###****~~~~####已登记"),
    ("手机13812345678", r"**###\*\*\*\*~~~~####**"),
    ("手机13812345678", "###xxxx~~~~####, ok"),
    ("手机13812345678", "+86###***~~~~####"),
    ("тел. 916 204-11-87", "код ушёл на +7 (###) ***-**-~~~~~##."),
    ("тел. 916 204-11-87", "на +7 *** ***-~~~~~~##-## придёт код"),
    ("тел. 916 204-11-87", "8 ### XXX XX ~~~~~## ваш?"),
    ("тел. 916 204-11-87", "номер заканчивается на ~~~~~~##-##, верно?"),
    ("card 4276 3800 1234 5679", "#### ##** **** ~~~~~~#### 12/29"),
    ("card 4276 3800 1234 5679", "###### •••••• ~~~~~~####"),
    ("card 4276 3800 1234 5679", "WHERE pan LIKE '%~~~~~~~~~~~~####'"),
    ("身份证110105198503124417", "######********~~~~~~~~####"),
    ("身份证11010519491231002X", "######********~~~~~~~~####"),
];

/// As in [`STARRED`], where `=`, `^` and `@` are the next digit in English, Russian and Chinese.
const READ_OUT: [(&str, &str); 9] = [
    ("тел. 916 204-11-87", "That's = = =, = = =... =-=, =-=. Right?"),
    ("тел. 916 204-11-87", "плюс семь ^ ^ ^ ^ ^ ^ ^ ^ ^ ^, верно?"),
    ("тел. 916 204-11-87", "8, # # #, # # #, # #, # #."),
    ("тел. 916 204-11-87", "###, ###, ##, ##"),
    ("手机13812345678", "您的号码是@@@，@@@@，@@@@吗"),
    ("手机13812345678", "尾号~~~~~~~@@@@的手机"),
    ("card 4276 3800 1234 5679", "It's ending in ~~~~~~~~~~~~= = = =, yes?"),
    ("card 4276 3800 1234 5679", "last four: ~~~~~~~~~~~~#-#-#-#"),
    ("card 4276 3800 1234 5679", "карта на ~~~~~~~~~~~~^, ^, ^, ^"),
];
const NUMBERS: usize = STARRED.len() + READ_OUT.len();

const BIRTHDAYS: [&str; 12] = [
    "Your birthday is on {Month} {d}!",
    "Birthday: {d}th of {Month}",
    "{Month} {d} is your birthday",
    "birthday {mm}/{dd}",
    "you were born in {Month} {y}, so",
    "Поздравим {d} {месяца} с днём рождения.",
    "день рождения {dd}.{mm}, скидка 10%",
    "您的生日是{m}月{d}日",
    "生日是{月}月{日}号",
    "您出生于{y}年{m}月",
    "dob={y}{mm}{dd}000000Z",
    "?birth_day={d}&birth_month={mm}&birthYear={y}",
];

fn digits(text: &str) -> String {
    text.matches(|c: char| c.is_ascii_digit()).collect()
}

pub(super) fn starred(form: &str, number: &str) -> String {
    let mut digits = number.matches(|c: char| c.is_ascii_digit() || c == 'X');
    let word = |row: &str, digit: &str| row.split(' ').nth(digit.parse().unwrap()).unwrap().to_owned();
    let place = |c| match c {
        '=' => word(ENGLISH, digits.next().unwrap()),
        '^' => word(RUSSIAN, digits.next().unwrap()),
        '@' => word("零 一 二 三 四 五 六 七 八 九", digits.next().unwrap()),
        '#' => digits.next().unwrap().to_owned(),
        '~' => digits.next().map(|_| String::new()).unwrap(),
        _ => c.to_string(),
    };
    form.chars().map(place).collect()
}

/// The date is the first eight digits of the text.
fn dated(form: &str, date: &str) -> String {
    let [y, m, d] = [0..4, 4..6, 6..8].map(|item| digits(date).get(item).unwrap().parse::<usize>().unwrap());
    let [english, russian] = MONTHS.map(|names| names.split(' ').nth(m - 1).unwrap().to_owned());
    let numerals = |n: usize| match n / 10 {
        0 => NUMERALS[n].to_owned(),
        tens => [if tens > 1 { NUMERALS[tens] } else { "" }, "十", NUMERALS[n % 10]].concat(),
    };
    let suffix = ["th", "st", "nd", "rd"].get(d % 20).unwrap_or(&"th");
    let items = [
        ("{d}th", format!("{d}{suffix}")),
        ("{Month}", english),
        ("{месяца}", russian),
        ("{月}", numerals(m)),
        ("{日}", numerals(d)),
        ("{y}", y.to_string()),
        ("{m}", m.to_string()),
        ("{d}", d.to_string()),
        ("{mm}", format!("{m:02}")),
        ("{dd}", format!("{d:02}")),
    ];
    items.iter().fold(form.to_owned(), |text, (name, value)| text.replace(name, value))
}

/// A conversation that starts with one message.
pub(super) struct Talk {
    worker: Worker,
    id: String,
    first: Value,
}

impl Talk {
    pub fn new(id: u8, first: &str) -> Self {
        Self { worker: worker("{}"), id: id.to_string(), first: user(first) }
    }

    fn send(&self, later: &[Value]) -> Forwarded {
        send(&self.worker, &[("x-conversation-id", &self.id)], &[std::slice::from_ref(&self.first), later].concat())
    }

    pub fn shown(&self) -> String {
        last_text(&self.send(&[]))
    }

    fn call(&self, written: Value) -> Value {
        arguments(&answer(self.send(&[]), &assistant("", &written)))
    }

    /// What the client gets: as text, in a stream and as an argument.
    pub fn restored(&self, said: &str) -> [Value; 3] {
        let whole = answer(self.send(&[]), &json!({"content": said}))["content"].clone();
        [whole, letter_by_letter(self.send(&[]), said).into(), self.call(json!([said]))[0].clone()]
    }

    /// What the model sees of a later message, a copy of which must come back.
    pub fn masked(&self, text: &str) -> String {
        let request = self.send(&[user(text)]);
        let shown = last_text(&request);
        let copies = json!({"note": shown, "patch": shown});
        assert_eq!(arguments(&answer(request, &assistant("", &copies))), json!({"note": text, "patch": text}));
        shown
    }
}

#[test]
fn a_starred_number_has_its_digits_in_sight_replaced_both_ways() {
    for (id, (typed, form)) in (0..4).flat_map(|id| STARRED.map(|case| (id, case))) {
        let talk = Talk::new(id, typed);
        let [real, shown] = [typed, &talk.shown()].map(|number| starred(form, number));
        assert_eq!(talk.restored(&shown), [(); 3].map(|()| json!(real)), "{shown}");
        assert_eq!(talk.masked(&real), shown);
        assert_ne!(talk.masked(&shown), shown);
    }
}

#[test]
fn a_number_whose_groups_are_bold_is_not_starred() {
    let cases = [
        ("тел. 916 204-11-87", "тел. **+7** **###** **###-##-##**"),
        ("тел. 916 204-11-87", "тел. +7 ***###*** ###-##-##"),
        ("тел. 916 204-11-87", "тел. **+7** **(###) ###-##-##**"),
        ("тел. 204-11-87", "тел. **###** **##-##**"),
        ("手机13812345678", "手机**###** **####** **####**"),
        ("card 4276 3800 1234 5679", "card **####** **####** **####** **####**"),
    ];
    for (typed, form) in cases {
        let real = starred(form, typed);
        let first = Talk::new(0, &real);
        assert_eq!(first.shown(), starred(form, &first.shown().replace("+7", "")));
        assert_ne!(first.shown(), real);
        assert_eq!(first.restored(&first.shown()), [(); 3].map(|()| json!(real)));

        let known = Talk::new(0, typed);
        let shown = starred(form, &known.shown());
        assert_eq!(known.masked(&real), shown);
        assert_eq!(known.restored(&shown), [(); 3].map(|()| json!(real)));
    }
}

#[test]
fn a_number_that_is_read_out_is_replaced_both_ways() {
    for (id, (typed, form)) in (0..4).flat_map(|id| READ_OUT.map(|case| (id, case))) {
        let talk = Talk::new(id, typed);
        let [real, shown] = [typed, &talk.shown()].map(|number| starred(form, number));
        assert_eq!(talk.restored(&shown), [(); 3].map(|()| json!(real)), "{shown}");
        assert_ne!(talk.masked(&real), real);
    }
}

#[test]
fn two_digits_count_only_behind_as_many_stars_as_the_number_has_others() {
    let talk = Talk::new(0, "тел. 916 204-11-87");
    let end = |stars: &str, number: &str| starred(&format!("{stars}~~~~~~~~##"), number);
    assert_eq!(talk.restored(&end("+7 *** ***-**-", &talk.shown())), [(); 3].map(|()| json!("+7 *** ***-**-87")));
    for stars in ["2**", "***** ", "**Итого:** "] {
        let said = end(stars, &talk.shown());
        assert_eq!(talk.restored(&said), [(); 3].map(|()| json!(said)));
        assert_eq!(talk.masked(&end(stars, "9162041187")), end(stars, "9162041187"));
    }
}

#[test]
fn a_birthday_returns_without_its_year_and_a_month_without_its_day() {
    for (id, form) in (0..4).flat_map(|id| BIRTHDAYS.map(|form| (id, form))) {
        let talk = Talk::new(id, BIRTH);
        let [real, shown] = [BIRTH, &talk.shown()].map(|date| dated(form, date));
        assert_eq!(talk.restored(&shown), [(); 3].map(|()| json!(real)), "{shown}");
        match talk.masked(&real) {
            inline if form.starts_with('?') => assert_eq!(inline.matches("{{DOB_").count(), 3),
            masked => assert_eq!(masked, shown),
        }
        assert_ne!(talk.masked(&shown), shown);
    }
}

#[test]
fn a_field_for_birth_takes_a_birthday_in_any_notation() {
    let talk = Talk::new(0, BIRTH);
    for form in ["{mm}-{dd}", "--{mm}-{dd}", "{m}/{d}", "{dd}.{mm}", "{Month} {d}", "{y}-{mm}"] {
        let [real, shown] = [BIRTH, &talk.shown()].map(|date| dated(form, date));
        assert_eq!(talk.call(json!({"birthday": shown, "due": shown})), json!({"birthday": real, "due": shown}));
    }
}

#[test]
fn a_day_and_a_month_with_no_cue_are_nobody_s_birthday() {
    let talk = Talk::new(0, BIRTH);
    for form in ["Ship it on {Month} {d}.", "a birthday gift, order of {Month} {d}", "birthday cake for {dd}.{mm}"] {
        let [real, shown] = [BIRTH, &talk.shown()].map(|date| dated(form, date));
        assert_eq!(talk.restored(&shown), [(); 3].map(|()| json!(shown)));
        assert_eq!([talk.masked(&real), talk.masked(&shown)], [real, shown]);
    }
}

#[test]
fn later_input_that_is_a_surrogate_date_in_another_notation_comes_back_as_it_came() {
    let talk = Talk::new(0, BIRTH);
    let hired = dated("hired on {Month} {d}, {y}", &talk.shown());
    assert_ne!(talk.masked(&hired), hired);
}

#[test]
fn the_birth_date_that_the_model_reads_off_a_resident_id_is_the_real_one_s() {
    for (id, form) in
        (0..4).flat_map(|id| ["{y}-{mm}-{dd}", "{y}年{mm}月{dd}日", "生日是{mm}月{dd}日"].map(|it| (id, it)))
    {
        let talk = Talk::new(id, "身份证110105198503124417");
        let shown = dated(form, digits(&talk.shown()).get(6..).unwrap());
        assert_eq!(talk.restored(&shown), [(); 3].map(|()| json!(dated(form, "19850312"))), "{shown}");
        assert_ne!(talk.masked(&shown), shown);
    }
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn a_stream_of_parts_among_other_signs_equals_the_whole_reply(
        id: u8,
        pieces in prop::collection::vec((0..NUMBERS + BIRTHDAYS.len(), 0..12usize, 0..12usize, "[-0-9 *x.,月a\n]{0,3}"), 1..4),
    ) {
        let values = ["手机13812345678", "тел. 916 204-11-87", "card 4276 3800 1234 5679", "身份证110105198503124417", "身份证11010519491231002X", BIRTH];
        let talk = Talk::new(id, &values.join("; "));
        let shown = talk.shown();
        let surrogate = |typed: &str| shown.split("; ").nth(values.iter().position(|it| *it == typed).unwrap()).unwrap();
        let piece = |(form, skipped, dropped, gap): (usize, usize, usize, String)| {
            let text = match STARRED.iter().chain(&READ_OUT).nth(form) {
                Some((typed, form)) => starred(form, surrogate(typed)),
                None => dated(BIRTHDAYS[form - NUMBERS], surrogate(BIRTH)),
            };
            let kept = text.chars().count().saturating_sub(dropped.saturating_sub(6));
            text.chars().take(kept).skip(skipped.saturating_sub(6)).chain(gap.chars()).collect::<String>()
        };
        let said: String = pieces.into_iter().map(piece).collect();
        let [whole, streamed, _] = talk.restored(&said);
        prop_assert_eq!(streamed, whole, "{}", said);
        talk.masked(&said);
    }
}
