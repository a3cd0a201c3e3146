//! A name in Cyrillic or Latin letters in, its surrogate out.

use std::borrow::Cow;
use std::ops::Range;

use super::part::{Fit, Gender, Part, Role, Side};
use super::pool::{pools, shuffled};
use super::reading::{Cues, Reading, Readings, read, role_of_field};
use super::record::{Member, Record, Shown, Spelling, initial_of};
use super::roster::{Companion, Roster, letter_bits};
use super::spelling::{self, Written, case_of, in_case, in_script_of, one_slip_apart};
use crate::language::declension::{NOMINATIVE, Noun, Slot, Slots};
use crate::language::lexicon::lookup;
use crate::language::transliteration::{Sound, is_cyrillic, romanize};
use crate::stand_in::kind::{Casting, Piece, Stage};
use crate::text::{Case, Passage, key};

/// Words of address, which stay as they are.
const TITLES: [(u64, Option<Gender>); 8] = [
    (key("mr"), Some(Gender::Male)),
    (key("mrs"), Some(Gender::Female)),
    (key("ms"), Some(Gender::Female)),
    (key("miss"), Some(Gender::Female)),
    (key("jr"), Some(Gender::Male)),
    (key("sr"), None),
    (key("dr"), None),
    (key("prof"), None),
];

/// Letters that all transliterations spell alike.
const INITIALS: [char; 14] = ['а', 'б', 'в', 'г', 'д', 'з', 'к', 'л', 'м', 'н', 'п', 'р', 'с', 'т'];
/// How many of the latest parts, and of a part's latest companions, a word may be a slip for.
const RECENT: usize = 32;
/// A shorter word is a slip away from too many other names, unless its company shows whose it is.
const SHORTEST_LONE_SLIP: usize = 6;

pub fn cast(roster: &Roster, name: &Passage<'_>, stage: &dyn Stage, casting: &mut Casting) -> Option<()> {
    let Layout { words, initials, cues } = Layout::of(name)?;
    if words.is_empty() {
        return initials.is_empty().then_some(());
    }
    let readings = read(&words.iter().map(|word| &word.written).collect::<Vec<_>>(), cues);
    if readings.words.len() != words.len() {
        return None;
    }
    let mut caster = Caster { roster, stage, casting, words: &words, company: Vec::new(), spelt: Vec::new() };
    let roles = caster.assign(&readings)?;
    for (word, role) in words.iter().zip(&roles) {
        let shown = caster.show(word, role)?;
        caster.casting.pieces.push(Piece { range: word.range.clone(), shown, distinct: true });
    }
    caster.introduce(&roles, &initials)
}

struct NameWord<'a> {
    range: Range<usize>,
    typed: &'a str,
    written: Written,
}

struct Initial {
    range: Range<usize>,
    letter: char,
    case: Case,
}

struct Layout<'a> {
    words: Vec<NameWord<'a>>,
    initials: Vec<Initial>,
    cues: Cues,
}

impl<'a> Layout<'a> {
    fn of(name: &Passage<'a>) -> Option<Self> {
        let mut layout = Self { words: Vec::new(), initials: Vec::new(), cues: Cues::default() };
        for (index, word) in name.words.iter().enumerate() {
            if !spelling::is_alphabetic(word)
                || spelling::is_joined(name, index)
                || spelling::is_possessive(name, index)
            {
                continue;
            }
            let run = index..index + 1 + (index + 1..).take_while(|&next| spelling::is_joined(name, next)).count();
            if let Some((_, gender)) = TITLES.iter().find(|(title, _)| *title == word.key && name.words.len() > 1) {
                layout.cues = Cues { gender: *gender, role: Some(Role::Surname), ..layout.cues };
            } else if let Some(letter) = spelling::letter(name, word).filter(|_| run.len() == 1) {
                layout.initials.push(Initial { range: word.range(), letter, case: word.case });
            } else {
                let typed = spelling::text_of(name, &run);
                let written = Written::new(typed);
                if !(1..Sound::MAX).contains(&written.sound.letters().len()) {
                    return None;
                }
                layout.cues.surname_first |= layout.words.len() == 1 && name.gap_before(index).starts_with(',');
                layout.words.push(NameWord { range: spelling::span(name, &run), typed, written });
            }
        }
        let leads =
            layout.initials.first().zip(layout.words.first()).is_some_and(|(a, b)| a.range.start < b.range.start);
        let by_initials = (leads || layout.initials.len() > 1).then_some(Role::Surname);
        layout.cues.role = layout.cues.role.or(by_initials).or_else(|| role_of_field(name.field));
        Some(layout)
    }
}

