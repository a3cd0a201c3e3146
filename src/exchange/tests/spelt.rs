//! Names and addresses as a voice agent spells them out.

use super::parts::{Talk, starred};
use super::*;
use crate::detect::number::spoken::write_group;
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
    let forms: [&dyn Fn(&str) -> String; 5] = [
        &|it| spelt(&it.to_uppercase(), ", "),
        &|it| spelt(&it.to_uppercase(), " - "),
        &|it| spelt(&it.to_uppercase(), "-"),
        &|it| spelt(&it.to_uppercase(), " "),
        &|it| spelt(it, "-"),
    ];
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

const ENGLISH: &str = "I live at 4512 Larch Ave, Apt 37, Salem, OR 97301";
const RUSSIAN: &str = "адрес: ул. Ольховая, д. 14, кв. 107";

/// Ways to read an address of these two back.
fn read_back(address: &str) -> Vec<String> {
    let numbers: Vec<_> = address.split(|c: char| !c.is_ascii_digit()).filter(|it| !it.is_empty()).collect();
    let street = |index| address.split([' ', ',']).nth(index).unwrap();
    let (singly, pairs) = (
        |number| write_group(number, "a", true),
        |number: &str| [number.get(..2), number.get(2..)].map(|it| write_group(it.unwrap(), "a", false)).join(" "),
    );
    match numbers[..] {
        [house, flat, code] => vec![
            format!(
                "That's {} {} Avenue, apartment {}, Salem, Oregon, {}.",
                singly(house),
                street(4),
                singly(flat),
                singly(code)
            ),
            format!("So {} {} Avenue, unit {}?", pairs(house), street(4), write_group(flat, "a", false)),
            format!("{} {} Avenue, zip code {}", spelt(house, "-"), street(4), spelt(code, ", ")),
        ],
        _ => {
            let [house, flat] = [0, 1].map(|index| write_group(numbers[index], "а", false));
            vec![
                format!("улица {}, дом {house}, квартира {flat}, верно?", street(2)),
                format!("{} {house}, всё так?", street(2)),
            ]
        }
    }
}

#[test]
fn the_numbers_of_an_address_that_is_read_back_are_replaced_both_ways() {
    for (id, typed) in (0..8).flat_map(|id| [(id, ENGLISH), (id, RUSSIAN)]) {
        let talk = Talk::new(id, typed);
        for (real, shown) in read_back(typed).into_iter().zip(read_back(&talk.shown())) {
            assert_eq!(talk.restored(&shown), [(); 3].map(|()| json!(real)), "{shown}");
            assert_ne!(talk.masked(&real), real);
            assert_ne!(talk.masked(&shown), shown);
        }
    }
}

#[test]
fn a_number_in_words_that_counts_something_stays() {
    let talk = Talk::new(0, ENGLISH);
    let flat = talk.shown().split([' ', ',']).nth(8).unwrap().to_owned();
    let said = |flat: &str| format!("It takes {0} minutes, or one hundred and {0}.", write_group(flat, "a", false));
    assert_eq!(talk.restored(&said(&flat)), [(); 3].map(|()| json!(said(&flat))));
    assert_eq!(talk.masked(&said("37")), said("37"));
}

#[test]
fn a_house_number_returns_from_hundreds() {
    let talk = Talk::new(0, "I live at 412 Larch Ave");
    let shown = talk.shown();
    let [_, _, _, house, street, _] = shown.split(' ').collect::<Vec<_>>()[..] else { panic!("{shown}") };
    let [hundreds, rest] =
        <[_; 2]>::from(house.split_at(1)).map(|it| write_group(it.trim_start_matches('0'), "a", false));
    for link in ["hundred", "hundred and"] {
        let said = format!("At {hundreds} {link} {rest} {street} Avenue.");
        assert_eq!(talk.restored(&said), [(); 3].map(|()| json!("At four twelve Larch Avenue.")), "{said}");
    }
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn a_stream_of_pieces_of_a_read_address_equals_the_whole_reply(
        id: u8,
        pieces in prop::collection::vec((0..5usize, 0..16usize, 1..12usize, "[-, .]{1,2}| and | hundred | 7 |\n"), 1..4),
    ) {
        let talk = Talk::new(id, &[ENGLISH, RUSSIAN].join("\n"));
        let texts: Vec<_> = talk.shown().lines().flat_map(read_back).collect();
        let piece = |(index, skipped, kept, gap): (usize, usize, usize, String)| {
            texts[index].split(' ').skip(skipped).take(kept).collect::<Vec<_>>().join(" ") + &gap
        };
        let said: String = pieces.into_iter().map(piece).collect();
        let [whole, streamed, _] = talk.restored(&said);
        prop_assert_eq!(streamed, whole, "{}", said);
    }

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
