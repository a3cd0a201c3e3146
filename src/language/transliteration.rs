//! Russian names in Latin letters and back, and a spelling that all common schemes share. All in lower case.

use crate::text::{holds, is_mark, lower, slice};

/// The Latin spelling of `а` to `я` that people most often choose.
#[rustfmt::skip]
const LATIN: [&str; 32] = [
    "a", "b", "v", "g", "d", "e", "zh", "z", "i", "y", "k", "l", "m", "n", "o", "p",
    "r", "s", "t", "u", "f", "kh", "ts", "ch", "sh", "shch", "", "y", "", "e", "yu", "ya",
];

/// Letters outside both plain alphabets, by what stands for them in ASCII.
#[rustfmt::skip]
const ACCENTED: [(&str, &str); 19] = [
    ("àáâãäåāăąǎ", "a"), ("èéêëēėęěёє", "e"), ("ìíîïīıǐії", "i"), ("òóôõöøőōǒ", "o"), ("ùúûüūůűǔǚў", "u"), ("ý", "y"),
    ("ñńň", "n"), ("çć", "c"), ("č", "ch"), ("šş", "sh"), ("ž", "zh"), ("ś", "s"), ("źż", "z"), ("ł", "l"),
    ("ř", "r"), ("ğґ", "g"), ("đď", "d"), ("ß", "ss"), ("'’ʼ", ""),
];

/// Longest first.
#[rustfmt::skip]
const CYRILLIC_FOR_SEVERAL: [(&str, &str); 27] = [
    ("shch", "щ"), ("sch", "щ"), ("tsk", "цк"), ("zh", "ж"), ("kh", "х"), ("ts", "ц"), ("tz", "ц"), ("ch", "ч"),
    ("sh", "ш"), ("ph", "ф"), ("ck", "к"), ("ct", "кт"), ("ya", "я"), ("ja", "я"), ("yu", "ю"), ("ju", "ю"),
    ("iu", "ю"), ("yo", "ё"), ("ye", "е"), ("ca", "ка"), ("co", "ко"), ("cl", "кл"), ("cr", "кр"),
    ("th", "т"), ("oo", "у"), ("gh", "г"), ("qu", "кв"),
];

/// For `a` to `z`.
#[rustfmt::skip]
const CYRILLIC: [&str; 26] = [
    "а", "б", "ц", "д", "е", "ф", "г", "х", "и", "й", "к", "л", "м",
    "н", "о", "п", "к", "р", "с", "т", "у", "в", "в", "кс", "ы", "з",
];

/// Latin letters that pass for Cyrillic ones, in either letter case.
#[rustfmt::skip]
pub(super) const LOOK_ALIKES: [(char, char); 12] = [
    ('a', 'а'), ('b', 'в'), ('c', 'с'), ('e', 'е'), ('h', 'н'), ('k', 'к'),
    ('m', 'м'), ('o', 'о'), ('p', 'р'), ('t', 'т'), ('x', 'х'), ('y', 'у'),
];

pub fn is_cyrillic(c: char) -> bool {
    matches!(c, '\u{400}'..='\u{52f}')
}

fn in_ascii(c: char) -> Option<&'static str> {
    match c {
        'а'..='я' => LATIN.get(c as usize - 'а' as usize).copied(),
        _ if is_mark(c) => Some(""),
        _ => ACCENTED.iter().find(|(letters, _)| letters.contains(c)).map(|(_, plain)| *plain),
    }
}

/// The word in plain Latin letters.
pub fn romanize(word: &str) -> String {
    if word.bytes().all(|byte| byte.is_ascii_alphabetic()) {
        return word.to_owned();
    }
    let mut latin = String::with_capacity(word.len());
    let mut chars = word.chars().peekable();
    while let Some(c) = chars.next() {
        match (c, chars.peek()) {
            ('ь', Some('е' | 'и' | 'о')) => latin.push('y'),
            _ if c.is_ascii_alphabetic() => latin.push(c),
            _ => match in_ascii(c) {
                Some(plain) => latin.push_str(plain),
                None => latin.push(c),
            },
        }
    }
    latin
}

/// The likeliest Cyrillic spelling of a word in Latin letters.
pub fn cyrillize(word: &str) -> String {
    let latin = romanize(word);
    let latin = if holds(&latin, "xander") { latin.replace("xander", "xandr") } else { latin };
    let (mut cyrillic, mut rest) = (String::with_capacity(latin.len() * 2), latin.as_str());
    while let Some(c) = rest.chars().next() {
        let after_vowel = cyrillic.ends_with(['а', 'е', 'и', 'о', 'у', 'ы', 'ю', 'я']);
        let (from, to) = match rest {
            "y" | "i" if after_vowel => (rest, "й"),
            "y" => (rest, "ий"),
            "i" if cyrillic.ends_with("ск") || cyrillic.ends_with("цк") => (rest, "ий"),
            "ia" | "iia" => (rest, if after_vowel { "я" } else { "ия" }),
            _ => match in_cyrillic(rest, c) {
                ("y", _) if after_vowel => ("y", "й"),
                ("ye", _) if !after_vowel && !cyrillic.is_empty() => ("ye", "ье"),
                found => found,
            },
        };
        cyrillic.push_str(to);
        rest = rest.get(from.len()..).unwrap_or_default();
    }
    cyrillic
}

