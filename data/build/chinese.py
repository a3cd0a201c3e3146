"""The Chinese word list, and how likely each character is in each place of a name."""

import math
import re
from collections import Counter
from pathlib import Path

import lac
import numpy as np
import sources
import traditional
from entry import write
from traditional import FIRST, LAST
from vectors import probabilities, spacy_vectors

WORD = re.compile("[\u4e00-\u9fff]{1,6}")
# The numbers of `Class` in src/language/han.rs.
OTHER, PERSON, PLACE, PROPER, DOUBTFUL = range(5)
PROPER_TAGS = ("nr", "nrfg", "nrt", "ns", "nt", "nz")
GIVEN_NAME = 1 << 16
NEVER = 255
# A word that is used as a person's name less than this is a thing's.
THING = 0.05
# Among the hundred commonest surnames, though Faker ranks them far below: each with one that is about as common.
UNDERRATED = {"于": "袁", "肖": "田", "付": "段", "闫": "雷"}
# The dictionary counts a surname as a word wherever it starts a name. This share of such a count is left to the word.
AS_A_WORD = math.exp(-2)


def cost(probability: float) -> int:
    """Eighths of a nat."""
    return min(NEVER, round(-8 * math.log(probability))) if probability else NEVER


def shares(counts: dict[str, float]) -> dict[str, float]:
    total = sum(counts.values())
    return {key: count / total for key, count in counts.items()}


def tally(words: list[str]) -> dict[str, float]:
    return shares(dict(Counter("".join(words))))


def surnames(people: list[str]) -> dict[str, float]:
    from faker.providers.person.zh_CN import Provider

    listed = sources.mimesis("zh", "person", "surnames") + sources.own_words("zh-surnames.txt")
    found = dict.fromkeys(listed, 0.004) | dict(Provider.last_names)
    found |= {rare: found[usual] for rare, usual in UNDERRATED.items()}
    leading = Counter(word[0] for word in people if len(word) == 3)
    return shares(
        {word: max(share, min(leading[word] / 1500, 0.03)) for word, share in found.items() if len(word) == 1}
    )


def classes(tags: dict[str, str]) -> dict[str, int]:
    """The class of each proper name, in the dictionary or only among the word vectors.

    The dictionary's own tags call towns, idioms and furniture people. So a tagger is asked, in a phrase that suits
    anything, and the vectors tell from the company that a word keeps whether it is a place or a thing.
    """
    rows, vectors = spacy_vectors("zh_core_web_md")
    words = [word for word in {**tags, **rows} if len(word) > 1 and WORD.fullmatch(word)]
    judged = lac.judge([word for word in words if tags.get(word, "n")[0] in "nt"], "关于", "的消息")

    def agreed(word: str) -> int | None:
        person, place, _ = judged.get(word, (0, 0, 0))
        if tags[word] not in PROPER_TAGS:
            return OTHER
        return PERSON if tags[word].startswith("nr") and person > 0.9 else PLACE if place > 0.5 else None

    plain = {word: kind for word in tags if word in rows and len(word) > 1 and (kind := agreed(word)) is not None}
    kinds = np.array(list(plain.values()))
    weights = np.where(kinds == OTHER, 1, 4)
    sample = np.random.default_rng(1).choice(len(plain), 900_000, p=weights / weights.sum())
    used = probabilities(np.vstack([vectors[[rows[word] for word in plain]], vectors]), sample, kinds)[len(plain) :]

    found = {}
    for word, (person, place, body) in judged.items():
        is_proper = tags.get(word) in PROPER_TAGS
        _, as_person, as_place = used[rows[word]].tolist() if word in rows else (0, is_proper / 2, 0)
        if as_place < 0.5 and (person > 0.65 and as_person > THING if is_proper else person > 0.85 and as_person > 0.1):
            found[word] = PERSON
        elif (place > 0.3 or as_place > 0.5) and (is_proper or person + place > 0.5):
            found[word] = PERSON if person > 0.9 and is_proper and as_person > THING else PLACE
        elif is_proper:
            is_foreign = tags[word] == "nrt" and person > 0.5
            found[word] = PERSON if is_foreign else PROPER if body > 0.4 or person > 0.5 else OTHER
    return found


def perhaps_people(entries: dict[str, int], tags: dict[str, str]) -> list[str]:
    """Words and names that read as a person before a verb. Left as they are, no neighbour could show them to be one."""
    usual = set(sources.own_words("zh-common-surnames.txt"))

    def is_doubtful(word: str, kind: int) -> bool:
        is_native = len(word) == 3 and word[0] in usual
        return kind != PERSON and (is_native or (kind != PLACE and tags.get(word, "").startswith("nr")))

    words = [word for word, bits in entries.items() if len(word) > 2 and is_doubtful(word, bits >> 8)]
    return [word for word, (person, _, _) in lac.judge(words, "", "说").items() if person > 0.85]


