//! A person's name in a messenger, after the messenger's own: «мой телеграм @dasha_k92», 加我微信 zw_1988.

use std::ops::Range;

use super::{Settings, Span, chars, source};
use crate::label::Label;
use crate::text::{Passage, Script, key, key_set};

key_set!(SERVICES = "telegram" "tg" "instagram" "insta" "skype" "wechat" "weixin" "discord" "snapchat" "venmo" "телеграм"
    "телеграмм" "телеграме" "телеграмме" "телега" "телеге" "телегу" "тг" "инстаграм" "инстаграме" "инста" "инсте" "скайп" "скайпе"
    "дискорд" "дискорде" "信");
key_set!(FILLERS = "is" "s" "at" "id" "handle" "username" "name" "nick" "ник" "логин" "мой" "号" "是" "为");
key_set!(OWNERS = "my" "his" "her" "мой" "моя" "его" "ее" "我" "他" "她" "的" "加");
// A shop's channel is nobody's.
key_set!(OF_FIRMS = "our" "official" "support" "наш" "нашем" "наша" "ваш" "вашем" "ваша" "официальный");
const MOST_FILLERS: usize = 2;
/// In bytes.
const LENGTHS: Range<usize> = 4..33;

/// `languages` has no say: a handle is in Latin letters whatever its owner speaks, and so is many a messenger's name.
pub fn find(passage: &Passage<'_>, _: &Settings, spans: &mut Vec<Span>) {
    let services = passage.words.iter().enumerate().filter(|(_, word)| SERVICES.contains(word.key));
    let handles = services.filter_map(|(index, _)| after_service(passage, index)).chain(whole_value(passage));
    spans.extend(handles.map(|range| Span { range, label: Label::NAME }));
}

fn after_service(passage: &Passage<'_>, last: usize) -> Option<Range<usize>> {
    let key_at = |at: usize| passage.words.get(at).map_or(0, |word| word.key);
    let is_chinese = key_at(last) == const { key("信") };
    if is_chinese && key_at(last.wrapping_sub(1)) != const { key("微") } {
        return None;
    }
    let before = key_at(last.wrapping_sub(1 + usize::from(is_chinese)));
    let marks = |at: usize| passage.gap_before(at).trim_end_matches('@').trim_matches(' ');
    let is_joined = |at: &usize| match passage.gap_before(*at) {
        "" => is_chinese,
        gap => gap != "-" && matches!(marks(*at), "" | ":" | "：" | "-" | "—" | "'" | "’"),
    };
    let is_the_name = |at: &usize| !FILLERS.contains(key_at(*at)) || passage.gap_before(*at).ends_with('@');
    let first = (last + 1..=last + 1 + MOST_FILLERS).take_while(is_joined).find(is_the_name)?;
    // `discord oauth2`, 微信iPhone15
    let is_given = first > last + 1 || passage.gap_before(first).contains([':', '：', '@']) || OWNERS.contains(before);
    let is_nobody_s =
        |range: &Range<usize>| OF_FIRMS.contains(before) || source::surrounds(passage.text, range.clone());
    at(passage, first).filter(|range| is_given && !is_nobody_s(range))
}

/// All of the value of a field such as `telegram` or `wechat_id`.
fn whole_value(passage: &Passage<'_>) -> Option<Range<usize>> {
    let range =
        at(passage, 0).filter(|it| matches!(passage.gap_before(0), "" | "@") && it.end == passage.text.len())?;
    let name = passage.field.name.trim_end_matches('号');
    let service = chars::parts_backwards(name).map(key).take(MOST_FILLERS + 1).find(|it| !FILLERS.contains(*it));
    (service.is_some_and(|it| SERVICES.contains(it)) || name.ends_with("微信")).then_some(range)
}

/// A digit or the `@` tells it from a word, and gets it a token. With a surrogate, its parts would be somebody's names.
fn at(passage: &Passage<'_>, first: usize) -> Option<Range<usize>> {
    let start = passage.words.get(first).filter(|word| word.script == Script::Latin)?.start();
    let rest = chars::ahead(passage.text, start, LENGTHS.end + 2);
    let (run, after) =
        rest.split_at_checked(chars::run_len(rest, |it| it.is_ascii_alphanumeric() || b"_.-".contains(&it)))?;
    let name = run.trim_end_matches(['.', '-']);
    let (is_marked, has_digit) =
        (passage.gap_before(first).ends_with('@'), name.contains(|c: char| c.is_ascii_digit()));
    let is_shaped = is_marked || has_digit && name.len() > 5 && name.contains(|c: char| c.is_ascii_lowercase());
    // An e-mail address, a link, a call
    let goes_on = after.starts_with(['@', '/', '(', '=']);
    (LENGTHS.contains(&name.len()) && is_shaped && !goes_on && !name.to_ascii_lowercase().ends_with("bot"))
        .then(|| start - usize::from(!has_digit)..start + name.len())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::detect::{Detector, Language};
    use crate::text::{Field, slice};

    fn found(passage: &Passage<'_>) -> Vec<String> {
        let mut spans = Vec::new();
        find(passage, &Settings::default(), &mut spans);
        spans.into_iter().map(|span| slice(passage.text, span.range).to_owned()).collect()
    }

    #[test]
    fn a_name_in_a_messenger_is_found_after_the_messenger_s_own() {
        for (text, handle) in [
            ("мой телеграм @dasha_k92, пишите", "dasha_k92"),
            ("пишите в тг: @darkwolf.", "@darkwolf"),
            ("My Insta is @jess.m", "@jess.m"),
            ("skype: j.doe1985", "j.doe1985"),
            ("my venmo handle is @Mike-T-12", "Mike-T-12"),
            ("加我微信 zw_1988", "zw_1988"),
            ("微信号：wxid_k3j2h1g5f4，谢谢", "wxid_k3j2h1g5f4"),
        ] {
            assert_eq!(found(&Passage::prose(text)), [handle]);
        }
        for name in ["telegram", "wechat_id", "tgUsername", "微信号"] {
            assert_eq!(found(&Passage::new("kx_1990", Field { name, ..Field::default() })), ["kx_1990"]);
        }
    }

    #[test]
    fn a_handle_belongs_to_no_language() {
        for language in [Language::Ru, Language::En, Language::Zh] {
            let detector = Detector::new(Settings { languages: vec![language], ..Settings::default() }).unwrap();
            for text in ["мой telegram @darkwolf", "my telegram is @darkwolf", "我的wechat: @darkwolf"] {
                let spans = detector.find(&Passage::prose(text));
                let found: Vec<_> = spans.into_iter().map(|span| slice(text, span.range)).collect();
                assert_eq!(found, ["@darkwolf"], "{text} in {language:?}");
            }
        }
    }

    #[test]
    fn a_shop_s_channel_a_bot_and_a_programmer_s_terms_stay() {
        for text in [
            "наш телеграм @romashka_shop",
            "telegram: @shop_help_bot",
            "my telegram is frozen",
            "Set the Telegram chat_id to 5",
            "discord oauth2 fails",
            "微信iPhone15闪退",
            "短信：code1234",
            "skype: ann1985@mail.example",
        ] {
            assert_eq!(found(&Passage::prose(text)), [""; 0], "{text}");
        }
        assert_eq!(found(&Passage::new("kx_1990", Field { name: "telegram_token", ..Field::default() })), [""; 0]);
    }
}