/// The letters at the start of the text that make one sound, and their Cyrillic spelling.
fn in_cyrillic(text: &str, first: char) -> (&str, &str) {
    let start = text.as_bytes().first_chunk::<2>();
    let mut alike = CYRILLIC_FOR_SEVERAL.iter().filter(|(from, _)| from.as_bytes().first_chunk() == start);
    alike.find(|(from, _)| text.starts_with(from)).copied().unwrap_or_else(|| {
        let letter = slice(text, ..first.len_utf8());
        (letter, CYRILLIC.get((first as usize).wrapping_sub('a' as usize)).unwrap_or(&letter))
    })
}

/// Whether it ends as only Russian surnames and patronymics do, or those of Russia's neighbours.
pub fn has_slavic_ending(word: &str) -> bool {
    #[rustfmt::skip]
    const ENDINGS: [&str; 25] = [
        "ov", "ova", "ovu", "ovoy", "ovym", "ev", "eva", "evu", "evoy", "evym", "skiy", "skii", "skij", "skaya", "skaia",
        "skaja", "tsky", "vsky", "enko", "vich", "vna", "chuk", "yuk", "shvili", "dze",
    ];
    word.len() > 4 && ENDINGS.iter().any(|ending| word.ends_with(ending))
}

/// Whether it has letters that transliteration gives and English names seldom have.
pub fn has_russian_sounds(word: &str) -> bool {
    ["zh", "kh", "shch", "iy", "yy", "yu", "yak", "yan", "shk"].iter().any(|letters| holds(word, letters))
}

/// [`cyrillize`], then the spellings that differ from it in what Latin letters do not show.
pub fn cyrillic_spellings(word: &str) -> Vec<String> {
    const HIDDEN: [(&str, &str); 10] = [
        ("л", "ль"),
        ("ия", "ья"),
        ("иа", "ья"),
        ("я", "ья"),
        ("я", "ия"),
        ("ие", "ье"),
        ("е", "э"),
        ("аи", "ай"),
        ("з", "зь"),
        ("ел", "эль"),
    ];
    let likeliest = cyrillize(word);
    let others = HIDDEN.iter().filter(|(from, _)| holds(&likeliest, from));
    let others = others
        .map(|(from, to)| likeliest.replacen(from, to, 1))
        .chain(["ь", "й"].map(|last| [&likeliest, last].concat()));
    std::iter::once(likeliest.clone()).chain(others).collect()
}

/// The word in one script, with no stress marks: look-alike letters give way to those of the script that it is in.
pub fn unmix(word: &str) -> String {
    let looks_alike = |c: &char| LOOK_ALIKES.iter().any(|(latin, cyrillic)| c == latin || c == cyrillic);
    if word.is_ascii() || word.chars().all(|c| matches!(c, 'а'..='я' | 'ё')) {
        return word.to_owned();
    }
    let letters = word.replace("и\u{306}", "й").replace("е\u{308}", "ё").replace(is_mark, "");
    let lean = |c: char| if is_cyrillic(c) { 1 } else { -i32::from(c.is_alphabetic()) };
    let telling: i32 = letters.chars().filter(|c| !looks_alike(c)).map(lean).sum();
    let cyrillic = if telling == 0 { letters.chars().map(lean).sum::<i32>() >= 0 } else { telling > 0 };
    let swap = |c: char| match LOOK_ALIKES.iter().find(|(latin, other)| c == *latin || c == *other) {
        Some(pair) => {
            if cyrillic {
                pair.1
            } else {
                pair.0
            }
        }
        None => c,
    };
    letters.chars().map(swap).collect()
}

/// What every common transliteration of a word, and the word itself, have in common: `Юлия`, `Yuliya`, `Julia` and
/// `Iuliia` sound alike. Only the first [`Sound::MAX`] letters count.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Sound {
    letters: [u8; Sound::MAX],
    len: usize,
}

impl Sound {
    pub const MAX: usize = 32;

    /// Takes any letter case.
    pub fn of(word: &str) -> Self {
        Self::default().with(word)
    }

    /// What the sound of every word that starts so starts with. The text is in lower case.
    pub fn of_start(start: &str) -> Self {
        // The next letter may merge with the last: c with h, p with h, i with e, sh with c, and nde with r.
        let mut sound = Self::of(start.trim_end_matches("ch").trim_end_matches(['c', 'p', 'k', 'к', 'п']));
        for open in [&b"i"[..], b"sh", b"nde"] {
            sound.len -= usize::from(sound.letters().ends_with(open));
        }
        sound
    }

    pub fn letters(&self) -> &[u8] {
        self.letters.get(..self.len).unwrap_or_default()
    }

    pub fn root(&self) -> &[u8] {
        root(self.letters())
    }