/// The part that a word spells, and in which form.
struct Assigned<'a> {
    part: Cow<'a, Part>,
    /// `None` for a part that the roster does not have yet.
    place: Option<usize>,
    slot: Slot,
    fit: Fit,
}

struct Caster<'a, 'b> {
    roster: &'a Roster,
    stage: &'b dyn Stage,
    casting: &'b mut Casting,
    words: &'b [NameWord<'b>],
    /// All that has stood beside the known words of this name, the surname's companions first.
    company: Vec<&'a [Companion]>,
    /// Words shown so far in this name, each with what it stands for.
    spelt: Vec<(String, &'b str)>,
}

impl<'a, 'b> Caster<'a, 'b> {
    fn assign(&mut self, readings: &Readings) -> Option<Vec<Assigned<'a>>> {
        let each = || self.words.iter().map(|word| &word.written).zip(&readings.words);
        let known: Vec<_> = each().map(|(word, reading)| self.known(word, reading, readings)).collect();
        for found in known.iter().flatten() {
            let at = if found.part.role == Role::Surname { 0 } else { self.company.len() };
            self.company.insert(at, self.roster.companions(found.place?));
        }
        let mut assigned: Vec<Assigned<'a>> = Vec::with_capacity(known.len());
        for (found, (word, reading)) in
            known.into_iter().zip(self.words.iter().map(|word| &word.written).zip(&readings.words))
        {
            let repeated = || {
                assigned.iter().filter(|earlier| earlier.place.is_none()).find_map(|earlier| {
                    let (fit, slots) = earlier.part.fit(Side::Real, word)?;
                    Some(Assigned { part: earlier.part.clone(), place: None, slot: slot_among(slots, reading), fit })
                })
            };
            let found = match found.or_else(repeated).or_else(|| self.mistyped(word, reading)) {
                Some(found) => found,
                None => self.newcomer(word, reading, &assigned)?,
            };
            assigned.push(found);
        }
        Some(assigned)
    }

    /// The earliest of the closest matches, so that nothing learnt later changes how a word is shown.
    fn known(&self, word: &Written, reading: &Reading, readings: &Readings) -> Option<Assigned<'a>> {
        let found = self.roster.matches(Side::Real, word).filter(|found| {
            // «Александра Петровна» is not a form of Александр.
            let bound = found.part.role == Role::Given && found.fit != Fit::Recorded && !found.part.real.is_english();
            let same = found.slots.has(NOMINATIVE) || found.part.real == reading.noun;
            !bound || same || readings.allow(found.part.gender, found.slots)
        });
        let found = found.min_by_key(|found| (found.fit, found.id))?;
        let slot = slot_among(found.slots, reading);
        Some(Assigned { part: Cow::Borrowed(found.part), place: Some(found.place), slot, fit: found.fit })
    }

    fn mistyped(&self, word: &Written, reading: &Reading) -> Option<Assigned<'a>> {
        let parts = self.roster.parts();
        let beside =
            self.company.iter().flat_map(|company| company.iter().rev().take(RECENT)).filter_map(|other| other.part);
        let lone = if word.plain.chars().count() < SHORTEST_LONE_SLIP { 0 } else { RECENT };
        let letters = letter_bits(&word.sound);
        beside.chain((0..parts.len()).rev().take(lone)).find_map(|place| {
            let part = &parts.get(place).filter(|known| (known.letters & !letters).count_ones() <= 2)?.part;
            let is_near = |slot: &Slot| one_slip_apart(&part.plain_form(*slot, word), &word.plain);
            let slots: Slots = part.real.paradigm.slots().filter(is_near).collect();
            slots.first()?;
            // Марина is no slip for Мария.
            let both_listed = lookup(&word.plain).is_name() && lookup(&part.real.form(NOMINATIVE)).is_name();
            let (part, slot) = (Cow::Borrowed(part), slot_among(slots, reading));
            (!both_listed).then_some(Assigned { part, place: Some(place), slot, fit: Fit::Typo })
        })
    }

    fn newcomer(&mut self, word: &Written, reading: &Reading, earlier: &[Assigned<'_>]) -> Option<Assigned<'a>> {
        let Reading { role, gender, noun: real, slot } = reading;
        let mut draw = self.stage.draw(&format!("name {}", romanize(real.stem(NOMINATIVE))), 0);
        // An initial that the model has seen stays right, and two that differ stay different.
        let initial = initial_of(real);
        let peers = || self.company.iter().copied().flatten().filter(|other| other.role == *role).take(RECENT);
        let wanted = peers().find(|other| in_script_of(other.real, initial) == initial).map(|other| other.shown);
        let suits = |letter: char| match wanted {
            Some(wanted) => in_script_of(wanted, letter) == letter,
            None => letter != initial && peers().all(|other| other.shown != letter),
        };
        let shown = pools(*role, *gender, real.paradigm.family).into_iter().find_map(|pool| {
            [true, false].into_iter().find_map(|choosy| {
                let names = shuffled(pool.names, &mut draw).filter(|name| !choosy || name.starts_with(suits));
                names.filter_map(|name| pool.noun(name)).find(|noun| self.is_unused(noun, earlier))
            })
        })?;
        let part = Part { role: *role, gender: *gender, real: real.clone(), shown };
        self.casting.pairs.push(Record::Part(part.clone()).pair());
        let slot = part.fit(Side::Real, word).map_or(*slot, |(_, slots)| slot_among(slots, reading));
        Some(Assigned { part: Cow::Owned(part), place: None, slot, fit: Fit::Sound })
    }

    fn is_unused(&self, noun: &Noun, earlier: &[Assigned<'_>]) -> bool {
        let sound = Sound::of(noun.stem(NOMINATIVE));
        if self.roster.has_root_of(Side::Shown, &sound) || self.roster.has_root_of(Side::Real, &sound) {
            return false;
        }
        let overlaps = |other: &Sound| {
            let shared = other.letters().iter().zip(sound.letters()).take_while(|(a, b)| a == b).count();
            shared >= 3 || shared == other.letters().len()
        };
        let mut form = String::with_capacity(noun.stem(NOMINATIVE).len() + 8);
        let mut is_seen = |slot| {
            form.clear();
            form.extend([noun.stem(slot), noun.paradigm.ending(slot)]);
            self.stage.has_seen(key(&form))
        };
        !self.words.iter().any(|word| overlaps(&word.written.sound))
            && !earlier.iter().any(|other| overlaps(&Sound::of(other.part.shown.stem(NOMINATIVE))))
            && !noun.paradigm.slots().any(&mut is_seen)
            && !self.stage.has_seen(key(&romanize(&noun.form(NOMINATIVE))))
    }

    /// The surrogate's own form where that leads back to this spelling, and otherwise that form with a slip in it.
    fn show(&mut self, word: &'b NameWord<'b>, assigned: &Assigned<'_>) -> Option<String> {
        let (written, case) = (&word.written, case_of(word.typed));
        let is_free = |lower: &str, case: Case, typed: &str| {
            let shown = in_case(lower, case);
            self.spelt.iter().all(|(other, of)| *other != shown || *of == typed) && self.stage.is_free(&shown, typed)
        };
        let is_unclaimed = |lower: &str| {
            let elsewise = [Case::Lower, Case::Title, Case::Upper].into_iter().filter(|other| *other != case);
            is_free(lower, case, word.typed)
                && elsewise.into_iter().all(|other| is_free(lower, other, &in_case(&written.lower, other)))
                && self.roster.matches(Side::Shown, &Written::new(lower)).all(|found| found.fit != Fit::Recorded)
        };
        let plain = assigned.part.render(Side::Shown, assigned.slot, written);
        let is_regular = written.spells(&assigned.part.render(Side::Real, assigned.slot, &Written::new(&plain)));
        let recorded = || {
            let spellings = self.roster.matches(Side::Real, written).filter_map(|found| found.spelling);
            spellings.map(|spelling| spelling.shown.clone()).find(|shown| is_free(shown, case, word.typed))
        };
        let lower = if is_regular && is_free(&plain, case, word.typed) {
            plain
        } else if let Some(recorded) = (assigned.fit == Fit::Recorded).then(recorded).flatten() {
            recorded
        } else {
            // A slip in a name that is known leaves the right form to the right spelling.
            let is_slip = assigned.place.is_some() && (assigned.fit == Fit::Typo || !written.spells(&written.plain));
            let own = (!is_slip).then(|| plain.clone());
            let shown = own.into_iter().chain(slips(&plain)).find(|lower| is_unclaimed(lower))?;
            let (typed, of) = (written.lower.clone(), assigned.part.shown.clone());
            self.casting
                .pairs
                .push(Record::Spelling(Spelling { typed, shown: shown.clone(), of, slot: assigned.slot }).pair());
            shown
        };
        let shown = in_case(&lower, case);
        self.spelt.push((shown.clone(), word.typed));
        Some(shown)
    }

    /// Shows the initials, and records who stood together.
    fn introduce(&mut self, assigned: &[Assigned<'_>], initials: &[Initial]) -> Option<()> {
        let mut members: Vec<_> = assigned.iter().map(|word| Member::of(&word.part)).collect();
        let has = |role| assigned.iter().any(|word| word.part.role == role);
        let mut roles = missing_roles(has(Role::Given), has(Role::Surname));
        for initial in initials {
            let role = roles.next()?;
            let anchor = assigned.iter().find(|word| word.part.role == Role::Surname).or(assigned.first())?;
            let companions = anchor.place.map_or(&[][..], |place| self.roster.companions(place));
            let (real, shown) = self.initial(initial.letter, role, companions, &anchor.part)?;
            members.push(Member { role, initial: real, shown: Shown::Initial(shown) });
            let shown = in_case(&in_script_of(shown, initial.letter).to_string(), initial.case);
            self.casting.pieces.push(Piece { range: initial.range.clone(), shown, distinct: false });
        }
        if members.len() > 1
            && (assigned.iter().any(|word| word.place.is_none()) || !self.roster.knows_person(&members))
        {
            self.casting.pairs.push(Record::Person(members).pair());
        }
        Some(())
    }

    /// The real and the shown letter as they are recorded. Beside one part, a shown initial stands for one letter.
    fn initial(&self, letter: char, role: Role, companions: &[Companion], anchor: &Part) -> Option<(char, char)> {
        let peers = || companions.iter().filter(|other| other.role == role);
        let is_own = |other: &&Companion| in_script_of(other.real, letter) == letter;
        let is_clear = |shown: char| {
            let same = |other: &&Companion| in_script_of(other.shown, letter) == in_script_of(shown, letter);
            peers().filter(same).all(|other| is_own(&other))
        };
        let typed_before = peers().filter(is_own).find(|other| other.part.is_none());
        if let Some(known) = typed_before.or_else(|| peers().filter(is_own).find(|other| is_clear(other.shown))) {
            return Some((known.real, known.shown));
        }
        let canonical = format!("initial {} {} {letter}", anchor.real.stem(NOMINATIVE), role as u8);
        let start = self.stage.draw(&canonical, 0).below(INITIALS.len());
        let letters =
            INITIALS.iter().cycle().skip(start).take(INITIALS.len()).map(|shown| in_script_of(*shown, letter));
        letters.into_iter().find(|shown| *shown != letter && is_clear(*shown)).map(|shown| (letter, shown))
    }
}

/// What the initials of a name stand for, in order.
pub fn missing_roles(has_given: bool, has_surname: bool) -> impl Iterator<Item = Role> {
    let first = if has_surname { (!has_given).then_some(Role::Given) } else { Some(Role::Surname) };
    first.into_iter().chain(std::iter::repeat(Role::Patronymic))
}

fn slot_among(slots: Slots, reading: &Reading) -> Slot {
    if slots.has(reading.slot) { reading.slot } else { slots.first().unwrap_or(NOMINATIVE) }
}

/// The word with a letter or two too many, none of which makes it another form.
fn slips(word: &str) -> impl Iterator<Item = String> {
    let last = word.chars().next_back().unwrap_or_default();
    let extra = if is_cyrillic(last) { [last, 'ъ', 'э', 'ж'] } else { [last, 'h', 'z', 'q'] };
    let twice = extra.into_iter().flat_map(move |first| extra.map(|second| format!("{word}{first}{second}")));
    extra.into_iter().map(move |letter| format!("{word}{letter}")).chain(twice)
}
