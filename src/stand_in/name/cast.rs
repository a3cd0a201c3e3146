//! A name in Cyrillic or Latin letters in, its surrogate out.

use std::borrow::Cow;
use std::cell::LazyCell;

use super::initials;
use super::layout::{Initial, Layout, NameWord};
use super::part::{Fit, Part, Role, Side};
use super::pool::{self, shuffled};
use super::reading::{Reading, Readings, read};
use super::record::{Member, Record, Shown, Spelling, initial_of};
use super::roster::{Companion, Roster};
use super::spelling::{Written, case_of, in_case, in_script_of};
use crate::language::declension::{CASES, Family, GENITIVE, NOMINATIVE, Noun, Slot, Slots};
use crate::language::lexicon::lookup;
use crate::language::transliteration::{Sound, is_cyrillic, romanize};
use crate::stand_in::kind::{Casting, Piece, Stage};
use crate::text::{Case, Passage, key, key_with};

/// How many of the latest parts a lone word may be a slip for.
const RECENT: usize = 32;
/// A pool in which this many names in a row are taken counts as used up.
const TRIES: usize = 64;
/// A shorter word is a slip away from too many other names, unless its company shows whose it is.
const SHORTEST_LONE_SLIP: usize = 6;

pub fn cast(roster: &Roster, name: &Passage<'_>, stage: &dyn Stage, casting: &mut Casting) -> Option<()> {
    let Layout { words, initials, cues } = Layout::of(name)?;
    if words.is_empty() {
        if !initials.is_empty() {
            let shown = initials::alone(name, |letter| roster.lone_initial(Side::Real, letter))?;
            casting.pieces.extend(shown.into_iter().map(|(range, shown)| Piece { range, shown, distinct: false }));
        }
        return Some(());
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
            self.company.insert(at, self.roster.company(found.place?));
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
                None => self.newcomer(word, reading, readings, &assigned)?,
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
        let beside = self.company.iter().flat_map(|company| company.iter().rev().take(RECENT));
        // Beside a stranger's first name, a similar surname is a stranger's too.
        let is_lone = self.words.len() == 1 && word.plain.chars().count() >= SHORTEST_LONE_SLIP;
        let recent = (0..self.roster.parts().len()).rev().take(if is_lone { RECENT } else { 0 });
        // The slip may be in the ending of what was typed first, and then only the nominatives compare.
        let nominative = LazyCell::new(|| Written::new(&reading.noun.form(reading.slot - reading.slot % CASES)));
        beside.filter_map(|other| other.part).chain(recent).find_map(|place| {
            let known = self.roster.parts().get(place)?;
            let slot = known.slip(word, !is_lone).map(|slots| slot_among(slots, reading)).or_else(|| {
                let slots = word.cyrillic.then(|| known.slip(&nominative, !is_lone))??;
                slots.has(NOMINATIVE).then_some(reading.slot % CASES)
            })?;
            Some(Assigned { part: Cow::Borrowed(&known.part), place: Some(place), slot, fit: Fit::Typo })
        })
    }

    fn newcomer(
        &mut self,
        word: &Written,
        reading: &Reading,
        readings: &Readings,
        earlier: &[Assigned<'_>],
    ) -> Option<Assigned<'a>> {
        let twinned = readings.may_have_twin(reading);
        let shown = self.draw(reading, twinned, earlier)?;
        let part = Part { role: reading.role, gender: reading.gender, real: reading.noun.clone(), shown };
        let twin = match reading.role {
            Role::Surname if readings.words.iter().any(|word| readings.may_have_twin(word)) => {
                self.declined(&part, word)
            }
            _ => twinned.then(|| self.twin(&part, word)).flatten(),
        };
        self.casting.pairs.extend([part.clone()].into_iter().chain(twin).map(|part| Record::Part(part).pair()));
        let slot = part.fit(Side::Real, word).map_or(reading.slot, |(_, slots)| slot_among(slots, reading));
        Some(Assigned { part: Cow::Owned(part), place: None, slot, fit: Fit::Sound })
    }

    /// Where Руслана is Мирослава, Руслан is Мирослав: the model, or the user, may take the word for either.
    fn twin(&self, part: &Part, word: &Written) -> Option<Part> {
        let (real, shown) = (part.real.twin()?, part.shown.twin()?);
        self.other_gender(part, word, real, shown).filter(|_| pool::has_twin(&part.shown))
    }

    /// «Руслана Негода» may be a woman, or Руслан Негод in another case.
    fn declined(&self, part: &Part, word: &Written) -> Option<Part> {
        let other = |noun: &Noun| {
            let stem = noun.stem(NOMINATIVE);
            match (noun.paradigm.family, noun.paradigm.ending(NOMINATIVE)) {
                (Family::Vowel, "а") if !lookup(stem).is_ordinary() => Noun::of(stem, Family::Consonant),
                (Family::Consonant, "") if word.plain.ends_with('а') => Noun::of(&noun.form(GENITIVE), Family::Vowel),
                _ => None,
            }
        };
        self.other_gender(part, word, other(&part.real)?, other(&part.shown)?)
    }

    /// `word` is the part as typed, which may be the other's nominative. Another word of the name may not.
    fn other_gender(&self, part: &Part, word: &Written, real: Noun, shown: Noun) -> Option<Part> {
        let nominative = Written::new(&real.form(NOMINATIVE));
        let mut others = self.words.iter().filter(|other| !std::ptr::eq(&other.written, word));
        let is_new = self.roster.matches(Side::Real, &nominative).all(|known| known.part.real != real)
            && others.all(|other| other.written.plain != nominative.plain);
        is_new.then(|| Part { role: part.role, gender: part.gender.other(), real, shown })
    }

    fn draw(&self, reading: &Reading, twinned: bool, earlier: &[Assigned<'_>]) -> Option<Noun> {
        let Reading { role, gender, noun: real, .. } = reading;
        let mut draw = self.stage.draw(&["name ", real.stem(NOMINATIVE)].concat(), 0);
        // An initial that the model has seen stays right, and two that differ stay different.
        let initial = initial_of(real);
        let peers = || self.company.iter().copied().flatten().filter(|other| other.role == *role).take(RECENT);
        let wanted = peers().find(|other| in_script_of(other.real, initial) == initial).map(|other| other.shown);
        let suits = |letter: char| match wanted {
            Some(wanted) => in_script_of(wanted, letter) == letter,
            None => letter != initial && peers().all(|other| other.shown != letter),
        };
        let pools = pool::pools(*role, *gender, real.paradigm.family);
        let twins = twinned.then(|| pool::twins(real));
        // The right initial counts for more than a twin, and for less than the right declension.
        let (own, others) = pools.split_first()?;
        let choosy = twins.into_iter().chain([*own]).map(|pool| (pool, true));
        choosy.chain([own].into_iter().chain(others).map(|pool| (*pool, false))).find_map(|(pool, choosy)| {
            let names = shuffled(pool.names, &mut draw).filter(|name| !choosy || name.starts_with(suits));
            names.take(TRIES).filter_map(|name| pool.noun(name)).find(|noun| self.is_unused(noun, earlier))
        })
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
        let [nominative, oblique] = [NOMINATIVE, NOMINATIVE + 1].map(|slot| key(noun.stem(slot)));
        let is_seen = |slot| {
            self.stage
                .has_seen(key_with(if slot == NOMINATIVE { nominative } else { oblique }, noun.paradigm.ending(slot)))
        };
        !self.words.iter().any(|word| overlaps(&word.written.sound))
            && !earlier.iter().any(|other| overlaps(&Sound::of(other.part.shown.stem(NOMINATIVE))))
            && !noun.paradigm.slots().any(is_seen)
            && (noun.is_english() || !self.stage.has_seen(key(&romanize(&noun.form(NOMINATIVE)))))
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
        let is_regular = {
            let plain = Written::new(&plain);
            let is_own = |spelling: &Spelling| spelling.typed == written.lower;
            assigned.part.fit(Side::Shown, &plain).is_some()
                && written.spells(&assigned.part.render(Side::Real, assigned.slot, &plain))
                && self.roster.matches(Side::Shown, &plain).filter_map(|found| found.spelling).all(is_own)
        };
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
        let anchor = assigned.iter().find(|word| word.part.role == Role::Surname).or(assigned.first())?;
        let known =
            anchor.place.filter(|_| !initials.is_empty()).map_or(&[][..], |place| self.roster.companions(place));
        let mut company = known.to_vec();
        for (initial, role) in initials.iter().zip(initials::roles(has(Role::Given), has(Role::Surname))) {
            let (real, shown) = initials::cast(initial.letter, role, &anchor.part, &company, self.stage)?;
            company.push(Companion { role, real, shown, part: None });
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
