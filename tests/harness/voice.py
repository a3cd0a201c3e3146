"""Text as a voice agent writes it for its speech synthesiser."""

import re

DIGITS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]


def digit_by_digit(text: str) -> str:
    return re.sub(r"\d+", lambda number: " ".join(DIGITS[int(digit)] for digit in number[0]), text)
