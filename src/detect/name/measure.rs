//! Units, currencies and limits that read as names.

use std::ops::Range;

use crate::text::{Case, Passage, Script, key, key_set};

key_set!(SYMBOLS = "вт" "квт" "ач" "втч" "дж" "кдж" "лм" "лк" "гц" "нм" "дб");
key_set!(NAMESAKES = "ампер" "ватт" "вольт" "герц" "джоуль" "кельвин" "кулон" "люмен" "ньютон" "паскаль" "тесла" "ampere"
    "celsius" "fahrenheit" "hertz" "joule" "kelvin" "newton" "pascal" "tesla" "watt" "watts" "лир" "лиры" "франка" "франков" "крон"
    "иен" "йен" "лари" "манат" "sterling" "lira" "franc" "krone" "rial" "shilling");

/// «2000 Вт», `6500 Kelvin`, «5 Франков». A person may follow a phone, a flat or an order, but those are seldom round or small.
pub fn is_a_unit(passage: &Passage<'_>, name: &Range<usize>) -> bool {
    let Some([word]) = passage.words.get(name.clone()) else { return false };
    let number =
        |back: usize| passage.words.get(name.start.checked_sub(back)?).filter(|it| it.script == Script::Digits);
    let is_an_amount = |digits: &str| digits.len() < 3 || digits.len() < 5 && digits.ends_with('0');
    SYMBOLS.contains(word.key)
        || NAMESAKES.contains(word.key)
            && passage.gap_before(name.start) == " "
            && number(1).is_some_and(|it| is_an_amount(passage.spelling(it)))
            && number(2).is_none()
}

/// «Макс. нагрузка», and «Макс: 5» beside «Мин: 2».
pub fn is_a_maximum(passage: &Passage<'_>, at: usize) -> bool {
    let is = |at: usize, word: u64| passage.words.get(at).is_some_and(|it| it.key == word);
    let opens = at == 0 || passage.gap_before(at).contains(['\n', '.', ',', ';', '"', '|', '(', '>']);
    let is_shortened = || {
        let next = passage.words.get(at + 1).filter(|_| matches!(passage.gap_before(at + 1), ". " | "."));
        opens
            && next.is_some_and(|next| {
                next.script == Script::Cyrillic && next.case == Case::Lower && next.range().len() > 6
            })
    };
    let is_paired = || {
        (at.saturating_sub(4)..at + 5)
            .any(|near| is(near, const { key("мин") }) && passage.gap_before(near + 1) == passage.gap_before(at + 1))
    };
    is(at, const { key("макс") }) && (is_shortened() && at + 2 < passage.words.len() || is_paired())
}
