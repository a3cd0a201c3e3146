mod han;
mod known;
mod streams;

use proptest::prelude::*;
use proptest::sample::select;

use super::Names;
use super::part::{Gender, Part, Role};
use super::pool::pools;
use super::record::Record;
use crate::label::Label;
use crate::language::declension::{Family, Noun};
use crate::language::transliteration::romanize;
use crate::stand_in::fake::Fake;
use crate::stand_in::kind::{Kind, Leniency, Pair};
use crate::stand_in::value::Value;
use crate::testing::seeded;
use crate::text::{Field, Passage, fold, slice};

struct Chat(Fake<Names>);

impl Chat {
    fn with(names: &[&str]) -> Self {
        Self::seeded(1, names)
    }

    fn seeded(seed: u8, names: &[&str]) -> Self {
        let mut chat = Self(Fake::new(Names::default(), seed));
        for name in names {
            chat.show(name);
        }
        chat
    }

    /// Pairs as a vault holds them, for tests that spell out what the model writes.
    fn stored(pairs: &[(&str, &str)]) -> Self {
        let mut chat = Self::with(&[]);
        for (id, (value, surrogate)) in pairs.iter().enumerate() {
            let pair = Pair { label: Label::NAME, value: Value::new(*value), surrogate: (*surrogate).to_owned() };
            chat.0.kind.learn(id, &pair);
            chat.0.pairs.push(pair);
        }
        chat
    }

    fn show(&mut self, typed: &str) -> String {
        self.0.show(Label::NAME, typed).unwrap()
    }

    /// The text with every known name replaced.
    fn mask(&mut self, text: &str) -> String {
        let mut masked = text.to_owned();
        for (range, _) in self.0.kind.find_values(&Passage::prose(text), &|_| true).into_iter().rev() {
            masked.replace_range(range.clone(), &self.show(slice(text, range)));
        }
        masked
    }

    fn parts(&self) -> Vec<Part> {
        let part = |pair| if let Some(Record::Part(part)) = Record::read(pair) { Some(part) } else { None };
        self.0.pairs.iter().filter_map(part).collect()
    }

    /// The parts, with twins as one.
    fn people(&self) -> Vec<Part> {
        let mut parts = self.parts();
        parts.dedup_by(|twin, part| part.real.twin().as_ref() == Some(&twin.real));
        parts
    }

    fn undecided<'a>(&self, text: &'a str) -> &'a str {
        slice(text, self.0.kind.undecided_from(&Passage::prose(text)).unwrap_or(text.len())..)
    }
}

fn family() -> Chat {
    Chat::stored(&[
        ("part given f iya:мар", "iya:аврел"),
        ("part middle f ich:петров", "ich:гордианов"),
        ("part surname f kiy:вишневск", "kiy:друбецк"),
        ("person given:м middle:п surname:в", "iya:аврел ich:гордианов kiy:друбецк"),
        ("part given m hard:павел", "hard:нестор"),
        ("part given m en:john", "en:alaric"),
        ("part surname m en-s:o'neill", "en-s:thackeray"),
        ("person given:j surname:o", "en:alaric en-s:thackeray"),
        ("spelling мраия", "iya:аврел 0 аврелияя"),
        ("han surname 王", "裴"),
        ("han given 伟", "峻桓"),
    ])
}

#[test]
fn what_the_model_does_with_a_name_comes_back_and_masks_to_what_it_wrote() {
    for (written, real) in [
        ("Друбецкая, Аврелия Гордиановна", "Вишневская, Мария Петровна"),
        ("для АВРЕЛИИ ДРУБЕЦКОЙ", "для МАРИИ ВИШНЕВСКОЙ"),
        ("с Нестором Гордиановичем и Друбецкими", "с Павлом Петровичем и Вишневскими"),
        ("Нестор, здравствуйте", "Павел, здравствуйте"),
        ("Avreliya Drubetskaya", "Mariya Vishnevskaya"),
        ("AVRELIIA DRUBETSKAIA", "MARIIA VISHNEVSKAIA"),
        ("Nestor Drubetsky", "Pavel Vishnevsky"),
        ("Друбецкой А. Г. и А.Г. Друбецкой", "Вишневской М. П. и М.П. Вишневской"),
        ("A. Drubetskaya", "M. Vishnevskaya"),
        ("Аврелия Д.", "Мария В."),
        ("Аврелия Г. Друбецкая", "Мария П. Вишневская"),
        ("Аврелияя", "Мраия"),
        ("/home/adrubetskaya, AvreliyaDrubetskaya.pdf", "/home/mvishnevskaya, MariyaVishnevskaya.pdf"),
        ("a_thackeray", "j_o'neill"),
        ("avreliyad, drubetskayaag, AGDrubetskaya", "mariyav, vishnevskayamp, MPVishnevskaya"),
        ("Договор_ДрубецкаяАГ.pdf", "Договор_ВишневскаяМП.pdf"),
        ("thackeraya84 ATHACKERAY thackerayAlaric", "oneillj84 JONEILL oneillJohn"),
        ("Alaric's wife and the Thackerays", "John's wife and the O'Neills"),
        ("请裴峻桓和裴先生来", "请王伟和王先生来"),
    ] {
        let mut chat = family();
        assert_eq!(chat.0.restore(written), real);
        assert_eq!(chat.mask(real), written);
    }
}

