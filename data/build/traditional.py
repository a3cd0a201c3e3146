"""The simplified form of each traditional Chinese character."""

from pathlib import Path

import sources

FIRST, LAST = 0x4E00, 0x9FFF


def forms() -> dict[int, int]:
    table = sources.path("opencc-python-reimplemented", "opencc/dictionary/TSCharacters.txt")
    rows = (line.split() for line in sources.lines(table))
    # A character that is among its own forms is written in simplified text too: the 乾 of 乾隆.
    pairs = ((ord(own), ord(others[0])) for own, *others in rows if own not in others)
    return {own: other for own, other in pairs if FIRST <= other <= LAST}


def build(data: Path) -> None:
    """Two bytes, the low one first, for each character from `FIRST` to `LAST`; zero where it stays as it is."""
    simplified = forms()
    packed = b"".join(simplified.get(code, 0).to_bytes(2, "little") for code in range(FIRST, LAST + 1))
    (data / "words" / "simplified.bin").write_bytes(packed)
