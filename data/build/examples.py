"""Training examples for the tagger: labelled text, patterns filled at random, and both as hasty people type them."""

import json
import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from random import Random

import sources
from entry import ANY_NAME, ANY_ORDINARY, PLACE
from slots import CASES, English, Russian, Slots, person, read_list
from spelling import declined, feminine, transliterations

MESSAGES = 90_000
NAME_SLOTS = ("person", "first", "last", "full", "translit")
CHOICE = re.compile(r"\[([^\[\]]*\|[^\[\]]*)\]")
SLOT = re.compile(r"<([A-Za-z]+)(?::(\w+))?>")
CYRILLIC = re.compile("[а-я]")
LOOK_ALIKES = str.maketrans("аеорсху", "aeopcxy")
# A text as its pieces, each with whether it is a name.
Text = list[tuple[str, bool]]


def labelled(folder: Path) -> Iterator[Text]:
    for line in (line for file in sorted(folder.glob("*.jsonl")) for line in file.read_bytes().splitlines()):
        record, pieces, at = json.loads(line), [], 0
        for span in sorted(record["spans"], key=lambda span: span["start"]):
            if span["type"] == "PERSON" and span["start"] >= at:
                pieces += [
                    (record["text"][at : span["start"]], False),
                    (record["text"][span["start"] : span["end"]], True),
                ]
                at = span["end"]
        # Some corpora put a space before every mark.
        yield [(re.sub(r" ([,.!?:;)])", r"\1", piece), name) for piece, name in [*pieces, (record["text"][at:], False)]]


def mistyped(word: str, random: Random) -> str:
    at = random.randrange(len(word) - 1)
    head, one, two, tail = word[:at], word[at], word[at + 1], word[at + 2 :]
    return (
        head
        + random.choice([one, one, two + one, two + one, one + one + two, one + random.choice(word.lower())])
        + tail
    )


def hasty(text: Text, slots: Slots) -> Text:
    """Perhaps in one letter case, without marks, with slips, or with its Russian names in Latin letters."""
    random = slots.random
    russian = any(CYRILLIC.search(piece) for piece, _ in text)
    style, sloppy, bare = random.random(), random.random() < (0.35 if russian else 0.1), random.random() < 0.6
    in_latin = russian and random.random() < 0.08

    def slip(word: str, share: float) -> str:
        if random.random() > share:
            return word
        at = random.randrange(len(word))
        return (
            mistyped(word, random)
            if random.random() < 0.8
            else word[:at] + word[at].translate(LOOK_ALIKES) + word[at + 1 :]
        )

    def retyped(piece: str, is_name: bool) -> str:
        if is_name and slots.needs_its_capital(piece):
            return piece
        if is_name and in_latin and " " in piece:
            piece = random.choice(transliterations(sources.fold(piece))).title()
        if sloppy:
            piece = re.sub(r"[^\W\d_]{4,}", lambda word: slip(word[0], 0.35 if is_name else 0.12), piece)
        if style < (0.5 if russian else 0.14):
            return piece.lower() if is_name or not bare else re.sub(r"[.:!?]|,(?= \D)(?!$)", "", piece.lower())
        if is_name and " " in piece and 0.85 < style < (0.96 if russian else 0.88):
            return piece.lower()
        return piece.upper() if style > 0.985 or (style > 0.96 and is_name) else piece

    return [(retyped(piece, is_name), is_name) for piece, is_name in text]


def filled(pattern: str, slots: Slots) -> Text:
    pattern = CHOICE.sub(lambda choice: slots.random.choice(choice[1].split("|")), pattern)
    pattern = re.sub("(?<=[^ ]) +", " ", pattern).rstrip().replace("\\n", "\n")
    text, at = [], 0
    for slot in SLOT.finditer(pattern):
        is_name = slot[1] in NAME_SLOTS
        draw = slots.name if is_name else slots.other
        text += [(pattern[at : slot.start()], False), (draw(slot[1], slot[2] or ""), is_name)]
        at = slot.end()
    return [*text, (pattern[at:], False)]


def message(patterns: list[str], plain: list[Text], slots: Slots) -> Text:
    random = slots.random
    text: Text = []
    for _ in range(random.choice([1, 1, 2, 2, 3, 4])):
        joint = random.choice([". ", ". ", ", ", ", ", " ", "\n", "! "]) if text else ""
        (lead, _), *rest = (
            random.choice(plain) if plain and random.random() < 0.12 else filled(random.choice(patterns), slots)
        )
        lead = lead.lstrip(" ")
        text += [(joint + (lead if joint in (", ", " ") else lead[:1].upper() + lead[1:]), False), *rest]
    return [*text, (random.choice(["", "", ".", "?"]), False)]


