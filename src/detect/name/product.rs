//! Products and companies that read like people. An agent names its own model in every request.

use std::ops::Range;
use std::sync::LazyLock;

use super::candidate::{entry, is_introduced};
use crate::detect::{chars, source};
use crate::keys::Set;
use crate::language::declension::has_surname_ending;
use crate::language::familiar::is_familiar;
use crate::language::lexicon::lookup;
use crate::language::lists::Lists;
use crate::language::transliteration::has_slavic_ending;
use crate::text::{Case, Passage, Script, Word, fold, key, key_set, slice};

/// How surnames end that no list may have. Not -ин and -ина, as medicines do.
const ENDINGS: [&str; 14] =
    ["ов", "ев", "ова", "ева", "овой", "евой", "иной", "кий", "кая", "кой", "енко", "чук", "дзе", "швили"];

/// In bytes.
const LONGEST_BRAND: usize = 40;

key_set!(BEFORE_EMPLOYERS = "from" "at" "of" "из" "в" "от");
key_set!(SIZES = "см" "мм" "кг" "гр" "мл" "шт");
key_set!(SPEAKERS = "m" "im" "am" "me" "я");

/// The lists of `data/tagger/products.txt`, in its order.
#[derive(Clone, Copy, PartialEq, Eq)]
enum List {
    Models,
    Editions,
    Brands,
    Makers,
    BeforeGoods,
    AfterGoods,
    Prefixes,
}

static LISTS: LazyLock<Lists<List>> = LazyLock::new(|| {
    use List::{AfterGoods, BeforeGoods, Brands, Editions, Makers, Models, Prefixes};
    let loanwords = Brands;
    let lists = [Models, Editions, Brands, loanwords, Makers, BeforeGoods, AfterGoods, Prefixes];
    Lists::new(include_str!("../../../data/tagger/products.txt"), lists)
});

/// The tagger is trained on the same nouns, but does not always go by them.
static GOODS: LazyLock<Set<u64>> = LazyLock::new(|| {
    include_str!("../../../data/build/text/ru-goods.txt")
        .lines()
        .skip(1)
        .flat_map(str::split_ascii_whitespace)
        .map(key)
        .collect()
});

pub fn is_a_model(name: &str) -> bool {
    LISTS.of(key(name)) == Some(List::Models)
}

/// `Claude Code` and `Calvin Klein`, but not `Claude Dupont` or `I'm Calvin Klein`.
pub fn is_one(passage: &Passage<'_>, name: &Range<usize>) -> bool {
    let Some(words @ [first, rest @ ..]) = passage.words.get(name.clone()) else { return false };
    let is_in = |list: List, word: &Word| LISTS.of(word.key) == Some(list);
    let is_plain = |word: &Word| {
        let entry = entry(passage, word);
        is_in(List::Models, word) || entry.is_ordinary() && entry.person() < 5 && entry.surname() < 3
    };
    let is_given = |word: &Word| entry(passage, word).first_name() > 1 && !is_in(List::Editions, word);
    let is_listed = is_in(List::Models, first) && rest.iter().all(is_plain)
        || !rest.is_empty() && words.iter().any(|word| is_in(List::Editions, word)) && !words.iter().any(is_given)
        || is_in_a_brand(passage, name)
        || rest.is_empty()
            && (is_declined(passage, first) || is_a_body(passage, first) || is_labelled(passage, name.start, first))
        || rest.is_empty() && opens_a_compound(passage, name.start, first)
        || is_made(passage, name)
        || is_sold(passage, name)
        || is_a_font(passage, name);
    // A model introduces itself in a program's examples.
    let is_an_example = || is_in(List::Models, first) && source::surrounds(passage.text, first.range());
    is_listed && (!is_claimed(passage, name) || is_an_example())
}

