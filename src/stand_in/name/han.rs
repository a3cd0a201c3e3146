//! Chinese names: a surname of one character or two, then a given name.

use std::cell::LazyCell;
use std::ops::Range;

use super::part::Role;
use super::pinyin::Pinyin;
use super::pool::{HAN_FEMALE, HAN_MALE, HAN_SURNAMES, shuffled};
use super::reading::role_of_field;
use super::record::Record;
use super::spelling::{span, text_of};
use crate::detect::name::japanese_surname;
use crate::keys::Map;
use crate::language::han::{is_word, simplify, surname_len};
use crate::language::han_title::{self, Address};
use crate::stand_in::kind::{Casting, Leniency, PairId, Piece, Stage};
use crate::text::{Passage, Script, key, slice};

/// They precede a surname.
const FAMILIAR: [char; 3] = ['小', '老', '姓'];
/// It stands for a given name that is withheld.
const WITHHELD: (Address, &str) = (Address::Weak, "某");
/// Characters that make a given name a woman's.
const FEMININE: &str = "丽娜芳静秀英敏艳娟霞燕玲萍红梅莉婷雪慧颖琳倩丹洁兰凤美花云琴珍月妮娅莎玛丝薇欣怡雅诗梦瑶佳悦媛璐茜蕾珊妍\
    淑芬婉娥娇娴婵姗姝媚嫣莲菊蓉芝荷蓓菲薰茹芸萱馨惠翠彩瑛琼璇黛";
/// In characters. A foreign name that is spelt by sound is one given name.
const LONGEST: usize = 8;

#[derive(Clone)]
pub struct HanPart {
    pub role: Role,
    pub real: String,
    pub shown: String,
}

#[derive(Default)]
pub struct Han {
    parts: Vec<(PairId, HanPart)>,
    /// The real parts as typed, each of which has its own surrogate, and as they are looked for.
    real: Index,
    simplified: Index,
    shown: Index,
}

#[derive(Default)]
struct Index {
    surnames: Map<String, usize>,
    given: Map<String, usize>,
    /// By the key of a first character: the lengths, a bit each, of the surnames and of the given names that start so.
    firsts: Map<u64, [u16; 2]>,
}

impl Index {
    fn of(&self, role: Role) -> &Map<String, usize> {
        if role == Role::Surname { &self.surnames } else { &self.given }
    }

    fn insert(&mut self, role: Role, text: &str, place: usize) {
        let parts = if role == Role::Surname { &mut self.surnames } else { &mut self.given };
        parts.entry(text.to_owned()).or_insert(place);
        let [surnames, given] = self.firsts.entry(first_key(text)).or_default();
        *(if role == Role::Surname { surnames } else { given }) |= 1 << text.chars().count().min(LONGEST + 1);
    }
}

fn first_key(text: &str) -> u64 {
    key(slice(text, ..text.ceil_char_boundary(1)))
}

impl Han {
    pub fn add(&mut self, id: PairId, part: HanPart) {
        self.real.insert(part.role, &part.real, self.parts.len());
        self.simplified.insert(part.role, &simplify(&part.real), self.parts.len());
        self.shown.insert(part.role, &part.shown, self.parts.len());
        self.parts.push((id, part));
    }

