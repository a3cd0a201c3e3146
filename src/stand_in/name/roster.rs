//! The parts of names that a conversation knows, indexed by sound so that one lookup serves every form and script.

use std::collections::BTreeSet;
use std::hash::BuildHasher;

use super::initials;
use super::part::{Fit, Part, Role, Side};
use super::record::{Member, Shown, Spelling};
use super::spelling::{Written, in_script_of};
use crate::keys::{Map, Set};
use crate::language::declension::{NOMINATIVE, Noun, Slots};
use crate::language::memo::Memo;
use crate::language::transliteration::{Sound, bit, root};
use crate::stand_in::kind::PairId;
use crate::text::{Passage, Word};

/// The consonants of every ending that has any, as they sound: -ым, -ых, -ого, -на, -s, -ич, -ичем, -ичом.
const ENDINGS: [&[u8]; 8] = [b"m", b"h", b"g", b"n", b"s", b"ch", b"chem", b"chom"];

#[derive(Default)]
pub struct Roster {
    parts: Vec<Known>,
    spellings: Vec<KnownSpelling>,
    real: Index,
    shown: Index,
    /// In order, to tell whether a word in a stream may become a surrogate.
    shown_roots: BTreeSet<Box<[u8]>>,
    shown_initials: Set<char>,
    /// Each real and shown letter that was typed as an initial. The alphabets bound its length.
    typed_initials: Vec<(char, char)>,
}

pub struct Known {
    pub id: PairId,
    pub part: Part,
    pub companions: Vec<Companion>,
    /// A bit for each letter in the sound of the real stem.
    letters: u32,
}

impl Known {
    /// [`Part::slip`], quick for a word that is nothing like the part. A dropped letter can take both its neighbours out
    /// of the sound, if they merge: `io` sounds as ё.
    pub fn slip(&self, word: &Written, in_company: bool) -> Option<Slots> {
        ((self.letters & !bits(word.sound.letters())).count_ones() <= 3).then(|| self.part.slip(word, in_company))?
    }
}

struct KnownSpelling {
    id: PairId,
    part: usize,
    spelling: Spelling,
}

/// A word or an initial that has stood beside a part.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Companion {
    pub role: Role,
    pub real: char,
    pub shown: char,
    /// `None` for an initial.
    pub part: Option<usize>,
}

#[derive(Clone, Copy)]
pub struct Match<'a> {
    /// The part's place in the roster.
    pub place: usize,
    pub part: &'a Part,
    /// The last pair that the match needs.
    pub id: PairId,
    pub fit: Fit,
    pub slots: Slots,
    pub spelling: Option<&'a Spelling>,
}

impl Roster {
    pub fn add_part(&mut self, id: PairId, part: Part) {
        let entry = Entry::Part(self.parts.len());
        for side in [Side::Real, Side::Shown] {
            let noun = part.noun(side);
            for sound in noun.stems().map(Sound::of) {
                self.file(side, sound, entry);
                // English roots are too short to tell much: that of Tim is in `time`. Its few forms are marked instead.
                if noun.is_english() {
                    let forms = noun.paradigm.slots().map(|slot| sound.with(noun.paradigm.ending(slot)));
                    forms.for_each(|form| self.index_mut(side).add_mark(whole_mark(&form)));
                } else {
                    self.index_mut(side).add_mark(mark(sound.root()));
                }
            }
        }
        let letters = bits(Sound::of(part.real.stem(NOMINATIVE)).letters());
        self.parts.push(Known { id, part, companions: Vec::new(), letters });
    }

    pub fn add_spelling(&mut self, id: PairId, spelling: Spelling) {
        let Some(part) = self.place_of(&spelling.of) else { return };
        let entry = Entry::Spelling(self.spellings.len());
        for (side, word) in [(Side::Real, &spelling.typed), (Side::Shown, &spelling.shown)] {
            let sound = Written::sound_of(word);
            self.file(side, sound, entry);
            self.index_mut(side).add_mark(whole_mark(&sound));
        }
        self.spellings.push(KnownSpelling { id, part, spelling });
    }

    pub fn add_person(&mut self, members: &[Member], most_companions: usize) {
        let companions: Vec<_> = members.iter().map(|member| self.companion(member)).collect();
        for companion in &companions {
            self.shown_initials.extend(['z', 'я'].map(|script| in_script_of(companion.shown, script)));
            if companion.part.is_none() && !self.typed_initials.contains(&(companion.real, companion.shown)) {
                self.typed_initials.push((companion.real, companion.shown));
            }
            let Some(known) = companion.part.and_then(|place| self.parts.get_mut(place)) else { continue };
            for other in companions.iter().filter(|other| other.part != companion.part) {
                if known.companions.len() < most_companions && !known.companions.contains(other) {
                    known.companions.push(*other);
                }
            }
        }
    }

