//! Chinese and Korean names in Latin letters, whose syllables are too short for the tagger: `Li Na`, `Park Ji-woo`.

use std::ops::Range;

use super::candidate::is_in_code;
use super::shape::titled;
use crate::language::lexicon::Entry;
use crate::language::pinyin;
use crate::text::{Case, Passage, Word, fold, key_set};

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

/// In letters.
const LONGEST_GIVEN_NAME: usize = 12;

/// The name that this word is a part of.
pub fn read(passage: &Passage<'_>, index: usize) -> Option<Range<usize>> {
    let named = |first| with_hyphen(passage, first).or_else(|| in_pinyin(passage, first));
    [index, index.wrapping_sub(1)].into_iter().find_map(named)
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
    let is_listed = KOREAN_SURNAMES.contains(surname.key) || PINYIN_SURNAMES.contains(surname.key);
    (is_listed && passage.gap_before(first + 1) == " " && starts_double(passage, first + 1)).then_some(first..first + 3)
}

/// A Chinese surname and a given name of one syllable or two, of which one word at least is nothing else.
fn in_pinyin(passage: &Passage<'_>, first: usize) -> Option<Range<usize>> {
    let [surname, given] = passage.words.get(first..first.checked_add(2)?)? else { return None };
    if !PINYIN_SURNAMES.contains(surname.key) || passage.gap_before(first + 1) != " " {
        return None;
    }
    let entries = [titled(passage, first)?, titled(passage, first + 1)?];
    let is_personal = entries.iter().any(|entry| entry.person() > 5 || *entry == Entry::default());
    let is_pinyin = given.range().len() <= LONGEST_GIVEN_NAME && pinyin::is_short_word(&fold(passage.spelling(given)));
    (is_personal && is_pinyin && !is_in_code(passage, surname) && !is_in_code(passage, given))
        .then_some(first..first + 2)
}