    pub fn cast(&self, name: &Passage<'_>, stage: &dyn Stage, pinyin: &Pinyin, casting: &mut Casting) -> Option<()> {
        let mut fresh: Vec<HanPart> = Vec::new();
        let simplified = LazyCell::new(|| simplify(name.text));
        for (role, range) in self.split(name) {
            let real = slice(name.text, range.clone());
            let known = self.real.of(role).get(real).and_then(|place| self.parts.get(*place)).map(|(_, part)| part);
            let shown = match known.or_else(|| fresh.iter().find(|part| part.role == role && part.real == real)) {
                Some(part) => part.shown.clone(),
                None if real.chars().count() > LONGEST => return None,
                None => {
                    let is_unused = |shown: &String| {
                        !self.shown.of(role).contains_key(shown)
                            && !shown.chars().any(|c| simplified.contains(c))
                            && pinyin.is_unused(shown, &simplified)
                            && fresh.iter().all(|part| part.shown != *shown)
                    };
                    let shown = draw(role, real, stage, is_unused)?;
                    fresh.push(HanPart { role, real: real.to_owned(), shown: shown.clone() });
                    shown
                }
            };
            // One character is too common to stand for a person wherever it occurs.
            casting.pieces.push(Piece { range, shown, distinct: role == Role::Given });
        }
        casting.pairs.extend(fresh.into_iter().map(|part| Record::Han(part).pair()));
        Some(())
    }

    /// The parts of a name that are not known yet, each standing for itself.
    pub fn new_parts(&self, name: &Passage<'_>) -> Vec<HanPart> {
        let parts = self.split(name).into_iter().map(|(role, range)| (role, slice(name.text, range)));
        let new =
            parts.filter(|(role, real)| real.chars().count() <= LONGEST && !self.real.of(*role).contains_key(*real));
        new.map(|(role, real)| HanPart { role, real: real.to_owned(), shown: real.to_owned() }).collect()
    }

    pub fn values(&self, passage: &Passage<'_>, applies: &dyn Fn(PairId) -> bool) -> Vec<Range<usize>> {
        let mut found = Vec::new();
        self.scan(&self.simplified, passage, applies, |surname, given| {
            let whole = surname.or(given)?.0.start..given.or(surname)?.0.end;
            let text = text_of(passage, &whole);
            let is_name = match (surname, given) {
                (Some(_), None) => is_addressed(passage, &whole) && !is_in_a_word(passage, &whole),
                _ => whole.len() > 1 && !is_word(text),
            };
            (is_name || whole.len() == passage.words.len()).then(|| found.push(span(passage, &whole)))
        });
        found
    }

    /// Surnames of surrogates with no given name. With one, the book finds the copy.
    pub fn echoes(&self, passage: &Passage<'_>, applies: &dyn Fn(PairId) -> bool) -> Vec<Range<usize>> {
        let mut found = Vec::new();
        self.scan(&self.shown, passage, applies, |surname, given| {
            let is_restored = |(words, _): &&Found<'_>| is_a_surname(passage, words, Leniency::Respelled);
            found
                .extend(surname.filter(|_| given.is_none()).filter(is_restored).map(|(words, _)| span(passage, words)));
            Some(())
        });
        found
    }

    pub fn surrogates(&self, passage: &Passage<'_>, leniency: Leniency) -> Vec<(Range<usize>, String)> {
        let mut found = Vec::new();
        self.scan(&self.shown, passage, &|_| true, |surname, given| {
            let is_name = |(words, _): &&Found<'_>| given.is_some() || is_a_surname(passage, words, leniency);
            let parts = surname.filter(is_name).into_iter().chain(given.filter(|_| leniency == Leniency::Respelled));
            found.extend(parts.map(|(words, part)| (span(passage, words), part.real.clone())));
            Some(())
        });
        found
    }

    pub fn undecided_from(&self, passage: &Passage<'_>) -> Option<usize> {
        let mut last =
            passage.words.iter().rev().take(2).rev().filter(|word| self.shown.firsts.contains_key(&word.key));
        let is_open = |start: usize| {
            let rest = slice(passage.text, start..);
            let (first, after) = rest.split_at_checked(rest.ceil_char_boundary(1)).unwrap_or_default();
            let after = after.strip_prefix(' ').unwrap_or(after);
            let may_follow = || {
                let begins = |title: &str| title.len() > after.len() && title.starts_with(after);
                titles().any(begins) || self.shown.firsts.contains_key(&key(after))
            };
            rest == first || self.shown.surnames.contains_key(first) && may_follow()
        };
        last.find(|word| is_open(word.start())).map(|word| word.start())
    }