#[test]
fn text_that_only_resembles_a_surrogate_is_left() {
    let text = "Несторианство, друбецкость, А. Блок, план Г., Alarice, 裴多菲";
    assert_eq!(family().0.restore(text), text);
}

#[test]
fn a_file_gets_back_only_initials_that_were_shown() {
    let mut chat = Chat::with(&[]);
    let shown = chat.show("Громов И. П.");
    let (surname, _) = shown.split_once(' ').unwrap();
    assert_eq!(chat.0.restore_in(&shown, Field::default(), Leniency::AsShown), format!("{surname} И. П."));
    let own = "Друбецкой А. Г.";
    assert_eq!(family().0.restore_in(own, Field::default(), Leniency::AsShown), own);
}

#[test]
fn each_word_keeps_its_role_and_gender() {
    use {Gender::*, Role::*};
    for (name, roles, gender) in [
        ("громова дарья олеговна", &[Surname, Given, Patronymic][..], Female),
        ("Илье Ильичу Белому", &[Given, Patronymic, Surname], Male),
        ("Гульнар Штольц", &[Given, Surname], Female),
        ("Марина Калинина", &[Given, Surname], Female),
        ("Ильина Алина", &[Surname, Given], Female),
        ("Ильина Марина", &[Surname, Given], Female),
        ("Никита Гарсевич", &[Given, Surname], Male),
        ("Sergey Tkachenko", &[Given, Surname], Male),
        ("Miller, Susan", &[Surname, Given], Female),
    ] {
        let parts = Chat::with(&[name]).people();
        assert_eq!(parts.iter().map(|part| part.role).collect::<Vec<_>>(), roles, "{name}");
        assert!(parts.iter().all(|part| part.gender == gender), "{name}");
    }
}

#[test]
fn a_short_first_name_that_ends_like_a_patronymic_is_none() {
    for name in ["Зина", "Нина", "Инна"] {
        assert_eq!(Chat::with(&[name]).people()[0].role, Role::Given, "{name}");
    }
}

#[test]
fn a_field_tells_the_role_of_a_lone_word() {
    for (field, role) in [("last_name", Role::Surname), ("first_name", Role::Given)] {
        let mut chat = Chat::with(&[]);
        chat.0.show_in(Label::NAME, "Тарлек", Field { name: field, ..Field::default() }).unwrap();
        assert_eq!(chat.parts()[0].role, role);
    }
}

#[test]
fn a_person_keeps_the_stand_in_however_written() {
    for spellings in [
        &["Льву Громову", "Громов Лев", "ЛЬВОМ ГРОМОВЫМ", "Lev Gromov", "лев гормов", "Лeв Грoмов"][..],
        &["Olga Shcherbakova", "Ольге Щербаковой", "Ol'ga Scherbakova", "Щербакова"],
        &["Фёдор Толстой", "Федор Толстой", "Фёдору Толстому", "Fyodor Tolstoy"],
        &["Lia Pushkina", "Лие Пушкиной", "Лию"],
        &["Татьнаа Лазаренко", "татьнаа лазаренко", "Лазаренко"],
        &["José O'Neill", "O'NEILL, Jose", "Mr. O'Neill"],
        &["Sveta Savina", "Свете Савиной"],
        &["Адрей Громов", "Андрея Громова"],
        &["Сабира Каримова", "Сабиру Кариову"],
    ] {
        let mut chat = Chat::with(&[]);
        let shown: Vec<_> = spellings.iter().map(|typed| chat.show(typed)).collect();
        assert_eq!(chat.people().len(), 2, "{spellings:?} as {shown:?}");
    }
}