    /// Whether [`Self::add_person`] would change nothing.
    pub fn knows_person(&self, members: &[Member]) -> bool {
        let companions: Vec<_> = members.iter().map(|member| self.companion(member)).collect();
        companions.iter().filter_map(|companion| companion.part).all(|place| {
            companions.iter().all(|other| other.part == Some(place) || self.companions(place).contains(other))
        })
    }

    /// The first of a person's whole words that has this role.
    pub fn part_among(&self, members: &[Member], role: Role) -> Option<&Part> {
        let mut places = members.iter().filter(|member| member.role == role).map(|member| self.companion(member).part);
        Some(&self.parts.get(places.next()??)?.part)
    }

    pub fn parts(&self) -> &[Known] {
        &self.parts
    }

    pub fn companions(&self, place: usize) -> &[Companion] {
        self.parts.get(place).map_or(&[], |known| &known.companions)
    }

    /// [`Self::companions`], or for a twin that has none yet, those of the part that it was recorded after.
    pub fn company(&self, place: usize) -> &[Companion] {
        match self.parts.get(..=place) {
            Some([.., first, twin])
                if twin.companions.is_empty() && first.part.shown.twin().as_ref() == Some(&twin.part.shown) =>
            {
                &first.companions
            }
            _ => self.companions(place),
        }
    }

    pub fn shows_initial(&self, letter: char) -> bool {
        self.shown_initials.contains(&letter)
    }

    /// The other side of an initial that stands alone, if it has had only one.
    pub fn lone_initial(&self, side: Side, letter: char) -> Option<char> {
        let pairs = self
            .typed_initials
            .iter()
            .map(|&(real, shown)| if side == Side::Real { (real, shown) } else { (shown, real) });
        initials::only(
            pairs.filter(|(own, _)| in_script_of(*own, letter) == letter).map(|(_, other)| in_script_of(other, letter)),
        )
    }

    /// The indexes of the words that [`Self::matches`] may find something for, which few are, and of those that `also`
    /// accepts.
    pub fn candidates(&self, side: Side, passage: &Passage<'_>, also: impl Fn(&Word) -> bool) -> Vec<usize> {
        thread_local!(static MARKS: Memo<Marks> = Memo::default());
        let index = self.index(side);
        let work_out =
            |word: &Word| if word.is_alphabetic() { marks(&Written::sound_of(passage.spelling(word))) } else { [0; 4] };
        MARKS.with(|memo| memo.select(&passage.words, work_out, |word, marks| index.has_any(marks) | also(word)))
    }

    /// A quick test that passes if [`Self::matches`] finds something.
    pub fn may_match(&self, side: Side, sound: &Sound) -> bool {
        self.index(side).has_any(marks(sound))
    }

    pub fn has_root_of(&self, side: Side, sound: &Sound) -> bool {
        self.index(side).near(sound).next().is_some()
    }

    /// How many entries [`Self::matches`] tries for a word with this sound.
    pub fn count_near(&self, side: Side, sound: &Sound) -> usize {
        self.index(side).near(sound).count()
    }

    /// Everything that the word is a form or a recorded spelling of.
    pub fn matches<'a>(&'a self, side: Side, word: &Written) -> impl Iterator<Item = Match<'a>> {
        self.index(side).near(&word.sound).filter_map(move |entry| match entry {
            Entry::Part(place) => {
                let Known { id, part, .. } = self.parts.get(place)?;
                let (fit, slots) = part.fit(side, word)?;
                Some(Match { place, part, id: *id, fit, slots, spelling: None })
            }
            Entry::Spelling(index) => {
                let KnownSpelling { id, part: place, spelling } = self.spellings.get(index)?;
                let recorded = if side == Side::Real { &spelling.typed } else { &spelling.shown };
                let part = &self.parts.get(*place).filter(|_| *recorded == word.lower)?.part;
                let slots = Slots::one(spelling.slot);
                Some(Match { place: *place, part, id: *id, fit: Fit::Recorded, slots, spelling: Some(spelling) })
            }
        })
    }

    /// Whether more letters could make the word, or keep it, a surrogate's form.
    pub fn may_become_surrogate(&self, word: &str) -> bool {
        let sound = Sound::of_start(word);
        let start = sound.letters();
        let from = (std::ops::Bound::Included(start), std::ops::Bound::Unbounded);
        self.shown_roots.range::<[u8], _>(from).next().is_some_and(|root| root.starts_with(start))
            || self.has_root_of(Side::Shown, &Sound::of(word))
    }

    fn companion(&self, member: &Member) -> Companion {
        let part = match &member.shown {
            Shown::Word(noun) => self.place_of(noun),
            Shown::Initial(_) => None,
        };
        Companion { role: member.role, real: member.initial, shown: member.shown_initial(), part }
    }

    fn place_of(&self, surrogate: &Noun) -> Option<usize> {
        self.shown.at(Sound::of(surrogate.stem(NOMINATIVE)).root()).iter().find_map(|entry| match *entry {
            Entry::Part(place) => (self.parts.get(place)?.part.shown == *surrogate).then_some(place),
            Entry::Spelling(_) => None,
        })
    }

    #[inline]
    fn index(&self, side: Side) -> &Index {
        if side == Side::Real { &self.real } else { &self.shown }
    }

    fn index_mut(&mut self, side: Side) -> &mut Index {
        if side == Side::Real { &mut self.real } else { &mut self.shown }
    }

    fn file(&mut self, side: Side, sound: Sound, entry: Entry) {
        self.index_mut(side).insert(sound.root(), entry);
        if side == Side::Shown {
            self.shown_roots.insert(sound.root().into());
        }
    }
}