def salad(slots: Slots) -> Text:
    """Words in no order and no name among them: strangeness alone must not make a name."""
    words = (slots.other(slots.random.choice(["word", "word", "rare"]), "") for _ in range(slots.random.randint(1, 9)))
    return [
        (
            "".join(word + slots.random.choice("       ,").replace(",", ", ") for word in words)
            .capitalize()
            .strip(", "),
            False,
        )
    ]


def source_code(random: Random) -> Iterator[Text]:
    """Stretches of Python from the pinned packages, without those that may credit somebody."""
    credit = re.compile(
        r"[A-Z]\. ?[A-Z]|[A-Z][a-z]+,? (and |& )?[A-Z][a-z]*\b|[Aa]uthor|[Cc]opyright| by [A-Z]|\[\d\]|@"
    )
    for package in ("numpy", "pymorphy3"):
        files = sorted(file for file in sources.path(package, package).rglob("*.py") if "tests" not in file.parts)
        for lines in map(sources.lines, files):
            stretches = ("\n".join(lines[at : at + 6]) for at in range(0, len(lines), 6))
            yield from ([(text, False)] for text in stretches if not credit.search(text) and random.random() < 0.7)


def character_tables(random: Random) -> Iterator[Text]:
    """The names of Unicode's characters, as codecs and fonts list them. Many have a word that is also a name."""
    for code in range(0xA0, 0x2000):
        if name := unicodedata.name(chr(code), ""):
            yield [
                (random.choice(["# 0x{:02X} -> {}", "0x{:04x},\t#  {}", "// U+{:04X} {}"]).format(code, name), False)
            ]


def sentences(folder: Path, russian: Russian, english: English) -> Iterator[Text]:
    random, real = russian.random, list(labelled(folder))
    for slots, file in ((russian, "ru-sentences.txt"), (english, "en-sentences.txt")):
        own = [text for text in real if any(CYRILLIC.search(piece) for piece, _ in text) == (slots is russian)]
        for text in own:
            yield from [text] * 4
            yield from (hasty(text, slots) for _ in range(2))
            for _ in range(3 * (len(text) > 1)):
                kinds = [("person" if " " in piece else random.choice(["first", "last"])) for piece, _ in text]
                yield [
                    (slots.name(kind, random.choice(["", "", *CASES])) if name else piece, name)
                    for (piece, name), kind in zip(text, kinds, strict=True)
                ]
        patterns, plain = sources.own_list(file), [text for text in own if len(text) == 1 and len(text[0][0]) < 80]
        yield from (hasty(message(patterns, plain, slots), slots) for _ in range(MESSAGES))
        yield from (hasty(salad(slots), slots) for _ in range(MESSAGES // 4))
    yield from source_code(random)
    yield from character_tables(random)


def spellings(lists: Path, russian: Russian, english: English) -> Iterator[tuple[str, bool]]:
    """Words that are names and words that are not, about as many of each, some mistyped."""
    random = russian.random
    attested = [word for word in sources.russian_frequencies() if CYRILLIC.match(word)]
    forms = read_list(lists / "russian-forms.tsv") | russian.entries
    for slots, words, entries in ((russian, attested, forms), (english, list(english.entries), english.entries)):
        bits = {word: entries.get(word, 0) for word in words}
        others = [
            word
            for word, it in bits.items()
            if not it & ANY_NAME and person(it) < 4 and (it & (ANY_ORDINARY | PLACE) or person(it) or slots is english)
        ]
        names = [word for word, it in bits.items() if not it & ANY_ORDINARY and (it & ANY_NAME or person(it) > 5)]
        for _ in range(300_000):
            name = random.choice(names)
            if slots is russian and random.random() < 0.7:
                name = (
                    russian.first()
                    if random.random() < 0.3
                    else random.choice([last := russian.last(), feminine(last)])
                )
                name = random.choice(declined(name, surname=True)) if random.random() < 0.25 else name
            for word, is_name in (
                (name, True),
                (random.choice(others) if random.random() < 0.8 else slots.word(), False),
            ):
                yield mistyped(word, random) if len(word) > 3 and random.random() < 0.2 else word, is_name


def build(lists: Path, folder: Path) -> None:
    english = English(Random(1), lists)
    with (lists / "spelling.tsv").open("w", encoding="utf-8") as out:
        out.writelines(f"{word}\t{int(is_name)}\n" for word, is_name in spellings(lists, english.russian, english))
    with (lists / "sentences.jsonl").open("w", encoding="utf-8") as out:
        for text in sentences(folder, english.russian, english):
            spans, at = [], 0
            for piece, is_name in text:
                spans += [{"start": at, "end": at + len(piece), "type": "PERSON"}] * (is_name and bool(piece))
                at += len(piece)
            print(
                json.dumps({"text": "".join(piece for piece, _ in text), "spans": spans}, ensure_ascii=False), file=out
            )
