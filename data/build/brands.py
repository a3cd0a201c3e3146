"""The names of companies and of their products that are one word."""

from pathlib import Path

from simplepycons import all_icons

# A shorter one is too often somebody's name in a language that the word lists lack.
LEAST_LETTERS = 5


def build(data: Path) -> None:
    titles = (all_icons[name].title for name in all_icons.names())
    # Capitals inside a word, or all through it, tell it from a name already.
    brands = {title.lower() for title in titles if title.isascii() and title.isalpha() and title.istitle()}
    lines = [*sorted(brand for brand in brands if len(brand) >= LEAST_LETTERS), ""]
    (data / "tagger" / "brands.txt").write_text("\n".join(lines), encoding="utf-8")
