//! Chinese, Korean and Vietnamese names in Latin letters, whose syllables are too short for the tagger: `Li Na`,
//! `Park Ji-woo`, `Le Thi Mai`.

use std::ops::Range;

use super::candidate::{entry, is_in_code};
use super::shape::titled;
use crate::language::lexicon::Entry;
use crate::language::pinyin;
use crate::text::{Case, Passage, Script, Word, fold, key, key_set};

// The commonest Chinese surnames in pinyin, but for those that begin the name of a place or a thing: Hong, Feng, Yin.
key_set!(PINYIN_SURNAMES = "wang" "li" "zhang" "liu" "chen" "yang" "huang" "zhao" "wu" "zhou" "xu" "sun" "ma" "zhu" "hu"
    "guo" "he" "gao" "lin" "luo" "zheng" "liang" "xie" "song" "tang" "han" "deng" "cao" "peng" "zeng" "xiao" "tian"
    "dong" "pan" "yuan" "cai" "jiang" "yu" "du" "ye" "cheng" "wei" "su" "lu" "ding" "ren" "shen" "yao" "cui" "zhong"
    "tan" "fan" "jin" "liao" "jia" "xia" "fu" "fang" "bai" "zou" "meng" "xiong" "qin" "qiu" "xue" "yan" "duan" "lei"
    "hou" "tao" "gu" "mao" "hao" "gong" "shao" "qian" "dai");

key_set!(KOREAN_SURNAMES = "kim" "lee" "yi" "park" "pak" "choi" "jung" "jeong" "chung" "kang" "cho" "jo" "yoon" "yun" "jang"
    "chang" "lim" "im" "oh" "seo" "shin" "kwon" "hwang" "ahn" "yoo" "ryu" "hong" "jeon" "ko" "moon" "son" "bae" "baek"
    "heo" "nam" "noh" "kwak" "sung" "cha" "joo" "woo" "koo" "min");
// What Korean given names are made of, besides the syllables that pinyin has too.
key_set!(KOREAN_SYLLABLES = "ah" "bum" "beom" "byung" "byeong" "chul" "cheol" "dae" "do" "eun" "gi" "hae" "hee" "ho" "hoon"
    "hwan" "hye" "hyo" "hyun" "hyeon" "hyuk" "hyung" "il" "in" "jae" "jeong" "jong" "joo" "joon" "jung" "ki" "kwang"
    "kyu" "kyung" "kyeong" "myung" "nam" "ok" "ra" "rae" "rin" "seo" "seok" "seon" "seong" "seung" "sik" "so" "soo"
    "sook" "soon" "suk" "sung" "tae" "won" "woo" "wook" "yeon" "yeong" "yoo" "yoon" "young");

key_set!(VIETNAMESE_SURNAMES = "nguyen" "tran" "le" "pham" "hoang" "huynh" "phan" "vu" "vo" "dang" "bui" "do" "ho" "ngo"
    "duong" "ly" "truong" "dinh" "trinh" "doan" "luong" "luu" "dao" "mai");
// They follow the surname, and tell a woman from a man.
key_set!(VIETNAMESE_MIDDLES = "thi" "van");
// As Hong Kong, Taiwan, Malaysia and Singapore spell them.
key_set!(OVERSEAS_SURNAMES = "chan" "wong" "cheung" "lau" "ng" "leung" "lam" "yeung" "tsang" "kwok" "yip" "chow" "tse" "fung"
    "goh" "ong" "teo" "koh" "chua" "toh" "yeo" "tsai" "hsu" "hsieh" "chou" "kuo" "ang" "sim" "low" "loh" "lai" "mak" "tay" "wee" "foo" "chia" "quek");