/// In the list of a style's `font-family`.
fn is_a_font(passage: &Passage<'_>, name: &Range<usize>) -> bool {
    const MOST_WORDS: usize = 32;
    let is_in_list = |gap: &usize| passage.gap_before(*gap).chars().all(|c| " ,-'\"\\".contains(c));
    let Some(first) = (name.start.saturating_sub(MOST_WORDS)..=name.start).rfind(|gap| !is_in_list(gap)) else {
        return false;
    };
    let lead = passage.words.get(first.wrapping_sub(1)).map(|word| chars::behind(passage.text, word.end(), 11));
    let is_declared = lead.is_some_and(|lead| chars::letters(lead).ends_with("fontfamily"));
    // The style's own quote may be followed by another attribute.
    let is_item = |gap: usize| passage.gap_before(gap).contains(',') || !passage.gap_before(gap).contains(['\'', '"']);
    is_declared && !passage.gap_before(first).contains(['\n', ';', '>']) && (first + 1..=name.start).all(is_item)
}

/// All of a brand, or a part: the `King` of `Burger King`, the 张亮 of 张亮麻辣烫. In `my trader Joe` the case tells them apart.
fn is_in_a_brand(passage: &Passage<'_>, name: &Range<usize>) -> bool {
    let Some(own) = passage.words.get(name.start) else { return false };
    let reach = if own.script == Script::Han { 3 } else { 1 };
    let firsts = passage.words.iter().take(name.start + 1).skip(name.start.saturating_sub(reach));
    firsts.filter(|first| first.case == own.case).any(|first| {
        let lasts = passage.words.iter().skip(name.end - 1).take(reach + 1);
        let mut texts = lasts.map(|last| slice(passage.text, first.start()..last.end()));
        texts.any(|text| text.len() <= LONGEST_BRAND && LISTS.of(key(text)) == Some(List::Brands))
    })
}

/// «в Максидоме», «спроси у Клода»
fn is_declined(passage: &Passage<'_>, word: &Word) -> bool {
    match LISTS.of_declined(passage.spelling(word)) {
        Some(List::Brands) => !entry(passage, word).is_name(),
        list => list == Some(List::Models),
    }
}

/// «Гала-ужин». A hyphen may stand for a dash after a usual name, and before a person's role: «Иван-курьер».
fn opens_a_compound(passage: &Passage<'_>, at: usize, word: &Word) -> bool {
    let noun = passage.words.get(at + 1).filter(|it| it.case == Case::Lower && passage.gap_before(at + 1) == "-");
    noun.is_some_and(|noun| noun.script == Script::Cyrillic && entry(passage, noun).is_inanimate())
        && entry(passage, word).first_name() < 3
        && !is_familiar(word.key)
        && !has_surname_ending(&fold(passage.spelling(word)))
}

/// «Росгвардии», «Мосводоканал»
fn is_a_body(passage: &Passage<'_>, word: &Word) -> bool {
    const LEAST_WORD_BYTES: usize = 10;
    let spelling = passage.spelling(word);
    let is_compound = |(prefix, rest): (&str, &str)| {
        LISTS.of(key(prefix)) == Some(List::Prefixes) && rest.len() >= LEAST_WORD_BYTES && lookup(rest).is_ordinary()
    };
    let mut parts = [6, 8, 10].into_iter().filter_map(|bytes| spelling.split_at_checked(bytes));
    parts.any(is_compound) && !entry(passage, word).is_name() && !ends_as_a_surname(&fold(spelling))
}

/// «колонка Алиса». An owner would be declined, and a buyer may go on with a number other than a size.
fn is_labelled(passage: &Passage<'_>, at: usize, word: &Word) -> bool {
    let goods = passage.words.get(at.wrapping_sub(1)).filter(|_| passage.gap_before(at) == " ");
    let it = entry(passage, word);
    let is_a_size = || passage.words.get(at + 2).is_some_and(|unit| SIZES.contains(unit.key));
    word.case == Case::Title
        && it.is_first_name()
        && it.is_nominative()
        && !passage.spelling(word).ends_with(['и', 'ы', 'у', 'е'])
        && goods.is_some_and(|goods| GOODS.contains(&goods.key))
        && passage.words.get(at + 1).is_none_or(|next| next.script != Script::Digits || is_a_size())
}

