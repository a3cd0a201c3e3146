//! A conversation with more people than the pools have names for.

use super::*;
use crate::testing::seeded;

/// A person, and later texts about them that no reader of names would touch, each with what must not be seen.
const PEOPLE: [(&str, &[(&str, &str)]); 3] = [
    (
        "Tolu Brannagh",
        &[
            ("see brannagh for that", "brannagh"),
            ("owner=tbrannagh", "tbrannagh"),
            ("open BrannaghInvoice.pdf", "Brannagh"),
            ("it reads B-R-A-N-N-A-G-H", "N-N-A"),
        ],
    ),
    (
        "Ефросинья Чумбарова",
        &[
            ("папка chumbarova_2024", "chumbarova"),
            ("ПаспортЧумбаровой.jpg", "Чумбаров"),
            ("логин echumbarova", "chumb"),
        ],
    ),
    ("夏侯骏骁", &[("骏骁那边还没回", "骏骁"), ("host xiahoujunxiao", "junxiao")]),
];

fn rows(field: &str, names: impl IntoIterator<Item = String>) -> Value {
    user(&names.into_iter().map(|name| json!({field: name})).collect::<Value>().to_string())
}

/// More surnames of each script than there are surrogates.
fn crowd() -> Value {
    let stems = |syllables: &'static str| {
        let each = move || syllables.split(' ');
        each().flat_map(move |a| each().flat_map(move |b| each().map(move |c| [a, b, c].concat())))
    };
    let english = stems("dor fen gal hup kir lom nes pov rud sig").map(|stem| format!("Z{stem}"));
    let russian = stems("дор фен гал хуп кир лом нес пов руд сиг").map(|stem| format!("З{stem}ов"));
    let chinese = "赵钱孙李周吴郑王冯陈褚卫蒋沈韩杨朱秦尤许何吕施张孔曹严华金魏陶姜戚谢邹喻柏窦章苏潘葛范彭鲁韦马苗方俞任袁柳史唐薛雷贺倪汤殷罗毕郝";
    rows("last_name", english.chain(russian).chain(chinese.chars().map(String::from)))
}

#[test]
fn a_person_who_gets_a_token_is_known_in_other_forms_on_every_worker() {
    let process = Rc::<Process>::default();
    let [first, second] = [(); 2].map(|()| Worker::new(&process, "{}").unwrap());
    let shown = last_text(&send(&first, NAMED, &[crowd(), rows("full_name", PEOPLE.map(|(name, _)| name.to_owned()))]));
    assert_eq!(shown.matches("{{NAME_").count(), PEOPLE.len(), "{shown}");

    for (text, part) in PEOPLE.iter().flat_map(|(_, texts)| *texts) {
        assert_eq!(last_text(&send(&second, &[], &[user(text)])), *text, "a stranger's is hidden too");
        let request = send(&second, NAMED, &[user(text)]);
        let shown = last_text(&request);
        assert!(!shown.contains(part), "{shown}");
        assert_eq!(arguments(&answer(request, &assistant("", &json!({"note": shown})))), json!({"note": text}));
    }
}

#[test]
fn everyday_words_stay_for_a_person_who_got_a_token() {
    let worker = worker("{}");
    assert!(
        last_text(&send(&worker, NAMED, &[crowd(), rows("full_name", ["Will Bishop".to_owned()])])).contains("{{NAME_")
    );
    let text = "Will you move the bishop? It will win.";
    assert_eq!(last_text(&send(&worker, NAMED, &[user(text)])), text);
}

proptest! {
    #![proptest_config(seeded(4))]

    #[test]
    fn history_holds_still_around_a_crowd(before in texts(), after in texts(), tokens in any::<bool>()) {
        let settings = if tokens { r#"{"mode": "token"}"# } else { "{}" };
        let (warm, cold) = (worker(settings), worker(settings));
        let messages = [user(&before), crowd(), user(&after), user(&format!("{after} {before}"))];
        let early = seen(&send(&warm, NAMED, &messages[..3]));
        let [request, replica] = [&warm, &cold].map(|worker| send(worker, NAMED, &messages));
        prop_assert_eq!(&seen(&request)[..3], &early[..]);
        prop_assert_eq!(seen(&request), seen(&replica));
        let shown = last_text(&request);
        prop_assert!(sentences().iter().all(|(_, part)| !shown.contains(part)), "{shown}");
        let message = answer(request, &assistant("", &json!({"note": shown})));
        prop_assert_eq!(arguments(&message), json!({"note": format!("{after} {before}")}));
    }
}
