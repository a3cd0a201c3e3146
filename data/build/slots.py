"""Random names, places and other things to fill the patterns in text/ with."""

import re
from collections.abc import Callable, Mapping
from itertools import accumulate
from pathlib import Path
from random import Random

import sources
from entry import (
    ANY_NAME,
    ANY_ORDINARY,
    CAPITAL,
    FIRST_NAME,
    GOODS,
    ORDINARY,
    PART_OF_SPEECH,
    PERSON,
    PLACE,
    SURNAME,
    grade,
)
from spelling import declined, feminine, transliterations

RARE = grade(ORDINARY, 1)
KNOWN = ANY_NAME | ANY_ORDINARY | PLACE
CASES = ("gen", "dat", "acc", "ins")
Draw = Callable[[], str]


def read_list(file: Path) -> dict[str, int]:
    return {word: int(bits) for word, bits in (line.split("\t") for line in sources.lines(file))}


def person(bits: int) -> int:
    return bits >> PERSON & 7


class Slots:
    """What both languages share. `name` draws a person; `other` draws anything else by the name of its slot."""

    language: str

    def __init__(self, random: Random, entries: dict[str, int], weights: Mapping[str, float]) -> None:
        self.random, self.entries = random, entries
        words = [word for word in entries if word in weights and len(word) > 1]

        def where(test: Callable[[int], object], power: float) -> Draw:
            return self.weighted({word: weights[word] ** power for word in words if test(entries[word])})

        self.word = where(lambda bits: bits & ANY_ORDINARY and not self.is_mostly_a_name(bits), 0.6)
        self.rare = where(lambda bits: bits & ANY_ORDINARY and not self.is_mostly_a_name(bits), 0.05)
        self.thing = self.mixed(
            (3, where(lambda bits: not bits & KNOWN and person(bits) < 4, 0.5)),
            (1, where(lambda bits: bits & ANY_NAME and not bits & ANY_ORDINARY and 0 < person(bits) < 3, 0.5)),
        )
        self.foreign = self.thing
        self.famous = where(lambda bits: self.is_mostly_a_name(bits) and not bits & PLACE, 0.4)
        self.goods = self.even(sources.own_words(f"{self.language}-goods.txt"))
        self.twin = where(lambda bits: bits & PLACE and bits & ANY_NAME and person(bits) > 3, 0.4)
        self.town = where(lambda bits: bits & PLACE and person(bits) < 4, 0.5)
        self.homonym = where(
            lambda bits: bits & ANY_ORDINARY and bits & ANY_NAME and not self.is_mostly_a_name(bits), 0.3
        )

    @staticmethod
    def is_mostly_a_name(bits: int) -> bool:
        return person(bits) > 5 and bits >> CAPITAL & 7 not in (1, 2)

    def telling(self, draw: Draw) -> str:
        """A name to stand alone: seldom one that mostly means something else."""
        while True:
            bits = self.entries.get(word := draw(), 0)
            misleads = 0 < person(bits) < 3 or bits >> CAPITAL & 7 in (1, 2)
            if not misleads or self.random.random() < 0.15:
                return word

    def needs_its_capital(self, name: str) -> bool:
        """In lower case nobody could tell this lone word from an ordinary one."""
        bits = self.entries.get(sources.fold(name), 0)
        return bool(bits & ANY_ORDINARY and not bits & 2 << FIRST_NAME)

    def odd(self) -> str:
        """A word that no list has: drawn out, or made of two."""
        word, at = self.rare(), self.random.randint(2, 5)
        return self.random.choice(
            [word[:at] + word[at - 1 : at] * 3 + word[at:], word[:at] + self.rare()[-5:], self.word() + word]
        )

    def weighted(self, weights: Mapping[str, float]) -> Draw:
        words, sums = list(weights), list(accumulate(weights.values()))
        return lambda: self.random.choices(words, cum_weights=sums)[0]

    def even(self, words: list[str]) -> Draw:
        return lambda: self.random.choice(words)

    def mixed(self, *draws: tuple[float, Draw]) -> Draw:
        return lambda: self.random.choices([draw for _, draw in draws], [share for share, _ in draws])[0]()

    def shaped(self, *shapes: str) -> str:
        return re.sub("#", lambda _: str(self.random.randrange(10)), self.random.choice(shapes))

    def name(self, kind: str, case: str) -> str:
        raise NotImplementedError

    def address(self) -> str:
        raise NotImplementedError

    def other(self, slot: str, case: str) -> str:
        draws: dict[str, Draw] = {
            "word": self.word,
            "rare": self.mixed((6, self.rare), (2, self.homonym), (1, self.odd), (1, self.thing)),
            "odd": self.odd,
            "homonym": self.homonym,
            "thing": self.thing,
            "foreign": self.foreign,
            "town": self.town,
            "twin": self.twin,
            "goods": self.goods,
            "address": self.address,
            "namesake": lambda: self.name("last" if case or self.random.random() < 0.7 else "first", case),
            "brand": lambda: self.name("first" if self.random.random() < 0.8 else "last", ""),
            "lower": lambda: self.name("first", "").lower()[:4],
            "n": lambda: self.shaped("#", "1#", "##"),
            "number": lambda: self.shaped("######", "####-###", "#### ######", "###/##", "###-###-### ##", "#" * 12),
            "phone": lambda: self.shaped(
                "+79#########", "8 9## ### ## ##", "89#########", "+7 (9##) ###-##-##", "###-####"
            ),
            "date": lambda: self.shaped("1#.0#.19##", "#/#/##", "20##-0#-1#", "0#.1#.202#"),
            "sum": lambda: (
                self.shaped("# ### руб", "###0 ₽", "### р") if isinstance(self, Russian) else self.shaped("$##")
            ),
            "mail": lambda: self.shaped("user##@example.com", "info@example.org"),
        }
        text = draws[slot.lower()]()
        return text.title() if slot.istitle() else text


