"""Makes labelled text for `data/rebuild` of two English corpora in NLTK's data: SemCor and MASC."""

import argparse
import html
import json
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

import teacher

# SemCor counts these as part of a name.
TITLE = re.compile(
    r"(?:.*_)?(?:mr|mrs|miss|ms|mister|madame|mme|monsieur|sir|lady|lord|king|queen|prince|princess|old"
    r"|dr|doc|doctor|prof|professor|judge|justice|attorney|atty|sheriff|officer|detective|inspector|chief|coach"
    r"|mayor|gov|governor|sen|senator|rep|representative|councilman|speaker|president|premier|minister|secretary"
    r"|ambassador|chairman|commissioner|director|manager|gen|general|col|colonel|major|capt|captain|lt|lieutenant"
    r"|sgt|sergeant|adm|admiral|rev|reverend|pope|bishop|cardinal|st|saint|father|mother|brother|sister|uncle|aunt"
    r"|cousin)\.?(?:_|$)",
    re.IGNORECASE,
)
SEMCOR_TOKEN = re.compile(r"<(?:wf|punc)([^>]*)>(.*?)</")
# Their addresses, handles and headers were cut into tokens that cannot be joined again.
UNREAD_GENRES = ("email", "spam", "twitter", "movie-script")
PARAGRAPH = 350
NAME = re.compile("⟦(.*?)⟧")


def joined(tokens: Iterable[str]) -> str:
    """The tokens with spaces where a writer puts them."""
    text = " ".join(tokens).replace("`` ", "“").replace(" ''", "”")
    text = re.sub(r'" (.*?) "', r'"\1"', text)
    text = re.sub(r" (n['’]t|['’] ?(?:s|re|ve|ll|d|m|t))\b", lambda end: end[1].replace(" ", ""), text)
    text = re.sub(r"\bO ' (?=[A-Z])", "O'", text)
    return re.sub(r" (?=[,.!?:;)\]%”])|(?<=[(\[$“]) ", "", text).replace("“", '"').replace("”", '"')


def semcor(folder: Path) -> Iterator[str]:
    """Sentences with their names in ⟦⟧."""

    def marked(tags: str, token: str) -> str:
        start = title.end() if (title := TITLE.match(token)) else 0
        is_name = 'pn="person"' in tags and start < len(token)
        return (f"{token[:start]}⟦{token[start:]}⟧" if is_name else token).replace("_", " ")

    def may_be_unmarked(tags: str, token: str) -> bool:
        """A famous person has a sense in WordNet instead of the mark, as a citizen or a believer has."""
        is_unknown = "NNP" in tags and "lexsn" not in tags
        return token[0].isupper() and 'pn="person"' not in tags and ('lexsn="1:18' in tags or is_unknown)

    for file in sorted(folder.glob("brown[12]/tagfiles/*.xml")):
        for sentence in re.findall(r"<s .*?</s>", file.read_text("utf-8"), re.DOTALL):
            tokens = [(tags, html.unescape(token)) for tags, token in SEMCOR_TOKEN.findall(sentence)]
            if tokens and not any(may_be_unmarked(*token) for token in tokens):
                yield joined(marked(*token) for token in tokens)


def masc(folder: Path) -> Iterator[str]:
    """Paragraphs, or a few sentences of a long one."""
    for line in (folder / "categories.txt").read_text("utf-8").splitlines():
        file, _, genre = line.strip().partition(" ")
        if not genre or genre in UNREAD_GENRES or not (folder / file).exists():
            continue
        for paragraph in re.split(r"\n\s*\n", (folder / file).read_text("utf-8", "ignore")):
            text = ""
            for sentence in paragraph.strip().splitlines():
                text += joined(token.rpartition("_")[0] for token in sentence.split())
                text += " " if text.endswith((".", "!", "?", '"')) else "\n"
                if len(text) > PARAGRAPH:
                    yield text.strip()
                    text = ""
            yield from [text.strip()] * bool(text)


def write(file: Path, texts: Iterable[str]) -> None:
    with file.open("w", encoding="utf-8") as out:
        for text in texts:
            # Each earlier name has two brackets.
            names = enumerate(NAME.finditer(text))
            spans = [{"start": it.start() - 2 * at, "end": it.end() - 2 * at - 2, "type": "PERSON"} for at, it in names]
            print(json.dumps({"text": NAME.sub(r"\1", text), "spans": spans}, ensure_ascii=False), file=out)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path, help="the folder `corpora` of NLTK's data")
    parser.add_argument("out", type=Path, help="the folder of labelled text")
    arguments = parser.parse_args()
    for corpus in ("semcor", "masc_tagged"):
        if not (arguments.corpora / corpus).is_dir():
            parser.error(f"{arguments.corpora} has no folder {corpus}")
    arguments.out.mkdir(parents=True, exist_ok=True)
    write(arguments.out / "semcor.jsonl", semcor(arguments.corpora / "semcor"))
    write(arguments.out / "masc.jsonl", teacher.marked(list(masc(arguments.corpora / "masc_tagged"))))
