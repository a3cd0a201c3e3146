"""The Russian word lists: every form of every word, and more about the frequent ones."""

import re
from collections import defaultdict
from collections.abc import Container
from pathlib import Path

import numpy as np
import pymorphy3
import sources
from entry import (
    ANY_NAME,
    ANY_ORDINARY,
    CLUSTER,
    FEMALE,
    FIRST_NAME,
    GENDERS,
    MALE,
    MISTYPED,
    NOMINATIVE,
    ORDINARY,
    PART_OF_SPEECH,
    PATRONYMIC,
    PERSON,
    PLACE,
    SURNAME,
    grade,
    level,
    write,
)
from navec import Navec
from spelling import POSSESSIVE, declined, feminine, slips
from vectors import clusters, probabilities

WORD = re.compile("[а-я]+")
# Rare surnames with these endings are left out: their spelling gives them away.
TELLING_ENDING = re.compile("([ое]ва?|ина?|[сц]к(ий|ая)|нко|[чн]ук|[ое]вич|ян|дзе|швили)$")
# A form with several readings takes the last of them in this order.
PARTS = [
    "Orgn",
    "inan",
    "anim",
    "ADJF",
    "PRTF",
    "GRND",
    "INFN",
    "VERB",
    "impr",
    "ADVB",
    "NUMR",
    "NPRO",
    "PRCL",
    "CONJ",
    "PREP",
]
ALIKE = {"ADJS": "ADJF", "PRTS": "PRTF", "COMP": "ADVB", "PRED": "ADVB", "INTJ": "PRCL", "Trad": "Orgn"}
FREQUENT_WORDS, CLUSTERED_WORDS = 70_000, 50_000


def reading(grammemes: frozenset[str]) -> tuple[int, int]:
    """The flags and the part of speech of one OpenCorpora tag."""
    roles = {"Name": grade(FIRST_NAME, 2), "Surn": grade(SURNAME, 2), "Patr": PATRONYMIC}
    if role := sum(bits for name, bits in roles.items() if name in grammemes):
        if "Init" in grammemes or ("plur" in grammemes and "Surn" not in grammemes):
            return 0, 0
        gender = MALE * ("masc" in grammemes) | FEMALE * ("femn" in grammemes)
        return role | gender | NOMINATIVE * ({"nomn", "sing"} <= grammemes), 0
    if "Geox" in grammemes:
        return PLACE, 0
    named = {ALIKE.get(name, name) for name in grammemes}
    if not named & {"NOUN"}:
        named -= {"anim", "inan"}
    part = 1 if "Orgn" in named else max((at for at, name in enumerate(PARTS, 1) if name in named), default=0)
    return (0, 0) if "Poss" in grammemes and "Apro" not in grammemes else (grade(ORDINARY, 1), part)


class Forms:
    def __init__(self) -> None:
        self.bits: dict[str, int] = defaultdict(int)
        self.parts: dict[str, int] = defaultdict(int)

    def add(self, word: str, bits: int) -> None:
        """A nominative reading decides the gender: «Иванова» is a woman before she is a man's genitive."""
        old = self.bits[word]
        if old & NOMINATIVE and not bits & NOMINATIVE:
            bits &= ~(MALE | FEMALE)
        elif bits & NOMINATIVE and not old & NOMINATIVE:
            old &= ~(MALE | FEMALE)
        self.bits[word] = old | bits

    def add_name(self, word: str, bits: int, surname: bool = False) -> None:
        if len(word) > 1 and WORD.fullmatch(word):
            self.add(word, bits | NOMINATIVE)
            for form in declined(word, bits & (MALE | FEMALE) == FEMALE, surname):
                self.add(form, bits)

    def add_dictionary(self) -> None:
        dictionary = pymorphy3.MorphAnalyzer().dictionary
        readings: dict[tuple[int, int], tuple[int, int]] = {}
        for word, place in dictionary.words.iteritems():
            if place not in readings:
                readings[place] = reading(dictionary.build_tag_info(*place).grammemes)
            bits, part = readings[place]
            word = word.replace("ё", "е")
            if bits and WORD.fullmatch(word):
                self.add(word, bits)
                self.parts[word] = max(self.parts[word], part)

    def add_first_names(self) -> list[str]:
        """Returns those common enough to be recognised through a slip."""
        counts, genders = sources.russian_names("names")
        curated = {*sources.natasha("first"), *sources.own_words("ru-first-names.txt")}
        curated.update(
            map(sources.fold, sources.mimesis("ru", "person", "names") + sources.faker("first_n", ("ru_RU",)))
        )
        for word in sorted({*curated, *counts}):
            known = self.bits.get(word, 0)
            # The counted list has surnames, patronymics and plain words in the wrong column.
            if word not in curated and counts[word] < (20 if known and not known & 1 << FIRST_NAME else 2):
                continue
            gender = known & (MALE | FEMALE) if known & NOMINATIVE else GENDERS.get(genders.get(word, ""), 0)
            rank = max(level(counts[word], 0, 8, 150), 2 * (word in curated))
            self.add_name(word, grade(FIRST_NAME, rank) | gender)
        return sorted(curated | {word for word, count in counts.items() if count >= 4})

    def add_surnames(self, attested: Container[str]) -> None:
        counts, _ = sources.russian_names("surnames")
        curated = set(sources.natasha("last"))
        for word in sorted(curated | {word for word, count in counts.items() if count > 2}):
            if self.bits.get(word, 0) & 2 << FIRST_NAME and counts[word] < 20:
                continue
            is_needed = (
                word in self.bits or counts[word] >= 18 or (word in attested and not TELLING_ENDING.search(word))
            )
            if not is_needed:
                continue
            bits = grade(SURNAME, level(counts[word] + counts[feminine(word)], 0, 10, 150))
            if feminine(word) != word:
                self.add_name(word, bits | MALE, surname=True)
                self.add_name(feminine(word), bits | FEMALE, surname=True)
            else:
                self.add_name(word, bits | FEMALE * word.endswith(("ова", "ева", "ина", "ына", "ая")), surname=True)

    def add_patronymics(self) -> None:
        for word, count in sources.russian_names("midnames")[0].items():
            if count > 1 and word.endswith(("ич", "вна", "чна")):
                self.add_name(word, PATRONYMIC | (MALE if word.endswith("ич") else FEMALE))