fn bits(letters: &[u8]) -> u32 {
    letters.iter().fold(0, |bits, letter| bits | bit(*letter))
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Entry {
    Part(usize),
    Spelling(usize),
}

#[derive(Default)]
struct Index {
    /// A bit for the [`mark`] of each root or form, folded into a table that grows with them.
    marks: Vec<u64>,
    roots: Vec<u16>,
    /// By the hash of a root. Every entry is checked against the word, so a collision is harmless.
    entries: Map<u64, Vec<Entry>>,
}

impl Index {
    fn insert(&mut self, root: &[u8], entry: Entry) {
        let entries = self.entries.entry(self.entries.hasher().hash_one(root)).or_default();
        if entries.last() != Some(&entry) {
            entries.push(entry);
        }
    }

    fn add_mark(&mut self, mark: u16) {
        self.roots.push(mark);
        let words = (4 * self.roots.len()).next_power_of_two().clamp(16, 1 << 10);
        let from = if words == self.marks.len() { self.roots.len() - 1 } else { 0 };
        if from == 0 {
            self.marks = vec![0; words];
        }
        for mark in self.roots.iter().skip(from) {
            self.marks.get_mut(usize::from(mark >> 6) % words).into_iter().for_each(|bits| *bits |= 1 << (mark & 63));
        }
    }

    #[inline]
    fn has_any(&self, marks: Marks) -> bool {
        let Some(last) = self.marks.len().checked_sub(1) else { return false };
        let bits = |mark: u16| self.marks.get(usize::from(mark >> 6) & last).copied().unwrap_or_default();
        marks.iter().fold(0, |any, mark| any | bits(*mark) >> (mark & 63)) & 1 != 0
    }

    fn at(&self, root: &[u8]) -> &[Entry] {
        self.entries.get(&self.entries.hasher().hash_one(root)).map_or(&[], Vec::as_slice)
    }

    /// The entries whose root the sound is, or begins with before what may be an ending.
    fn near<'a>(&'a self, sound: &Sound) -> impl Iterator<Item = Entry> + use<'a> {
        roots(sound).map(|root| root.map_or(&[][..], |root| self.at(root))).into_iter().flatten().copied()
    }
}

/// The sound's root, and what is left of it without what may be an ending. No more than two endings end alike.
fn roots(sound: &Sound) -> [Option<&[u8]>; 3] {
    let whole = sound.root();
    let endings = ENDINGS.iter().filter(|ending| ending.last() == whole.last());
    let mut roots = std::iter::once(whole).chain(endings.filter_map(|ending| whole.strip_suffix(*ending)).map(root));
    std::array::from_fn(|_| roots.next())
}

/// The [`whole_mark`] of a word and the marks of its [`roots`], or zeros.
type Marks = [u16; 4];

fn marks(sound: &Sound) -> Marks {
    let [a, b, c] = roots(sound).map(|root| root.map_or(0, mark));
    [whole_mark(sound), a, b, c]
}

/// A short hash that never shares a bit of the table with zero.
fn mark(letters: &[u8]) -> u16 {
    let hash = letters.iter().fold(0_u32, |hash, letter| (hash ^ u32::from(*letter)).wrapping_mul(0x9e37_79b1));
    ((hash >> 16) as u16 & !63) | ((hash >> 16) as u16 & 63).max(1)
}

fn whole_mark(sound: &Sound) -> u16 {
    mark(sound.letters()) ^ 0xaa80
}