    /// The surnames and given names in a value.
    fn split(&self, name: &Passage<'_>) -> Vec<(Role, Range<usize>)> {
        let mut parts: Vec<(Role, Range<usize>)> = Vec::new();
        let runs = name.words.chunk_by(|a, b| a.end() == b.start() && a.script == b.script);
        for run in runs.filter(|run| run.iter().all(|word| word.script == Script::Han)) {
            let (Some(first), Some(last)) = (run.first(), run.last()) else { continue };
            let whole = slice(name.text, first.start()..last.end());
            let simplified = simplify(whole);
            let bare = untitled(&simplified);
            let (start, text) = (first.start() + bare.start, slice(whole, bare.clone()));
            let bare = slice(&simplified, bare);
            // Three characters or fewer are more often a Chinese name: 田中华.
            let japanese = japanese_surname(bare)
                .filter(|surname| bare.chars().count() > 3 || self.simplified.surnames.contains_key(*surname));
            let (surname, given) =
                text.split_at_checked(japanese.map_or(surname_len(bare), str::len)).unwrap_or(("", text));
            let is_known =
                self.real.surnames.contains_key(surname) && (given.is_empty() || self.real.given.contains_key(given));
            let is_foreign = given.chars().count() > 2 && japanese.is_none() || name.text.contains(['·', '•', '・']);
            let is_given = self.real.given.contains_key(text)
                || run.len() <= 2 && parts.iter().any(|(role, _)| *role == Role::Surname)
                || role_of_field(name.field) == Some(Role::Given);
            let cut = start + if is_foreign || is_given && !is_known { 0 } else { surname.len() };
            parts.extend([(Role::Surname, start..cut), (Role::Given, cut..start + text.len())]);
            parts.retain(|(_, range)| !range.is_empty());
        }
        parts
    }

    /// Calls `take` with each surname and the given name after it; it tells whether it took them.
    fn scan(
        &self,
        index: &Index,
        passage: &Passage<'_>,
        applies: &dyn Fn(PairId) -> bool,
        mut take: impl FnMut(Option<&Found<'_>>, Option<&Found<'_>>) -> Option<()>,
    ) {
        let lengths = |at: usize| index.firsts.get(&passage.words.get(at).filter(|it| it.script == Script::Han)?.key);
        let longest = |role: Role, start: usize| {
            let &[surnames, given] = lengths(start)?;
            let lengths = if role == Role::Surname { surnames } else { given };
            let ends = (start + 1..=passage.words.len().min(start + LONGEST)).rev();
            ends.filter(|end| lengths >> (end - start) & 1 != 0).find_map(|end| {
                let (id, part) = self.parts.get(*index.of(role).get(text_of(passage, &(start..end)))?)?;
                applies(*id).then_some((start..end, part))
            })
        };
        let mut from = if self.parts.is_empty() { passage.words.len() } else { 0 };
        while let Some(at) = (from..passage.words.len()).find(|at| lengths(*at).is_some()) {
            let surname = longest(Role::Surname, at);
            let follows =
                surname.as_ref().map(|(words, _)| words.end).filter(|end| matches!(passage.gap_before(*end), "" | " "));
            let readings = match (follows.and_then(|start| longest(Role::Given, start)), longest(Role::Given, at)) {
                (Some(given), alone) => [(surname, Some(given)), (None, alone)],
                (None, alone) => [(None, alone), (surname, None)],
            };
            let taken = readings.iter().find_map(|(surname, given)| {
                let end = given.as_ref().or(surname.as_ref())?.0.end;
                take(surname.as_ref(), given.as_ref()).map(|()| end)
            });
            from = taken.unwrap_or(at + 1);
        }
    }
}

/// Words of a passage, and the part that they spell.
type Found<'a> = (Range<usize>, &'a HanPart);