def usage(forms: dict[str, int], frequencies: dict[str, float]) -> dict[str, int]:
    """What word vectors add: how often a word means a person or a place, and which words it keeps company with."""
    navec = Navec.load(sources.path("natasha", "natasha/data/emb/navec_news_v1_1B_250K_300d_100q.tar"))
    rows = [at for at, word in enumerate(navec.vocab.words) if WORD.fullmatch(word)]
    words = [navec.vocab.words[at] for at in rows]
    vectors = np.hstack([navec.pq.unpack()[rows], np.ones((len(rows), 1), np.float32)])
    bits = np.array([forms.get(word, 0) for word in words])
    name, place, ordinary = (bits & mask != 0 for mask in (ANY_NAME, PLACE, ANY_ORDINARY))
    certain = name & (bits & (2 << FIRST_NAME | 2 << SURNAME) != 0)
    known = (name.astype(int) + place + ordinary == 1) & (certain | ~name)
    # Words that are both a name and ordinary are mostly frequent ones, so frequent names must weigh in the fit.
    weights = known * np.array([10 ** (frequencies.get(word, 1.5) * 0.4) for word in words]) * np.where(ordinary, 1, 3)
    sample = np.random.default_rng(1).choice(len(words), 600_000, p=weights / weights.sum())
    _, people, places = probabilities(vectors, sample, name + 2 * place).T
    found = {
        word: level(person, 0, 0.01, 0.05, 0.2, 0.5, 0.8, 0.95) << PERSON | PLACE * bool(site > 0.6 and not common)
        for word, person, site, common in zip(words, people, places, ordinary, strict=True)
        if not common or person > 0.2 or forms[word] & ANY_NAME or frequencies.get(word, 0) > 3
    }
    common_rows = sorted(np.flatnonzero(ordinary), key=lambda at: -frequencies.get(words[at], 0))[:CLUSTERED_WORDS]
    for at, cluster in zip(common_rows, clusters(vectors[common_rows, :-1]), strict=True):
        if words[at] in found:
            found[words[at]] |= cluster << CLUSTER
    return found


def mostly_surnames(forms: dict[str, int], frequencies: dict[str, float]) -> list[str]:
    """The forms of surnames like «Сорокин», whose instrumental, which no ordinary noun shares, is about as frequent."""
    found = []
    for word, zipf in frequencies.items():
        instrumental = word + "ым"
        is_surname = word.endswith(POSSESSIVE) and forms.get(word, 0) & 1 << SURNAME
        if (
            is_surname
            and frequencies.get(instrumental, 0) > zipf - 1.3
            and not forms.get(instrumental, 0) & ANY_ORDINARY
        ):
            forms_of_it = [word, *declined(word, surname=True)]
            found += [
                form for form in forms_of_it if frequencies.get(form, 9) < zipf + 0.4 and not forms.get(form, 0) & PLACE
            ]
    return found


def build(out: Path) -> None:
    frequencies = {word: zipf for word, zipf in sources.russian_frequencies().items() if WORD.fullmatch(word)}
    forms = Forms()
    forms.add_dictionary()
    first_names = forms.add_first_names()
    forms.add_surnames(frequencies)
    forms.add_patronymics()
    for town in map(sources.fold, sources.mimesis("ru", "address", "city")):
        if WORD.fullmatch(town):
            forms.add(town, PLACE)
    chat_words = sources.own_words("ru-ordinary.txt")
    for word in chat_words:
        forms.bits[word] = grade(ORDINARY, 1)
    every = dict(forms.bits)
    write(out / "russian-forms.tsv", every)

    frequent = dict.fromkeys(list(frequencies)[:FREQUENT_WORDS], 0) | usage(every, frequencies)
    for form in mostly_surnames(every, frequencies):
        frequent[form] = frequent.get(form, 0) | 7 << PERSON
    frequent |= dict.fromkeys(chat_words, 1 << PERSON | grade(ORDINARY, 2))
    for word, bits in frequent.items():
        bits |= every.get(word, 0) | forms.parts.get(word, 0) << PART_OF_SPEECH
        zipf = frequencies.get(word, 0)
        slang = not bits & (ANY_NAME | PLACE) and bits >> PERSON & 7 < 3 and zipf > 2.7
        if bits & ANY_ORDINARY or slang:
            bits |= grade(ORDINARY, level(zipf, 0, 3, 4.3))
        if bits & ANY_ORDINARY and bits >> PERSON & 7 == 1 and zipf > (6 if bits & NOMINATIVE else 5.3):
            bits &= ~(ANY_NAME | MALE | FEMALE)
        frequent[word] = bits
    for slip in (slip for name in first_names if WORD.fullmatch(name) for slip in slips(name)):
        bits = frequent.get(slip) or every.get(slip, 0)
        if not bits & (2 << ORDINARY | 1 << FIRST_NAME):
            frequent[slip] = bits | MISTYPED
    write(out / "russian.tsv", frequent)