def blend(main: dict[str, float], other: dict[str, float], share: float) -> dict[str, float]:
    return {it: (1 - share) * main.get(it, 0) + share * other.get(it, 0) for it in main | other}


def by_sound(words: list[str], typical: set[str]) -> list[str]:
    return [word for word in words if len(word) > 2 and sum(it not in typical for it in word) <= (len(word) > 3)]


def name_columns(kinds: dict[str, int], tags: dict[str, str]) -> list[dict[str, float]]:
    """The shares of the characters in each role of `Character` but the first."""
    people, places = ([word for word, its in kinds.items() if its == kind and word in tags] for kind in (PERSON, PLACE))
    family = surnames(people)
    typical = {it for it, share in tally([word for word in people if tags[word] == "nrt"]).items() if share > 0.0003}
    foreign = {*by_sound(people, typical), *(word for word in people if tags[word] == "nrt" and len(word) > 2)}
    foreign = {word for word in foreign if len(word) > 3 or family.get(word[0], 0) < 0.004}
    natives = [word for word in people if len(word) == 3 and word[0] in family and word not in foreign]
    modern = tally(modern_names())
    given = [blend(tally([word[at] for word in natives]), modern, 0.2) for at in (1, 2)]
    anywhere = tally(sorted(foreign))
    sounds = [
        blend(tally([word[cut] for word in foreign]), anywhere, 0.2)
        for cut in (slice(1), slice(1, -1), slice(-1, None))
    ]
    towns = tally([word[-1] for word in by_sound(places, typical)])
    person_if_last = {it: (share + 0.001) / (share + towns.get(it, 0) + 0.002) for it, share in sounds[-1].items()}
    return [family, *given, *sounds, person_if_last]


def given_names(kinds: dict[str, int]) -> set[str]:
    """Those of two characters that people of several families bear."""
    people = [word for word, kind in kinds.items() if kind == PERSON and len(word) == 3]
    family = surnames(people)
    bearers = Counter(word[1:] for word in people if family.get(word[0], 0) > 0.002)
    return {name for name, count in bearers.items() if count > 2} | {it for it in modern_names() if len(it) == 2}


def modern_names() -> list[str]:
    return sources.mimesis("zh", "person", "names") + sources.faker("first_n", ("zh_CN",))


def build(out: Path) -> None:
    rows = [line.split() for line in sources.lines(sources.path("jieba", "jieba/dict.txt"))]
    counts = {word: int(count) for word, count, _ in rows if WORD.fullmatch(word)}
    tags, total = {word: tag for word, _, tag in rows if word in counts}, sum(counts.values())
    kinds = classes(tags)
    entries = {}
    for word, count in counts.items():
        kind = kinds.get(word, OTHER)
        is_fragment = kind == OTHER and tags[word].startswith("nr")
        least = 20 if is_fragment else 2 if kind == PLACE else 3 if len(word) == 2 else 5
        if 1 < len(word) <= 5 and count >= least:
            entries[word] = cost(count / total) // 2 * 2 | kind << 8
    for word, kind in kinds.items():
        if word not in entries and kind in (PERSON, PLACE) and len(word) <= 5 and (len(word) > 2 or kind == PERSON):
            entries[word] = cost(3 / total) // 2 * 2 | kind << 8
    # The dictionary has many a town only with its marker.
    for word in sorted(kinds.keys() - entries.keys()):
        if kinds[word] == PLACE and word + "市" in counts:
            entries[word] = cost(counts[word + "市"] / total) // 2 * 2 | PLACE << 8
    for word in perhaps_people(entries, tags):
        entries[word] = entries[word] & NEVER | DOUBTFUL << 8
    for word in sources.own_words("zh-ordinary.txt"):
        entries[word] = min(entries.get(word, NEVER) & NEVER, cost(1e-5))
    for word in sources.mimesis("zh", "address", "country"):
        entries[word] = min(entries.get(word, NEVER) & NEVER, cost(1e-6)) | PLACE << 8
    for word in sorted(given_names(kinds) & entries.keys()):
        entries[word] = GIVEN_NAME | (
            entries[word] & NEVER | PERSON << 8 if counts.get(word, 0) < 50 else entries[word]
        )
    # The filter looks a word up in simplified characters.
    unread = set(map(chr, traditional.forms()))
    write(out / "chinese.tsv", {word: bits for word, bits in entries.items() if unread.isdisjoint(word)})
    alone = {word: count / total for word, count in counts.items()}
    alone |= {it: alone.get(it, 0) * AS_A_WORD for it in sources.own_words("zh-common-surnames.txt")}
    columns = [alone, *name_columns(kinds, tags)]
    letters = map(chr, range(FIRST, LAST + 1))
    costs = (cost(column.get(it, 0)) for it in letters for column in columns)
    (out / "characters.bin").write_bytes(bytes(NEVER - it for it in costs))
