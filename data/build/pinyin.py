"""The usual reading of each Chinese character, in pinyin without tones."""

import json
import unicodedata
from pathlib import Path

import sources
from traditional import FIRST, LAST

# The package lists first the reading that is commonest in prose. Names of people and streets take another.
IN_NAMES = (
    "长chang 重chong 厦xia 都du 佛fo 召shao 薄bo 珩heng 晟sheng "
    "曾zeng 单shan 解xie 仇qiu 朴piao 查zha 翟zhai 缪miao 覃qin 阚kan"
)
LONGEST_SYLLABLE = 6


def build(data: Path) -> None:
    """For each character from `FIRST` to `LAST` the number of its syllable, in two bytes with the low one first; then
    the syllables, each padded with spaces. The first is empty."""
    listed = json.loads(sources.path("pypinyin", "pypinyin/pinyin_dict.json").read_text(encoding="utf-8"))
    listed |= {str(ord(entry[0])): entry[1:] for entry in IN_NAMES.split()}
    readings = [toneless(listed.get(str(code), "")) for code in range(FIRST, LAST + 1)]
    numbers = {syllable: number for number, syllable in enumerate(sorted({"", *readings}))}
    table = b"".join(numbers[reading].to_bytes(2, "little") for reading in readings)
    syllables = "".join(syllable.ljust(LONGEST_SYLLABLE) for syllable in numbers)
    (data / "words" / "pinyin.bin").write_bytes(table + syllables.encode("ascii"))


def toneless(readings: str) -> str:
    """The first of the readings, with `u` for `ü`."""
    return unicodedata.normalize("NFD", readings.split(",")[0]).encode("ascii", "ignore").decode()