class Russian(Slots):
    language = "ru"

    def __init__(self, random: Random, lists: Path) -> None:
        weights = {word: 10**zipf for word, zipf in sources.russian_frequencies().items()}
        super().__init__(random, read_list(lists / "russian.tsv"), weights)
        firsts, self.genders = sources.russian_names("names")
        lasts, middles = (sources.russian_names(file)[0] for file in ("surnames", "midnames"))

        def plain(word: str) -> bool:
            return bool(re.fullmatch("[а-я]{2,}", word))

        masculine = [word for word in lasts if plain(word) and not word.endswith(("ова", "ева", "ина", "ая"))]
        # Any «Жуков» is also a plural, and the lists know only some such words as surnames.
        plurals = [word for word, bits in self.entries.items() if word.endswith("ов") and bits & ANY_ORDINARY == RARE]
        self.first = self.mixed(
            (3, self.weighted({word: count**0.6 for word, count in firsts.items() if count > 20 and plain(word)})),
            (2, self.even(sources.own_words("ru-first-names.txt"))),
            (3, self.even([word for word in sources.natasha("first") if plain(word)])),
            (1, self.even([word for word in firsts if plain(word) and not self.entries.get(word, 0) & ANY_ORDINARY])),
        )
        self.last = self.mixed(
            (3, self.weighted({word: lasts[word] ** 0.8 for word in masculine})),
            (3, self.even(masculine)),
            (1.5, self.even([word for word in masculine if feminine(word) == word])),
            (
                1.2,
                self.even([word for word in masculine if lasts[word] > 3 and self.entries.get(word, 0) & ANY_ORDINARY]),
            ),
            (2.5, self.famous),
            (0.3, self.even(plurals)),
            (
                1,
                self.weighted(
                    {it: weights.get(it, 0) ** 0.4 for it in masculine if person(self.entries.get(it, 0)) > 3}
                ),
            ),
        )
        fathers = {word[:-2]: count**0.5 for word, count in middles.items() if word.endswith("вич") and plain(word)}
        self.father = self.weighted(fathers)
        self.street = self.even(sources.mimesis("ru", "address", "street", "name"))
        self.town = self.mixed((1, self.town), (2, self.even(sources.mimesis("ru", "address", "city"))))

    def name(self, kind: str, case: str) -> str:
        first, last = (self.telling(draw) if kind in ("first", "last") else draw() for draw in (self.first, self.last))
        female = self.genders.get(first, "f" if first.endswith(("а", "я")) else "m") == "f"
        if self.random.random() < 0.02:
            last += "-" + self.last()
        parts = [first, self.father() + ("на" if female else "ич"), feminine(last) if female else last]
        if case:
            parts = [declined(part, female, at == 2)[CASES.index(case)] for at, part in enumerate(parts)]
        forms = {
            "first": ["{0}"] * 12 + ["{0} {1}"],
            "last": ["{2}"],
            "full": ["{2} {0} {1}", "{2} {0} {1}", "{0} {1} {2}"],
            "person": ["{0} {2}"] * 9
            + ["{2} {0}"] * 5
            + ["{0} {1}", "{2} {3}.{4}", "{3}. {4}. {2}", "{3}.{4}. {2}", "{3}. {2}", "{2} {3}. {4}", "{0} {5}"],
        }
        initials = (parts[0][0], parts[1][0], parts[2][0])
        return self.random.choice(forms[kind]).format(*parts, *initials).title()

    def address(self) -> str:
        choose = self.random.choice
        marker = choose(["ул. ", "улица ", "ул ", "пр. ", "проспект ", "пер. ", "переулок ", "бульвар ", "проезд ", ""])
        street = (
            self.street()
            if not marker or self.random.random() < 0.7
            else self.name(choose(["last", "last", "first"]), "gen")
        )
        town = choose(["", "", "г. {}, ", "{}, ", "{} "]).format(self.town().title())
        return (
            town
            + marker
            + street
            + self.shaped(", д. ##, кв. ##", " ## кв ###", " д## кв##", ", дом #, квартира ##", ", ##, кв. #")
        )


