use super::*;
use crate::stand_in::fake::Fake;

fn conversation(seed: u8) -> Fake<Emails> {
    Fake::new(Emails::default(), seed)
}

#[test]
fn a_surrogate_keeps_the_shape_and_repeats_no_word() {
    let cases = [
        ("Anna.Berg1987@fjord.no", "Aaaa.Aaaa9999@aaaaaaa.aaa"),
        ("li@example.com", "aaaaa@aaaaaaa.aaaa"),
        ("OPS-TEAM@CORP.COM", "AAA-AAAA@AAAAAAA.AAA"),
        ("почта@пример.рф", "яяяяя@aaaaaaa.aaa"),
    ];
    let class = |c: char| match c {
        'a'..='z' => 'a',
        'A'..='Z' => 'A',
        '0'..='9' => '9',
        'а'..='я' => 'я',
        _ => c,
    };
    for seed in 0..20 {
        for (typed, shape) in cases {
            let shown = conversation(seed).show(Label::EMAIL, typed).unwrap();
            assert_eq!(shown.chars().map(class).collect::<String>(), shape);
            let mut own = words(typed).into_iter().filter(|word| word.range().len() > 2);
            assert!(own.all(|word| words(&shown).iter().all(|other| other.key != word.key)), "{typed} as {shown}");
        }
    }
}

#[test]
fn letter_case_changes_the_rendering_and_not_the_surrogate() {
    let mut fake = conversation(1);
    let spellings = ["anna@far-northern-fjord.no", "Anna@far-northern-fjord.no", "anna@far-northern-Fjord.no"];
    let shown = spellings.map(|typed| fake.show(Label::EMAIL, typed).unwrap());
    assert_eq!(fake.pairs.len(), 1);
    assert!(shown[0] != shown[1] && shown[0] != shown[2] && shown[1] != shown[2], "{shown:?}");
    assert_eq!(
        fake.known("to ANNA@FAR-NORTHERN-FJORD.NO, hanna@far-northern-fjord.no"),
        ["ANNA@FAR-NORTHERN-FJORD.NO"]
    );
}

#[test]
fn a_respelled_surrogate_gives_the_value_in_the_models_spelling() {
    let mut fake = conversation(2);
    let shown = fake.show(Label::EMAIL, "Anna.Berg@fjord.no").unwrap().to_lowercase();
    assert_eq!(fake.restore(&format!("<{shown}>.")), "<anna.berg@fjord.no>.");
    assert_eq!(fake.restore(&format!("?to={}", shown.replace('@', "%40"))), "?to=anna.berg%40fjord.no");
    assert_eq!(fake.restore(&format!("x{shown}")), format!("x{shown}"));
}

#[test]
fn an_address_in_words_is_shown_in_words_and_comes_back_as_it_is_typed() {
    let cases = [
        ("Anna Berg 85 at fjord dot co dot uk", " at ", " dot ", "annaberg85@fjord.co.uk"),
        ("a dot berg underscore x at fjord dash line dot org", " at ", " dot ", "a.berg_x@fjord-line.org"),
        ("a.berg[at]fjord.com", "[at]", ".", "a.berg@fjord.com"),
        ("berg собака mail точка ru", " собака ", " точка ", "berg@mail.ru"),
    ];
    for (seed, (said, at, dot, address)) in (0..).zip(cases) {
        let mut fake = conversation(seed);
        let shown = fake.show(Label::EMAIL, said).unwrap();
        assert!(shown.contains(&format!("{at}example{dot}")) && !shown.contains("berg"), "{shown}");
        let surrogate = shown.replace(at, "@").replace(dot, ".");
        assert_eq!(fake.restore(&surrogate), address);
        assert_eq!(fake.show(Label::EMAIL, address).unwrap(), surrogate);
    }
}

#[test]
fn a_stream_holds_back_a_surrogate_and_no_other_word() {
    let mut fake = conversation(3);
    let shown = fake.show(Label::EMAIL, "anna.berg@fjord.no").unwrap();
    let undecided = |text: &str| fake.kind.undecided_from(&Passage::prose(text));
    for written in [format!("{shown}."), shown.replace('@', "%40")] {
        for cut in 1..=written.len() {
            assert_eq!(undecided(&format!("to {}", slice(&written, ..cut))), Some(3), "{written} at {cut}");
        }
    }
    for decided in [&format!("to {shown} "), "to you", "to you@exa"] {
        assert_eq!(undecided(decided), None, "{decided}");
    }
}

#[test]
fn the_local_part_stands_for_the_surrogate_s_by_itself() {
    let mut fake = conversation(4);
    let shown = fake.show(Label::EMAIL, "a.kjellberg85@fjord.no").unwrap();
    let local = shown.split('@').next().unwrap();
    assert_eq!(fake.restore(&format!("useradd {local}.")), "useradd a.kjellberg85.");
    assert_eq!(fake.restore(&format!("{local}@acme.io")), "a.kjellberg85@acme.io");
    assert_eq!(fake.restore(&format!("{local}x x{local}")), format!("{local}x x{local}"));
    assert_eq!(fake.known("login A.Kjellberg85, not a.kjellberg851"), ["A.Kjellberg85"]);
    assert_eq!(fake.show(Label::EMAIL, "a.kjellberg85").unwrap(), local);
    assert_eq!(fake.echoes(local, Field::default()), [local]);
    assert_eq!((fake.known(local), fake.show(Label::EMAIL, local)), (vec![], None));
}

#[test]
fn local_parts_that_start_alike_all_come_back() {
    let mut fake = conversation(7);
    let locals: Vec<_> = (100..600).map(|number| format!("j.kjellberg{number}")).collect();
    let shown: Vec<_> = locals.iter().map(|it| fake.show(Label::EMAIL, &format!("{it}@fjord.no")).unwrap()).collect();
    for (local, shown) in locals.iter().zip(shown) {
        assert_eq!(fake.restore(shown.split('@').next().unwrap()), *local);
        assert_eq!(fake.known(local), [local]);
    }
}

#[test]
fn a_local_part_that_anybody_may_have_is_not_hidden_by_itself() {
    let mut fake = conversation(5);
    for address in ["support@fjord.no", "user.name@fjord.no", "test123@fjord.no", "482133770@qq.com"] {
        fake.show(Label::EMAIL, address).unwrap();
    }
    assert!(fake.known("support: git config user.name test123, order 482133770").is_empty());
}

/// An old turn that holds a clue is read again whenever the address is learnt.
#[test]
fn a_single_letter_of_a_surrogate_is_no_clue() {
    for typed in ["d1000007@fjord.no", "a.kjellberg@fjord.no"] {
        let mut fake = conversation(6);
        fake.show(Label::EMAIL, typed).unwrap();
        let clues = fake.kind.clues(&fake.pairs[0]).unwrap();
        assert!(('a'..='z').all(|letter| !clues.contains(&key(&letter.to_string()))), "{typed}");
    }
}