fn draw(role: Role, real: &str, stage: &dyn Stage, is_unused: impl Fn(&String) -> bool) -> Option<String> {
    let mut draw = stage.draw(&format!("name {real}"), 0);
    let is_new = |character: &&str| !stage.has_seen(key(character));
    if role == Role::Surname {
        return shuffled(HAN_SURNAMES, &mut draw).filter(is_new).map(str::to_owned).find(is_unused);
    }
    let pool = if simplify(real).contains(|c| FEMININE.contains(c)) { HAN_FEMALE } else { HAN_MALE };
    // A pair is new to the conversation if either of its characters is.
    shuffled(pool, &mut draw).find_map(|first| {
        let seconds = shuffled(pool, &mut draw).filter(|second| *second != first && (is_new(&first) || is_new(second)));
        seconds.map(|second| [first, second].concat()).find(|given| is_unused(given) && !is_word(given))
    })
}

/// What may follow a surname. 家, 姓 and 氏 make a family of it, and 副 starts a deputy's title.
fn titles() -> impl Iterator<Item = &'static str> {
    han_title::all().chain([WITHHELD]).map(|(_, title)| title).chain(["家", "姓", "氏", "副"])
}

/// The name without the 先生 of 王先生 or the 小 of 小王.
fn untitled(name: &str) -> Range<usize> {
    let rests = han_title::all().chain([WITHHELD]).filter_map(|(address, title)| {
        let may_end_it = |rest: &&str| address != Address::Clipped || surname_len(rest) == rest.len();
        name.strip_suffix(title).filter(|rest| !rest.is_empty()).filter(may_end_it)
    });
    let text = rests.min_by_key(|rest| rest.len()).unwrap_or(name);
    let bare = text.strip_prefix(FAMILIAR).filter(|rest| !rest.is_empty() && surname_len(rest) == rest.len());
    text.len() - bare.unwrap_or(text).len()..text.len()
}

/// Whether a surrogate's surname is restored with no given name.
fn is_a_surname(passage: &Passage<'_>, words: &Range<usize>, leniency: Leniency) -> bool {
    is_addressed(passage, words) || leniency == Leniency::Respelled && stands_apart(passage, words)
}

/// 王先生, 小王.
fn is_addressed(passage: &Passage<'_>, surname: &Range<usize>) -> bool {
    let range = span(passage, surname);
    slice(passage.text, ..range.start).ends_with(FAMILIAR) || {
        let after = characters_after(passage, surname);
        titles().any(|title| after.starts_with(title))
    }
}

/// Whether a character that is seldom a title belongs to a word: the 工 of 提高工资 and of 施工, the 家 of 管家.
fn is_in_a_word(passage: &Passage<'_>, surname: &Range<usize>) -> bool {
    let after = characters_after(passage, surname);
    let is_plain = |(address, title): (Address, &str)| address != Address::Clipped && after.starts_with(title);
    let joined = || simplify(&[text_of(passage, surname), slice(&after, ..after.ceil_char_boundary(1))].concat());
    !slice(passage.text, ..span(passage, surname).start).ends_with(FAMILIAR)
        && !han_title::all().chain([WITHHELD]).any(is_plain)
        && (is_word(&after) || is_word(&joined()))
}

/// As many as a title has.
fn characters_after(passage: &Passage<'_>, words: &Range<usize>) -> String {
    let rest = slice(passage.text, span(passage, words).end..);
    simplify(slice(rest, ..rest.floor_char_boundary(3 * han_title::LONGEST)))
}

/// Whether no other character touches the words.
fn stands_apart(passage: &Passage<'_>, words: &Range<usize>) -> bool {
    let is_clear =
        |gap: usize, neighbour: usize| passage.words.get(neighbour).is_none() || !passage.gap_before(gap).is_empty();
    is_clear(words.start, words.start.wrapping_sub(1)) && is_clear(words.end, words.end)
}
