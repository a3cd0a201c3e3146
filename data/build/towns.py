"""Russian towns, which an address's surrogate keeps."""

from pathlib import Path

import sources


def build(data: Path) -> None:
    towns = set(map(sources.fold, sources.mimesis("ru", "address", "city")))
    towns |= {town.replace("-", " ") for town in towns}
    (data / "places" / "towns.txt").write_text("\n".join(["[town]", *sorted(towns), ""]), encoding="utf-8")