const VIETNAMESE_LETTERS: [(&str, char); 7] = [
    ("àáảãạăằắẳẵặâầấẩẫậ", 'a'),
    ("èéẻẽẹêềếểễệ", 'e'),
    ("ìíỉĩị", 'i'),
    ("òóỏõọôồốổỗộơờớởỡợ", 'o'),
    ("ùúủũụưừứửữự", 'u'),
    ("ỳýỷỹỵ", 'y'),
    ("đ", 'd'),
];
/// What may stand before and after the vowels of a syllable in any of these languages.
const ONSETS: &str = "b c ch d f g gh h hs hw j k kh kw l m n ng ngh nh p ph q r s sh sz t th tr ts v w x z zh";
const CODAS: &str = "c ch h k l m n ng nh p t w";

/// In letters.
const LONGEST_GIVEN_NAME: usize = 12;

/// The name that this word is a part of.
pub fn read(passage: &Passage<'_>, index: usize) -> Option<Range<usize>> {
    let named = |first| with_hyphen(passage, first).or_else(|| in_pinyin(passage, first));
    spaced(passage, index).or_else(|| [index, index.wrapping_sub(1)].into_iter().find_map(named))
}

/// The same for a name whose syllables are all apart, which may be in capitals too.
pub fn spaced(passage: &Passage<'_>, index: usize) -> Option<Range<usize>> {
    (index.saturating_sub(2)..=index).find_map(|first| in_syllables(passage, first))
}

/// A surname and two syllables, or in Vietnamese three: `Chan Tai Man`, `Trần Thị Thu Hà`. One more capitalised word
/// makes it a place or a heading.
fn in_syllables(passage: &Passage<'_>, first: usize) -> Option<Range<usize>> {
    let is_capitalised = |word: &&Word| matches!(word.case, Case::Title | Case::Upper) && word.range().len() <= 9;
    let surname = passage.words.get(first).filter(is_capitalised)?;
    let is_alike = |word: &Word| (word.script, word.case) == (surname.script, surname.case) && word.range().len() > 1;
    let is_next = |at: &usize| passage.words.get(*at).is_some_and(is_alike) && passage.gap_before(*at) == " ";
    let end = (first + 1..first + 5).take_while(is_next).last().filter(|last| *last > first + 1)? + 1;
    let given = passage.words.get(first + 1..end)?;
    let own = key(&bare(passage.spelling(surname)));
    let is_vietnamese = VIETNAMESE_SURNAMES.contains(own);
    let is_everyday = |word: &Word| entry(passage, word).ordinary() > 1;
    let is_told = || {
        let middle = given.first().map_or(0, |word| key(&bare(passage.spelling(word))));
        is_vietnamese && VIETNAMESE_MIDDLES.contains(middle)
            || !is_everyday(surname) && entry(passage, surname).person() > 5
            || !given.iter().any(is_everyday)
            || KOREAN_SURNAMES.contains(own)
                && given.iter().any(|word| KOREAN_SYLLABLES.contains(word.key))
                && given.iter().any(|word| !is_everyday(word))
    };
    let is_syllable = |word: &Word| is_syllable(&bare(passage.spelling(word))) && !is_in_code(passage, word);
    (is_a_surname(own) && given.len() <= 2 + usize::from(is_vietnamese) && given.iter().all(is_syllable) && is_told())
        .then_some(first..end)
}

fn is_a_surname(key: u64) -> bool {
    PINYIN_SURNAMES.contains(key)
        || KOREAN_SURNAMES.contains(key)
        || VIETNAMESE_SURNAMES.contains(key)
        || OVERSEAS_SURNAMES.contains(key)
}

/// Whether the name is two syllables with their surname before them: the `Ng` of `Ng Mei Ling`.
pub fn follows_its_surname(passage: &Passage<'_>, name: &Range<usize>) -> bool {
    // At the start of a sentence they are mostly that.
    key_set!(OPENING = "do" "he" "oh" "im");
    let first = name.start.wrapping_sub(1);
    let Some(words @ [surname, one, other]) = passage.words.get(first..name.end) else { return false };
    is_a_surname(surname.key)
        && words.iter().all(|word| (word.script, word.case) == (Script::Latin, Case::Title))
        && passage.gap_before(name.start) == " "
        && (passage.gap_before(first) == " " || !OPENING.contains(surname.key))
        && [one, other].iter().all(|word| is_syllable(&bare(passage.spelling(word))))
}

