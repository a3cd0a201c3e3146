"""The simplified form of each traditional Chinese character."""

from pathlib import Path

import sources
from chinese import FIRST, LAST


def build(data: Path) -> None:
    """Two bytes, the low one first, for each character from `FIRST` to `LAST`; zero where it stays as it is."""
    table = sources.path("opencc-python-reimplemented", "opencc/dictionary/TSCharacters.txt")
    rows = (line.split() for line in sources.lines(table))
    # A character that is among its own forms is written in simplified text too: the 乾 of 乾隆.
    forms = {ord(own): ord(others[0]) for own, *others in rows if own not in others}
    codes = (forms.get(code, 0) for code in range(FIRST, LAST + 1))
    packed = b"".join((code if FIRST <= code <= LAST else 0).to_bytes(2, "little") for code in codes)
    (data / "words" / "simplified.bin").write_bytes(packed)
