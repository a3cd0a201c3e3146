"""The Chinese word list, and how likely each character is in each place of a name."""

import math
import re
from collections import Counter
from pathlib import Path

import sources
from entry import write

WORD = re.compile("[\u4e00-\u9fff]{1,4}")
FIRST, LAST = 0x4E00, 0x9FFF
# The numbers of `Class` in src/language/han.rs.
CLASSES = {"nr": 1, "nrfg": 1, "nrt": 2, "ns": 3, "nt": 4, "nz": 4, "n": 5, "v": 6}
NEVER = 255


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

    found = dict.fromkeys(sources.mimesis("zh", "person", "surnames"), 0.004) | dict(Provider.last_names)
    leading = Counter(word[0] for word in people if len(word) == 3)
    return shares(
        {word: max(share, min(leading[word] / 1500, 0.03)) for word, share in found.items() if len(word) == 1}
    )


def build(out: Path) -> None:
    rows = [line.split() for line in sources.lines(sources.path("jieba", "jieba/dict.txt"))]
    total = sum(int(count) for _, count, _ in rows)
    tagged = {tag: [word for word, _, its in rows if its == tag] for tag in ("nr", "nrt", "ns")}
    family = surnames(tagged["nr"])
    natives = [word for word in tagged["nr"] if len(word) == 3 and family.get(word[0], 0) > 0.0008]
    modern = tally(sources.mimesis("zh", "person", "names") + sources.faker("first_n", ("zh_CN",)))
    given = [tally([word[at] for word in natives]) for at in (1, 2)]
    given = [{it: 0.8 * seen.get(it, 0) + 0.2 * modern.get(it, 0) for it in seen | modern} for seen in given]
    # The dictionary's tags are noisy: learn the characters of foreign names from words made mostly of typical ones.
    typical = {letter for letter, share in tally(tagged["nrt"]).items() if share > 0.0004}
    foreign = [word for word in tagged["nrt"] + tagged["nr"] if len(word) > 2 and family.get(word[0], 0) < 0.004]
    foreign = [word for word in foreign if sum(it not in typical for it in word) <= (len(word) > 3)]
    sounds = [tally([word[cut] for word in foreign]) for cut in (slice(1), slice(1, -1), slice(-1, None))]
    anywhere = tally(foreign)
    sounds = [{it: 0.8 * seen.get(it, 0) + 0.2 * share for it, share in anywhere.items()} for seen in sounds]

    entries, alone = {}, {}
    for word, count, tag in rows:
        if len(word) == 1:
            alone[word] = int(count) / total
        elif WORD.fullmatch(word) and int(count) >= (3 if len(word) == 2 or tag in ("ns", "nrt") else 4):
            entries[word] = cost(int(count) / total) // 2 * 2 | CLASSES.get(tag, 7) << 8
    for word in sources.own_words("zh-ordinary.txt"):
        entries[word] = min(entries.get(word, NEVER) & NEVER, cost(1e-5)) | CLASSES["n"] << 8
    write(out / "chinese.tsv", entries)
    columns = [alone, family, *given, *sounds]
    letters = map(chr, range(FIRST, LAST + 1))
    (out / "characters.bin").write_bytes(bytes(cost(column.get(it, 0)) for it in letters for column in columns))