    pub fn with(mut self, ending: &str) -> Self {
        let mut rest = ending.chars();
        while let Some(c) = rest.next().filter(|_| self.len < Self::MAX) {
            if let Some(letter) = single(c) {
                self.push(letter);
                continue;
            }
            match lower(c) {
                'c' => match rest.clone().next().map(lower) {
                    Some('h') => self.push(b'c'),
                    Some('k') => {}
                    Some('t' | 'l' | 'r') => self.push(b'k'),
                    Some('a' | 'o') if self.len == 0 => self.push(b'k'),
                    // Passports of 2010 to 2013 have `tc` for ц.
                    _ if self.letters().ends_with(b"t") => self.push(b's'),
                    _ => b"ts".iter().for_each(|letter| self.push(*letter)),
                },
                'x' => b"ks".iter().for_each(|letter| self.push(*letter)),
                c => match in_ascii(c) {
                    Some(plain) => plain.bytes().for_each(|letter| self.push(letter)),
                    None => self.push(c as u8 | 0x80),
                },
            }
        }
        self
    }

    #[inline]
    fn push(&mut self, letter: u8) {
        let last = self.letters.get(self.len.wrapping_sub(1)).copied().unwrap_or_default();
        let may_merge = match last {
            b'i' => bit(b'i') | bit(b'e') | bit(b'o'),
            b'k' | b'p' => bit(b'h'),
            b'h' => bit(b'c'),
            b'e' => bit(b'r'),
            b't' => bit(b'z'),
            _ => 0,
        };
        match self.letters.get_mut(self.len) {
            Some(place) if (may_merge | bit(b'y')) & bit(letter) == 0 => (*place, self.len) = (letter, self.len + 1),
            _ => self.merge(letter),
        }
    }

    #[inline(never)]
    fn merge(&mut self, letter: u8) {
        let (dropped, letter) = match (self.letters(), letter) {
            ([.., b'i'], b'i' | b'y') => return,
            (_, b'y') => (0, b'i'),
            ([.., b'i'], b'e' | b'o') => (1, b'e'),
            ([.., b'k'], b'h') | ([.., b's', b'h'], b'c') | ([.., b'n', b'd', b'e'], b'r') => (1, letter),
            ([.., b'p'], b'h') => (1, b'f'),
            ([.., b't'], b'z') => (0, b's'),
            _ => (0, letter),
        };
        if let Some(place) = self.letters.get_mut(self.len - dropped) {
            *place = letter;
            self.len += 1 - dropped;
        }
    }
}

/// The sound of a character that has a single letter for it, in either letter case.
#[inline]
fn single(c: char) -> Option<u8> {
    const A_TO_Z: &[u8; 26] = b"ab defghiiklmnopkrstuvv iz";
    const A_TO_YA: &[u8; 32] = b"abvgde ziiklmnoprstufh     i e  ";
    let letter = match c {
        'a'..='z' | 'A'..='Z' => A_TO_Z.get((c as usize | 32) - 'a' as usize),
        'А'..='я' => A_TO_YA.get((c as usize - 'А' as usize) % 32),
        _ => None,
    };
    letter.copied().filter(|letter| *letter != b' ')
}

/// A letter's place in a set of letters. Those outside ASCII share places.
#[inline]
pub fn bit(letter: u8) -> u32 {
    1 << (letter % 32)
}

/// The letters of a sound without its last vowels, which an ending may merge with. The first letter always stays.
pub fn root(letters: &[u8]) -> &[u8] {
    let end = letters.iter().rposition(|letter| !matches!(letter, b'a' | b'e' | b'i' | b'o' | b'u'));
    letters.get(..=end.unwrap_or(0)).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn common_schemes_sound_alike() {
        for spellings in [
            "Юлия Yuliya Julia Iuliia Yulia",
            "Пётр Petr Pyotr Pëtr",
            "Евгений Evgeny Yevgeniy Evgenii Jevgenij",
            "Наталья Natalya Natalia Natal'ya",
            "Щукин Shchukin Schukin",
            "Михаил Mikhail Mihail",
            "Кузнецова Kuznetsova Kuznecova Kuznetzova",
            "Александр Alexander Aleksandr",
            "Виктория Victoria Viktoriya",
            "Григорьев Grigoryev Grigorev Grigoriev",
        ] {
            let russian = spellings.split(' ').next().unwrap();
            for spelling in spellings.split(' ') {
                assert!(Sound::of(spelling) == Sound::of(russian), "{spelling}");
            }
        }
        assert!(Sound::of("Марина") != Sound::of("Marin"));
    }

    #[test]
    fn a_name_goes_to_latin_letters_and_back() {
        for name in ["дмитрий", "яворская", "андрей", "щербаков", "григорьев", "ольга", "дарья", "игорь", "эльвира"]
        {
            let spellings = cyrillic_spellings(&romanize(name));
            assert!(spellings.iter().any(|spelling| spelling == name), "{name}: {spellings:?}");
        }
    }

    #[test]
    fn look_alike_letters_join_the_word_s_own_script() {
        assert_eq!(unmix("cмирнoв"), "смирнов");
        assert_eq!(unmix("wilsоn"), "wilson");
        assert_eq!(unmix("андреи\u{306}"), "андрей");
    }
}