/// Whether the words before it give the name to a person.
pub fn is_claimed(passage: &Passage<'_>, name: &Range<usize>) -> bool {
    is_introduced(passage, name.start)
        || passage.words.get(name.start.wrapping_sub(1)).is_some_and(|word| SPEAKERS.contains(word.key))
}

/// Whether the name is a maker's, with its model's or not, or the model's right after the maker's.
fn is_made(passage: &Passage<'_>, name: &Range<usize>) -> bool {
    let is_maker = |at: &usize| passage.words.get(*at).is_some_and(|word| LISTS.of(word.key) == Some(List::Makers));
    let before = name.start.checked_sub(1).filter(|_| passage.gap_before(name.start) == " ");
    let Some(maker) = [name.start].into_iter().chain(before).find(is_maker) else { return false };
    // Anybody may follow an employer: `from Toyota Mike`.
    let is_employer = passage.words.get(maker.wrapping_sub(1)).is_some_and(|word| BEFORE_EMPLOYERS.contains(word.key));
    let is_personal = |maker: &Word, model: &Word| {
        let [maker, it] = [maker, model].map(|word| entry(passage, word));
        let is_surname = it.is_surname() && it.person() > 4 || it.is_patronymic();
        let spelling = fold(passage.spelling(model));
        match model.script {
            _ if is_employer && it.is_name() => true,
            Script::Latin => is_surname && it.surname() > it.first_name().max(1) || ends_as_a_surname(&spelling),
            // «Шкода Ия»
            _ if maker.surname() > 1 && it.is_first_name() => true,
            _ => is_surname || it.first_name() > 2 || ends_as_a_surname(&spelling),
        }
    };
    match passage.words.get(maker..name.end).unwrap_or_default() {
        [_] => true,
        [maker, model] => !is_personal(maker, model),
        _ => false,
    }
}

/// Whether words that only sound like a name stand where goods do: «есть в наличии Эликвис», `Eliquis 5 mg`.
fn is_sold(passage: &Passage<'_>, name: &Range<usize>) -> bool {
    let is_unlisted = |word: &Word| {
        let (entry, spelling) = (entry(passage, word), fold(passage.spelling(word)));
        // The lists have no Chinese characters.
        word.is_alphabetic()
            && entry.first_name().max(entry.surname()) < 2
            && !entry.is_patronymic()
            && !ends_as_a_surname(&spelling)
    };
    let before = passage.words.get(name.start.wrapping_sub(1)).filter(|_| passage.gap_before(name.start) == " ");
    let is_cue = |last: &Word| {
        let mut firsts = passage.words.iter().take(name.start).skip(name.start.saturating_sub(2));
        firsts.any(|first| LISTS.of(key(slice(passage.text, first.start()..last.end()))) == Some(List::BeforeGoods))
    };
    let has_number = passage.words.get(name.end).is_some_and(|word| word.script == Script::Digits);
    let after = passage.words.get(name.end + usize::from(has_number)).filter(|_| passage.gap_before(name.end) == " ");
    // `give Adaeze 5 mg`
    let is_dosed = before.is_none() && after.is_some_and(|word| LISTS.of(word.key) == Some(List::AfterGoods));
    // `paid with Adaeze's card`
    let owns = passage.gap_before(name.end).starts_with(['\'', '’']);
    (is_dosed || before.is_some_and(is_cue) && !owns)
        && passage.words.get(name.clone()).unwrap_or_default().iter().all(is_unlisted)
}

fn ends_as_a_surname(word: &str) -> bool {
    has_slavic_ending(word) || ENDINGS.iter().any(|ending| word.ends_with(ending))
}