#[test]
fn relatives_share_a_surname_and_strangers_do_not() {
    let chat = Chat::with(&["Олег Громов", "Мария Громова", "Марине Громовой", "Громовы", "Иван Хромов"]);
    let count = |role| chat.people().iter().filter(|part| part.role == role).count();
    assert_eq!((count(Role::Given), count(Role::Surname)), (4, 2));
}

#[test]
fn a_form_that_is_a_man_s_or_a_woman_s_stays_both() {
    let mut chat = Chat::with(&[]);
    let either = chat.show("Руслана Громова");
    let man = (either + " ").replace("а ", " ");
    assert_eq!(chat.0.restore(&man), "Руслан Громов ");
    assert_eq!(chat.mask("Руслан Громов "), man);
}

#[test]
fn a_surname_that_may_be_a_man_s_in_another_case_comes_back_in_his_nominative() {
    let mut chat = Chat::with(&[]);
    let man = (chat.show("Руслана Перебейноса") + " ").replace("а ", " ");
    assert_eq!(chat.0.restore(&man), "Руслан Перебейнос ");
    assert_eq!(chat.mask("Руслан Перебейнос "), man);
}

#[test]
fn a_man_s_name_in_another_case_is_no_rare_woman_s() {
    for (typed, nominative) in [
        ("Сергея", "Сергей"),
        ("Олега", "Олег"),
        ("Максима", "Максим"),
        ("Юрия", "Юрий"),
        ("Павла", "Павел"),
        ("Дмитрия", "Дмитрий"),
    ] {
        let chat = Chat::with(&[&format!("{typed} Громова")]);
        let part = &chat.parts()[0];
        assert_eq!((part.gender, part.real.form(0)), (Gender::Male, fold(nominative)));
    }
    for typed in ["Александра", "Валерия", "Валентина", "Мария", "Карина", "Аглая", "Злата"]
    {
        assert_eq!(Chat::with(&[&format!("{typed} Громова")]).parts()[0].gender, Gender::Female, "{typed}");
    }
}

#[test]
fn a_form_in_iya_may_be_a_man_s_too() {
    let mut chat = Chat::with(&[]);
    let man = chat.show("Евгения Громова").replace("ия ", "ий ").trim_end_matches('а').to_owned();
    assert_eq!(chat.0.restore(&man), "Евгений Громов");
    assert_eq!(chat.mask("Евгений Громов"), man);
}

#[test]
fn a_woman_with_a_known_man_s_name_declines_as_a_woman() {
    let mut chat = Chat::with(&[]);
    let man = chat.show("Александр");
    assert!(chat.show("Александрой Олеговной").starts_with(&format!("{man}ой ")));
    assert_eq!(chat.0.restore(&format!("{man}ы и {man}ом")), "Александры и Александром");
}

#[test]
fn initials_and_full_words_agree_whichever_comes_first() {
    for seed in 0..20 {
        for order in [["Громов И. П.", "Громов Игорь Павлович"], ["Громов Игорь Павлович", "Громов И. П."]]
        {
            let mut chat = Chat::seeded(seed, &order);
            let firsts = |name: String| name.split(' ').map(|word| word.chars().next()).collect::<Vec<_>>();
            assert_eq!(firsts(chat.show(order[0])), firsts(chat.show(order[1])));
        }
    }
}

#[test]
fn an_initial_alone_in_a_name_s_field_comes_back() {
    let mut chat = Chat::with(&[]);
    let shown = chat.show("Громов И.");
    let (_, initial) = shown.split_once(' ').unwrap();
    let restore = |name| chat.0.restore_in(initial, Field { name, ..Field::default() }, Leniency::Respelled);
    assert_eq!(restore("first_name"), "И.");
    assert_eq!(restore("grade"), initial);
}

#[test]
fn slips_come_back_as_typed_in_any_letter_case() {
    let mut chat = Chat::with(&[]);
    for typed in ["сeмён грoмов", "семён громов", "семен громво"] {
        let shown = chat.show(typed).to_uppercase();
        assert_eq!(fold(&chat.0.restore(&shown)), fold(typed));
    }
}

#[test]
fn a_surrogate_is_no_word_of_the_conversation() {
    let first = Chat::with(&[]).show("Громов");
    let mut chat = Chat::with(&[]);
    chat.0.see(&format!("у {first}ых"));
    assert_ne!(chat.show("Громов"), first);
}

#[test]
fn what_is_no_name_in_a_known_script_gets_a_token() {
    for typed in ["김민준", "user42", "И. П.", "", "—", &"а".repeat(40), &"Иван ".repeat(20)] {
        assert_eq!(Chat::with(&[]).0.show(Label::NAME, typed), None, "{typed}");
    }
}

