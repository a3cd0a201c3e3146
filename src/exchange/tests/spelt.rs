//! Names and e-mail addresses as a voice agent spells them out.

use super::parts::{Talk, starred};
use super::*;
use crate::testing::seeded;

fn spelt(word: &str, gap: &str) -> String {
    word.chars().map(String::from).collect::<Vec<_>>().join(gap)
}

#[test]
fn an_email_address_that_the_model_reads_out_returns_read_out() {
    let in_words = |address: &str, at, dot| address.replace('.', dot).replace('@', at).replace('_', " underscore ");
    let by_letter = |address: &str, gap| {
        let (local, domain) = address.split_once('@').unwrap();
        let pieces: Vec<_> = local.split('.').map(|piece| spelt(piece, gap)).collect();
        (pieces.join(" dot "), domain.to_owned())
    };
    let forms: [&dyn Fn(&str) -> String; 6] = [
        &|it| in_words(it, " at ", " dot "),
        &|it| in_words(it, " [at] ", "."),
        &|it| in_words(&it.to_uppercase(), ", собака ", " точка "),
        &|it| {
            in_words(it, " at ", " dot ")
                .chars()
                .map(|c| if c.is_ascii_digit() { starred(" =", &c.to_string()) } else { c.into() })
                .collect()
        },
        &|it| <[_; 2]>::from(by_letter(it, "-")).join("@"),
        &|it| <[_; 2]>::from(by_letter(it, ", ")).join(", at ").to_uppercase(),
    ];
    for (id, real) in
        (0..4).flat_map(|id| ["anna.berg@fjord.co.uk", "qzrx85@mail.ru", "jo_lee7@post.no"].map(|it| (id, it)))
    {
        let talk = Talk::new(id, real);
        for form in forms {
            let [real, shown] = [real, &talk.shown()].map(|address| format!("So it is {}. Right?", form(address)));
            assert_eq!(talk.restored(&shown), [(); 3].map(|()| json!(real)), "{shown}");
        }
    }
}

#[test]
fn a_known_name_that_is_spelt_out_is_replaced_both_ways() {
    let forms: [&dyn Fn(&str) -> String; 3] =
        [&|it| spelt(&it.to_uppercase(), "-"), &|it| spelt(&it.to_uppercase(), " "), &|it| spelt(it, "-")];
    for (id, typed) in (0..4).flat_map(|id| ["I am Helen Marsh", "Меня зовут Ксения Крот"].map(|it| (id, it)))
    {
        let talk = Talk::new(id, typed);
        for form in forms {
            let said = |text: &str| format!("So, {}, a B-list name?", form(text.rsplit(' ').next().unwrap()));
            let [real, shown] = [typed, &talk.shown()].map(said);
            assert_eq!(talk.restored(&shown), [(); 3].map(|()| json!(real)), "{shown}");
            assert_eq!(talk.masked(&real), shown);
        }
    }
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn a_stream_of_spelt_pieces_equals_the_whole_reply(
        id: u8,
        pieces in prop::collection::vec((0..12usize, "[-, .]{0,2}|[ISa] |\n"), 1..9),
    ) {
        let talk = Talk::new(id, "I am Helen Marsh, qzrx.k85@mail.ru");
        let shown = talk.shown();
        let [_, _, given, surname, local, rest, ..] = shown.split([' ', '.', '@']).collect::<Vec<_>>()[..] else {
            panic!("{shown}")
        };
        let surname = surname.trim_end_matches(',').to_uppercase();
        let texts = [
            spelt(&surname, "-"),
            spelt(&surname, " "),
            spelt(given, "-"),
            format!("{local} dot {rest} at example dot com"),
            format!("{} dot {} at example.com", spelt(local, "-"), spelt(rest, " ")),
            format!("{}.{rest}", spelt(local, " ")),
        ];
        let piece = |(index, gap): (usize, String)| match texts.get(index) {
            Some(text) => format!("{text}{gap}"),
            None => format!("{}{gap}", ["at", "example", "dot com", "@example.com", "X", local][index - texts.len()]),
        };
        let said: String = pieces.into_iter().map(piece).collect();
        let [whole, streamed, _] = talk.restored(&said);
        prop_assert_eq!(streamed, whole, "{}", said);
    }
}