/// In lower case and without Vietnamese marks.
fn bare(word: &str) -> String {
    let plain =
        |c: char| VIETNAMESE_LETTERS.iter().find(|(marked, _)| marked.contains(c)).map_or(c, |(_, plain)| *plain);
    fold(word).chars().map(|c| if c.is_ascii() { c } else { plain(c) }).collect()
}

fn is_syllable(word: &str) -> bool {
    let is_vowel = |c: char| "aeiouy".contains(c);
    let (onset, rest) = word.split_at(word.find(is_vowel).unwrap_or(0));
    let coda = rest.trim_start_matches(is_vowel);
    let is_among = |list: &str, letters: &str| letters.is_empty() || list.split(' ').any(|known| known == letters);
    (1..=3).contains(&(rest.len() - coda.len())) && is_among(ONSETS, onset) && is_among(CODAS, coda)
}

/// Whether this word and the next are a surname and a given name in capitals, in Chinese text.
pub fn is_in_pinyin_on_a_ticket(passage: &Passage<'_>, first: usize) -> bool {
    let Some([surname, given]) = passage.words.get(first..first.saturating_add(2)) else { return false };
    let mut near = passage.words.iter().skip(first.saturating_sub(3)).take(8);
    [surname.case, given.case] == [Case::Upper; 2]
        && PINYIN_SURNAMES.contains(surname.key)
        && is_pinyin(passage, given)
        && near.any(|word| word.script == Script::Han)
}

/// Whether a hyphen joins this word and the next into one given name: `Min-seo`, `Xiao-ming`.
pub fn starts_double(passage: &Passage<'_>, first: usize) -> bool {
    let is_syllable = |word: &Word| {
        KOREAN_SYLLABLES.contains(word.key)
            || word.range().len() <= 6 && pinyin::is_syllable(&fold(passage.spelling(word)))
    };
    let Some([one, other]) = passage.words.get(first..first.saturating_add(2)) else { return false };
    passage.gap_before(first + 1) == "-" && one.case == Case::Title && is_syllable(one) && is_syllable(other)
}

fn with_hyphen(passage: &Passage<'_>, first: usize) -> Option<Range<usize>> {
    let surname = passage.words.get(first).filter(|word| word.case == Case::Title)?;
    if !KOREAN_SURNAMES.contains(surname.key) && !PINYIN_SURNAMES.contains(surname.key) {
        return None;
    }
    let leads = passage.gap_before(first + 1) == " " && starts_double(passage, first + 1);
    let follows = || passage.gap_before(first) == " " && starts_double(passage, first.wrapping_sub(2));
    if leads { Some(first..first + 3) } else { follows().then(|| first - 2..first + 1) }
}

/// A Chinese surname and a given name of one syllable or two, of which one word at least is nothing else.
fn in_pinyin(passage: &Passage<'_>, first: usize) -> Option<Range<usize>> {
    let [surname, given] = passage.words.get(first..first.checked_add(2)?)? else { return None };
    if !PINYIN_SURNAMES.contains(surname.key) || passage.gap_before(first + 1) != " " {
        return None;
    }
    let entries = [titled(passage, first)?, titled(passage, first + 1)?];
    let is_personal = entries.iter().any(|entry| entry.person() > 5 || *entry == Entry::default());
    (is_personal && is_pinyin(passage, given) && !is_in_code(passage, surname) && !is_in_code(passage, given))
        .then_some(first..first + 2)
}

fn is_pinyin(passage: &Passage<'_>, given: &Word) -> bool {
    given.range().len() <= LONGEST_GIVEN_NAME && pinyin::is_short_word(&fold(passage.spelling(given)))
}
