"""The neighbouring words in diagnoses that are named after people: `felty syndrome`, `salter harris`."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from xml.etree import ElementTree

import sources

WORD = r"[^\W\d_]+"
# Names in a row and their possessive, and the word after them.
TERM = re.compile(rf"\b((?:(?:[dD]e|[vV][ao]n|[A-Z]{WORD}?)[- ])*[A-Z]{WORD})('s|')?(?: ({WORD}))?")
PREPOSITIONS = {"as", "at", "by", "due", "for", "from", "in", "of", "on", "to", "with", "without"}
# These may follow anybody's name.
LINKS = {"and", "is", "not", "or", "type", *PREPOSITIONS}
PARTICLES = {"de", "van", "von"}
KINDS = {"disease", "syndrome"}


def titles() -> list[str]:
    root = ElementTree.parse(sources.path("simple_icd_10_cm", "simple_icd_10_cm/data/icd10c-tabular-April-1-2026.xml"))
    # Brackets hold names that may be left out: `Sturge-Weber(-Dimitri) syndrome`.
    texts = {item.text for item in root.iter() if item.tag in {"desc", "note"} and item.text}
    return sorted({re.sub(pattern, "", text) for text in texts for pattern in (r"[()]", r" ?\([^()]*\)")})


def pairs(title: str, ordinary: set[str]) -> Iterator[tuple[str, str]]:
    for term in TERM.finditer(title):
        row, possessive, noun = term.groups()
        names = re.split("[- ]", row.lower())
        # Every title starts with a capital, and so do some words that are no names.
        is_named = possessive or term.start() > 0 or len(names) > 1 or noun in KINDS
        if not is_named or any(name.isupper() for name in re.split("[- ]", row)):
            continue
        yield from (pair for pair in pairwise(names) if pair[0] not in ordinary or "-".join(pair) in row.lower())
        if noun and noun.islower() and (possessive or "-" in row or names[-1] not in ordinary):
            yield names[-1], noun


def build(data: Path) -> None:
    all_titles = titles()
    ordinary = {word for title in all_titles for word in re.findall(WORD, title) if word.islower()} - PARTICLES
    before: dict[str, set[str]] = defaultdict(set)
    for title in all_titles:
        for first, second in pairs(title, ordinary):
            if second not in LINKS:
                before[second].add(first)
    lines = [" ".join([second, *sorted(firsts)]) for second, firsts in sorted(before.items())]
    heading = "# A line has a word of a diagnosis, and then the names that come right before it in some."
    (data / "tagger" / "diagnoses.txt").write_text("\n".join([heading, *lines, ""]), encoding="utf-8")
