"""What a word list says of a word. The bits are those of `Entry` in src/language/lexicon.rs."""

from bisect import bisect_right
from collections.abc import Mapping
from pathlib import Path

# Grades are filled from the bottom (1, 3, 7), so that `|` of two entries keeps the higher grade.
FIRST_NAME, SURNAME, ORDINARY = 0, 3, 6
PATRONYMIC, MALE, FEMALE, NOMINATIVE, PLACE, MISTYPED = (1 << bit for bit in range(9, 15))
PERSON, CAPITAL, PART_OF_SPEECH, CLUSTER = 15, 18, 21, 25
ANY_NAME = 7 << FIRST_NAME | 7 << SURNAME | PATRONYMIC
ANY_ORDINARY = 7 << ORDINARY
# An English part of speech.
GOODS = 12
GENDERS = {"m": MALE, "f": FEMALE}


def grade(field: int, level: int) -> int:
    return (1 << level) - 1 << field


def level(value: float, *steps: float) -> int:
    """How many of the rising steps the value has reached."""
    return bisect_right(steps, value)


def write(file: Path, entries: Mapping[str, int]) -> None:
    with file.open("w", encoding="utf-8") as out:
        out.writelines(f"{word}\t{bits}\n" for word, bits in entries.items())