#[test]
fn three_hundred_families_get_surrogates_of_their_own() {
    let mut chat = Chat::with(&[]);
    let syllables = ["ба", "го", "ду", "зе", "ки", "ло", "му"];
    let roots =
        syllables.iter().flat_map(|a| syllables.iter().flat_map(move |b| syllables.map(|c| [*a, b, c].concat())));
    for root in roots.take(300) {
        let shown = chat.show(&format!("{root}ров"));
        assert_eq!(chat.0.restore(&format!("{shown}ым")), format!("{root}ровым"));
    }
    assert_eq!(chat.parts().len(), 300);
}

/// A given name and a surname from the pools, which serve as real names here, in one case and script.
fn russian_name() -> impl Strategy<Value = String> {
    use Family::*;
    let of = |role, gender, families: &[Family]| -> Vec<Noun> {
        let own = families.iter().map(|family| pools(role, gender, *family)[0]);
        own.flat_map(|pool| pool.names.lines().filter_map(|name| pool.noun(name))).collect()
    };
    let men =
        select(of(Role::Given, Gender::Male, &[Consonant]).iter().map(|noun| (noun.clone(), 0)).collect::<Vec<_>>());
    let women =
        select(of(Role::Given, Gender::Female, &[Vowel, Iya]).iter().map(|noun| (noun.clone(), 6)).collect::<Vec<_>>());
    let surname = select(of(Role::Surname, Gender::Male, &[Possessive, Adjective, Fixed]));
    (prop_oneof![men, women], surname, 0..6usize, any::<bool>()).prop_map(|((given, gender), surname, case, latin)| {
        if latin {
            romanize(&format!("{} {}", given.form(0), surname.form(gender)))
        } else {
            format!("{} {}", given.form(case), surname.form(gender + case))
        }
    })
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn names_are_hidden_come_back_and_hold_still(seed: u8, names in prop::collection::vec(russian_name(), 1..5)) {
        let mut chat = Chat::seeded(seed, &[]);
        names.iter().for_each(|name| chat.0.see(name));
        let shown: Vec<_> = names.iter().map(|name| chat.show(name)).collect();
        let learnt = chat.0.pairs.len();
        for (name, shown) in names.iter().zip(&shown) {
            prop_assert!(name.split(' ').all(|word| shown.split(' ').all(|other| !other.starts_with(word))));
            prop_assert_eq!(fold(&chat.0.restore(&shown.to_uppercase())), fold(name));
            prop_assert_eq!(&chat.show(name), shown);
        }
        prop_assert_eq!(chat.0.pairs.len(), learnt);
    }

    #[test]
    fn a_stream_cut_anywhere_restores_as_the_whole_does(
        bits in prop::collection::vec(select(&[
            "Аврелия", "Друбецкой", "Nestor", "Drubeckij", "Thackeray", "Гордиановна", "Аврелияя", "ство", "А", "Г", "Д",
            "Х", "A", "s", "'", ".", ". ", " ", " ", ", ", "-", "裴", "峻", "桓", "先生", "小", "的", "老師", "总", "統",
        ][..]), 0..40),
    ) {
        let (chat, text) = (family(), bits.concat());
        let settled = |text: &str, end: usize| -> Vec<_> {
            let found = chat.0.kind.find_surrogates(&Passage::prose(text), Leniency::Respelled).into_iter();
            found.filter(|found| found.range.start < end).map(|found| (found.range, found.value.expose().to_owned())).collect()
        };
        for (cut, _) in text.char_indices() {
            let end = cut - chat.undecided(slice(&text, ..cut)).len();
            prop_assert_eq!(settled(slice(&text, ..cut), end), settled(&text, end), "{}", slice(&text, ..cut));
        }
    }

    #[test]
    fn any_text_is_cast_in_ordered_pieces_or_not_at_all(typed in "[а-яёЁИПa-zOİß王伟先生小·'’. ,\u{301}-]{0,24}") {
        let mut chat = family();
        if let Some(casting) = chat.0.kind.cast(Label::NAME, &typed, Field::default(), &chat.0.stage) {
            prop_assert!(casting.pieces.windows(2).all(|pair| pair[0].range.end <= pair[1].range.start));
            prop_assert!(casting.pairs.iter().all(|pair| Record::read(pair).is_some()));
            let shown = chat.show(&typed);
            prop_assert_eq!(chat.show(&typed), shown);
        }
    }
}
