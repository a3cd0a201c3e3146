"""The list of words in Latin letters: English, names from many countries, and transliterated Russian."""

import math
import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Container
from pathlib import Path

import numpy as np
import sources
from entry import (
    ANY_NAME,
    CAPITAL,
    CLUSTER,
    FEMALE,
    FIRST_NAME,
    GENDERS,
    GOODS,
    MALE,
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
from spelling import feminine, transliterations
from vectors import LENGTH, Model, probabilities, spacy_vectors

WORD = re.compile("[a-zß-öø-ɏ]+")
UNSEEN = math.exp(-20)
PARTS = ("noun", "verb", "adj", "adv")
NOUN, VERB = 1, 2
WELL_KNOWN = 2 << FIRST_NAME | 2 << SURNAME


def without_accents(word: str) -> str:
    return "".join(letter for letter in unicodedata.normalize("NFD", word) if not unicodedata.combining(letter))


def listed_names() -> dict[str, int]:
    names: dict[str, int] = defaultdict(int)

    def add(word: str, bits: int) -> None:
        for spelling in (word.lower(), without_accents(word.lower())):
            if len(spelling) > 1 and WORD.fullmatch(spelling):
                names[spelling] |= bits | NOMINATIVE

    men, women = sources.census("male.first"), sources.census("female.first")
    for word in men | women:
        male, female = men.get(word, 0), women.get(word, 0)
        gender = MALE * (male * 5 > female) | FEMALE * (female * 5 > male)
        add(word, grade(FIRST_NAME, level(male + female, 0, 0.003, 0.03)) | gender)
    for rank, word in enumerate(sources.census("all.last")):
        add(word, grade(SURNAME, level(-rank, -math.inf, -15_000, -1_500)))
    for row in sources.lines(sources.path("nicknames", "nicknames/names.csv"))[1:]:
        add(row.split(",")[2], grade(FIRST_NAME, 1))
    gendered = set(men | women)
    for key, gender in (("male", MALE), ("female", FEMALE)):
        abroad = [word for locale in sources.LATIN_LOCALES for word in sources.mimesis(locale, "person", "names", key)]
        for word in sources.faker(f"first_names_{key}") + abroad:
            add(word, grade(FIRST_NAME, 1) | gender * (word.lower() not in gendered))
    for word, born in sources.births().items():
        if born.total() >= 100 and len(word) > 3:
            gender = MALE * (born["M"] * 5 > born["F"]) | FEMALE * (born["F"] * 5 > born["M"])
            add(word, grade(FIRST_NAME, 1 + (born.total() > 20_000)) | gender * (word not in gendered))
    for word in sources.faker("first_"):
        add(word, grade(FIRST_NAME, 1))
    for word in sources.faker("last_") + [
        w for at in sources.LATIN_LOCALES for w in sources.mimesis(at, "person", "surnames")
    ]:
        add(word, grade(SURNAME, 1))
    for file, least, role in (
        ("names", 8, grade(FIRST_NAME, 2)),
        ("surnames", 120, grade(SURNAME, 2)),
        ("midnames", 20, PATRONYMIC),
    ):
        counts, genders = sources.russian_names(file)
        for word in (word for word, count in counts.items() if count >= least):
            for form, sex in {feminine(word) if file == "surnames" else word: "f", word: genders.get(word, "")}.items():
                for spelling in transliterations(form):
                    if len(spelling) > 4 or counts[word] > 150:
                        add(spelling, role | GENDERS.get(sex, 0) * (spelling not in gendered))
    for word in sources.own_words("ru-first-names.txt"):
        add(transliterations(word)[0], grade(FIRST_NAME, 1))
    return names


def places() -> set[str]:
    found = [place for at in ("en", "en-gb", "en-au", "en-ca") for place in sources.mimesis(at, "address", "city")]
    found += sources.mimesis("en", "address", "country") + sources.mimesis("en", "address", "state", "name")
    found += [
        form for town in sources.mimesis("ru", "address", "city") for form in transliterations(sources.fold(town))
    ]
    return {place.lower() for place in found}


class Corpus:
    """Frequencies by letter case, and Brown clusters, of the words of a large body of informal English."""

    def __init__(self) -> None:
        self.share = {word: math.exp(log) for word, log in sources.spacy("en_lexeme_prob").items() if word.isalpha()}
        self.cluster: dict[str, int] = sources.spacy("en_lexeme_cluster")

    def clustered_people(self, names: dict[str, int]) -> dict[str, float]:
        """By capitalised word, the share of names among the words of its cluster: a rough guide."""
        members: dict[int, list[str]] = defaultdict(list)
        for word in sorted(self.share, key=lambda word: -self.share[word]):
            if word.istitle() and len(word) > 2 and self.cluster.get(word):
                members[self.cluster[word]].append(word.lower())
        found: dict[str, float] = {}
        for words in members.values():
            known = sum(bool(names.get(word, 0) & WELL_KNOWN) for word in words[:400])
            found |= dict.fromkeys(words, known / (len(words[:400]) + 15))
        return found

    def company(self, word: str) -> int:
        """The top of the word's path in the tree of clusters."""
        return self.cluster.get(word, 0) & 0x3FF


def goods(nouns: list[str], model: Model) -> set[str]:
    """The nouns that are used much as some of the listed goods are."""
    rows, vectors = model
    nouns = [word for word in nouns if word in rows]
    listed = [word for word in sources.own_words("en-goods.txt") if word in rows]
    own, theirs = (vectors[[rows[word] for word in words], :-1] / LENGTH for words in (nouns, listed))
    nearest = np.sort(own @ theirs.T, axis=1)[:, -3:].mean(axis=1)
    return {word for word, likeness in zip(nouns, nearest, strict=True) if likeness > 0.47} | set(listed)


def usage(
    names: dict[str, int], towns: set[str], dictionary: Container[str], corpus: Corpus, model: Model
) -> dict[str, int]:
    """What word vectors add: how often a capitalised word means a person or a place, and which are first names."""
    rows, vectors = model
    words = [word.lower() for word in rows if word.istitle() and WORD.fullmatch(word.lower())]
    vectors, rough = vectors[[rows[word.title()] for word in words]], corpus.clustered_people(names)

    def learnt(kind: Callable[[str, int], int | None]) -> list[list[float]]:
        """From the words whose kind is plain. The frequent ones weigh more."""
        kinds = [kind(word, names.get(word, 0)) for word in words]
        weights = np.array([(it is not None) / (rank + 3000) ** 0.5 for rank, it in enumerate(kinds)])
        sample = np.random.default_rng(1).choice(len(words), 600_000, p=weights / weights.sum())
        return list(probabilities(vectors, sample, np.array([it or 0 for it in kinds])).tolist())

    def thing_person_or_place(word: str, bits: int) -> int | None:
        share, lower = rough.get(word), corpus.share.get(word, 0)
        is_ordinary = word in dictionary and lower > corpus.share.get(word.title(), 0)
        if word in towns:
            return 2 if not is_ordinary and not bits & 2 << FIRST_NAME and (share or 0) < 0.5 else None
        if bits & ANY_NAME:
            return 1 if not is_ordinary and ((share or 0) > 0.6 or bits & 2 << FIRST_NAME) else None
        return 0 if is_ordinary or (share is not None and share < 0.2) else None

    def surname_man_or_woman(word: str, bits: int) -> int | None:
        if word in dictionary or not bits & WELL_KNOWN or bits & WELL_KNOWN == WELL_KNOWN:
            return None
        return {MALE: 1, FEMALE: 2}.get(bits & (MALE | FEMALE)) if bits & 2 << FIRST_NAME else 0

    found = {}
    for word, (_, person, place), (surname, man, woman) in zip(
        words, learnt(thing_person_or_place), learnt(surname_man_or_woman), strict=True
    ):
        # Many a surname is mostly a small town's name, and still somebody's.
        is_listed = bool(names.get(word, 0) & ANY_NAME) and word not in towns
        person = max(person, 0.05 * (is_listed and place > 0.5))
        bits = level(person, 0, 0.01, 0.05, 0.2, 0.5, 0.8, 0.95) << PERSON | PLACE * (place > 0.6 and not is_listed)
        if person > 0.8 and surname < 0.5 and not names.get(word, 0) & 1 << FIRST_NAME:
            bits |= grade(FIRST_NAME, 1) | NOMINATIVE | (MALE if man > woman else FEMALE)
        found[word] = bits
    return found


def build(out: Path) -> None:
    names, towns = listed_names(), places()
    corpus = Corpus()
    index = sources.spacy("en_lemma_index")
    parts = {word: at for at, part in enumerate(PARTS, 1) for word in index[part]}
    parts |= {form: parts[lemma] + 4 for form, lemma in sources.spacy("en_lemma_lookup").items() if lemma in parts}
    model = spacy_vectors("en_core_web_lg")
    used = usage(names, towns, parts, corpus, model)
    parts |= dict.fromkeys(goods([word for word, part in parts.items() if part % 4 == NOUN], model), GOODS)
    weights: dict[int, float] = defaultdict(float)
    for word, share in corpus.share.items():
        weights[corpus.company(word)] += math.sqrt(share) * word.islower()
    companies = {
        company: at for at, company in enumerate(sorted(weights, key=lambda it: -weights[it])[:127], 1) if company
    }

    common = {word.lower() for word, share in corpus.share.items() if share > math.exp(-16.2)}
    entries = {}
    for word in sorted(filter(WORD.fullmatch, {*common, *names, *towns, *used, *(parts.keys() & corpus.share.keys())})):
        lower, title, upper = (corpus.share.get(form, 0) for form in (word, word.title(), word.upper()))
        bits = names.get(word, 0) | PLACE * (word in towns) | used.get(word, 0)
        capital = (title + UNSEEN) / (lower + title + 2 * UNSEEN)
        if upper > lower + title and len(word) > 1:
            bits |= 7 << CAPITAL
        elif lower + title:
            bits |= level(capital, 0, 0.08, 0.25, 0.5, 0.72, 0.88) << CAPITAL
        in_dictionary = word in parts and (
            capital < 0.6
            or (parts[word] == VERB and bits >> PERSON & 7 < 4 and word not in towns)
            or (not bits & (ANY_NAME | PLACE) and not title)
        )
        if (in_dictionary and (lower or not bits & ANY_NAME)) or (capital < 0.3 and lower > math.exp(-17)):
            bits |= (
                grade(ORDINARY, level(lower, 0, math.exp(-14.5), math.exp(-11))) | parts.get(word, 0) << PART_OF_SPEECH
            )
            bits |= companies.get(corpus.company(word), 0) * (lower > math.exp(-14.5)) << CLUSTER
        elif lower + title > math.exp(-14):
            # No dictionary word, yet on everyone's lips: a brand, a country or a celebrity.
            bits |= (9 + (lower + title > math.exp(-12))) << PART_OF_SPEECH
        entries[word] = bits
    russian = (row.split("\t") for row in sources.lines(out / "russian.tsv")[:6_000])
    for word in (word for word, bits in russian if int(bits) & 2 << ORDINARY and int(bits) >> PERSON & 7 < 3):
        for spelling in transliterations(word):
            if WORD.fullmatch(spelling) and not entries.get(spelling, 0) & (ANY_NAME | 1 << ORDINARY):
                entries[spelling] = grade(ORDINARY, 1) | 11 << PART_OF_SPEECH
    for word in (transliterations(name)[0] for name in sources.natasha("first") if len(name) > 5):
        if WORD.fullmatch(word) and not entries.get(word):
            entries[word] = grade(FIRST_NAME, 1) | NOMINATIVE
    for word in sources.own_words("en-not-names.txt"):
        entries[word] = entries.get(word, 0) & ~(ANY_NAME | 7 << PERSON) | 1 << PERSON
    for word in sources.own_words("en-seldom-names.txt"):
        entries[word] = entries.get(word, 0) & ~(6 << FIRST_NAME | 7 << PERSON) | 2 << PERSON
    write(out / "english.tsv", entries)
    # People are called Jenkins, Rust and Cassandra too. The rules may know that, but the tagger must not be taught so.
    counted = sources.census("all.last") | sources.census("male.first") | sources.census("female.first")
    for word in counted.keys() & sources.own_words("en-not-names.txt"):
        entries[word] |= names[word] & ANY_NAME
    write(out / "english-shipped.tsv", entries)