class English(Slots):
    language = "en"

    def __init__(self, random: Random, lists: Path) -> None:
        weights: dict[str, float] = {}
        for word, log in sources.spacy("en_lexeme_prob").items():
            weights[word.lower()] = weights.get(word.lower(), 0) + 2.718**log
        super().__init__(random, read_list(lists / "english.tsv"), weights)
        self.russian = Russian(random, lists)
        # Brands and titles in Latin letters, as Russian text has them.
        borrowed = self.mixed((3, self.thing), (2, self.rare), (2, self.word), (1.5, self.homonym), (0.5, self.odd))
        self.russian.foreign = lambda: " ".join(borrowed() for _ in range(random.choice([1, 1, 2, 2, 3])))
        common = sources.census("male.first") | sources.census("female.first")

        def listed(role: int) -> Draw:
            return self.even(
                [word for word, bits in self.entries.items() if bits & 1 << role and not bits & ANY_ORDINARY]
            )

        def invented(draw: Draw) -> Draw:
            """The start of one name and the end of another, which no list is likely to have."""
            return lambda: draw()[: self.random.randint(3, 4)] + draw()[-self.random.randint(3, 4) :]

        firsts, lasts = listed(FIRST_NAME), listed(SURNAME)
        self.first = self.mixed(
            (6, self.weighted({it: share**0.7 for it, share in common.items()})), (3, firsts), (0.7, invented(firsts))
        )
        surnames = {word: (share + 0.0001) ** 0.9 for word, share in sources.census("all.last").items()}
        census = self.weighted(surnames)
        given = {word: born.total() for word, born in sources.births().items() if born.total() >= 100}
        self.wordy_first, self.wordy_last = (
            self.weighted({it: share**0.4 for it, share in names.items() if self.entries.get(it, 0) & ANY_ORDINARY})
            for names in (given, surnames)
        )
        unlisted = self.even([word for word, bits in self.entries.items() if not bits & KNOWN and person(bits) > 3])
        self.last = self.mixed((5, census), (2, lasts), (1.5, self.famous), (1.3, invented(lasts)), (0.7, unlisted))
        alike = [word for word, bits in self.entries.items() if bits >> PART_OF_SPEECH & 15 == GOODS]
        self.goods = self.mixed((1, self.goods), (1, self.even(alike)))
        self.street = self.even(sources.mimesis("en", "address", "street", "name"))
        self.town = self.mixed((5, self.town), (1, self.even(sources.mimesis("en", "address", "city"))))

    def name(self, kind: str, case: str) -> str:
        if kind == "translit":
            words = self.russian.name(self.random.choice(["person", "full"]), "").lower()
            return self.random.choice(transliterations(words)).title()
        first, middle, last, other = (
            self.telling(draw).title() for draw in (self.first, self.first, self.last, self.last)
        )
        # One plain half vouches for the other, which may be an ordinary word or a compound of two.
        if kind in ("person", "full") and (chance := self.random.random()) < 0.2:
            if chance < 0.07:
                first = self.wordy_first().title()
            elif chance < 0.1:
                first = self.thing().title()
            else:
                last = (self.wordy_last() if chance < 0.16 else self.rare()[:7] + self.word()).title()
        if self.random.random() < 0.07:
            last = (
                self.random.choice(
                    ["O'", "Mc", "van ", "de ", "Van der ", "al-", "De ", "bin ", other + "-", other + "-"]
                )
                + last
            )
        forms = {
            "first": [first],
            "last": [last],
            "person": [f"{first} {last}"] * 12
            + [f"{first[0]}. {last}", f"{first} {middle[0]}. {last}", f"{first} {last[0]}"],
            "full": [
                f"{first} {middle} {last}",
                f"{first} {middle[0]} {last}",
                f"{first} {middle[0]}. {last}",
                f"{first} {other} {last}",
            ],
        }
        return self.random.choice(forms[kind])

    def address(self) -> str:
        suffix = self.random.choice(
            ["Street", "St", "Ave", "Avenue", "Road", "Rd.", "Drive", "Lane", "Blvd", "Way", "Court"]
        )
        return f"{self.shaped('##', '####')} {self.street()} {suffix}, {self.town().title()}"
