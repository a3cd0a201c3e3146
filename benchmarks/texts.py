"""The text that requests are made of: the same in every run of one commit."""

import functools
import itertools
import json
import random
import string
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from harness import tools

MESSAGE_BYTES = 5_000
RUSSIAN_FIRST_NAMES = ["Иван", "Сергей", "Алексей", "Дмитрий", "Андрей", "Михаил", "Павел", "Николай"]
RUSSIAN_SURNAMES = ["Соколов", "Лебедев", "Козлов", "Новиков", "Фёдоров", "Орлов", "Макаров", "Зайцев", "Беляев"]
ENGLISH_FIRST_NAMES = ["James", "Susan", "Robert", "Linda", "Michael", "Karen", "David", "Emily"]
ENGLISH_SURNAMES = ["Johnson", "Miller", "Anderson", "Thompson", "Robinson", "Harris", "Nelson", "Campbell"]
NAMES = {"en": (ENGLISH_FIRST_NAMES, ENGLISH_SURNAMES), "zh": (list("王李张刘陈杨"), ["建国", "秀英", "志强", "晓燕"])}


def prose(file: str) -> Iterator[str]:
    """Endless sentences, each of two clauses from text/`file`.txt."""
    lines = (Path(__file__).parent / f"text/{file}.txt").read_text().splitlines()
    clauses = [line for line in lines if not line.startswith("#")]
    parts = NAMES.get(file, (RUSSIAN_FIRST_NAMES, RUSSIAN_SURNAMES))
    space, comma, stop = ("", "，", "。") if file == "zh" else (" ", ", ", ". ")
    draw = random.Random(file)
    while True:
        name = space.join(map(draw.choice, parts))
        sentence = comma.join(draw.sample(clauses, 2)).format(name=name, number=draw.randrange(100, 99_999))
        yield f"{sentence[0].upper()}{sentence[1:]}{stop}"


def source_code() -> Iterator[str]:
    for path in sorted((tools.ROOT / "src/wire").rglob("*.rs")) + sorted((tools.ROOT / "src/vault").rglob("*.rs")):
        if "tests" not in path.relative_to(tools.ROOT).as_posix():
            yield from path.read_text().splitlines(keepends=True)


def take(pieces: Iterator[str], size: int) -> str:
    """The next pieces, up to the one that reaches `size` bytes."""
    taken = []
    while size > 0:
        taken.append(next(pieces))
        size -= len(taken[-1].encode())
    return "".join(taken)


@functools.cache
def small_talk() -> str:
    return take(prose("ru-chat"), 1_750)


@functools.cache
def history() -> list[str]:
    """200 KB of an agent's history, in 40 messages."""
    sources = [(prose("ru-news"), 7), (prose("ru-chat"), 7), (prose("en"), 12), (source_code(), 14)]
    return [take(pieces, MESSAGE_BYTES - 50) for pieces, messages in sources for _ in range(messages)]


def fit(pieces: Iterable[str], size: int, overhead: int = 0) -> Iterator[str]:
    """As many pieces as make up `size` bytes of JSON, when each takes `overhead` bytes more."""
    for piece in pieces:
        size -= len(json.dumps(piece, ensure_ascii=False).encode()) - len('""') + overhead
        if size < 0:
            return
        yield piece


def long_history(size: int) -> list[str]:
    """No two messages are equal, in this history or in one of another size."""
    numbered = (f"{size}/{number}: {text}" for number, text in enumerate(itertools.cycle(history())))
    return list(fit(numbered, size, overhead=len('{"role": "user", "content": ""}, ')))


def repeated(piece: str) -> Callable[[int], list[str]]:
    """Makes one message of a given size."""
    block = piece * (1 + 1_000 // len(piece))
    return lambda size: ["".join(fit(itertools.repeat(block), size))]


def nested_json(size: int) -> list[str]:
    """A list of records, as JSON in a string of JSON in a string of JSON in a message."""

    def wrapped(records: int) -> str:
        text = json.dumps([{"id": number % 1_000, "note": 'a "quoted" line\n'} for number in range(records)])
        for _ in range(2):
            text = json.dumps({"result": text})
        return text

    return [wrapped(size * 1_000 // len(json.dumps(wrapped(1_000))))]


def tiny_fields(size: int) -> list[str]:
    """Each is read by itself, under a name that is a cue. They differ, since a repeated one is read once."""
    texts = map("".join, itertools.cycle(itertools.product(string.ascii_lowercase + string.digits, repeat=3)))
    return [json.dumps({"phone": list(fit(texts, size - 64, overhead=len(r"\"\",")))}, separators=(",", ":"))]


def orders() -> Iterator[dict[str, object]]:
    draw = random.Random("orders")
    for number in itertools.count():
        yield {
            "id": number,
            "status": draw.choice(["new", "paid", "shipped"]),
            "created_at": f"2024-{draw.randint(1, 12):02}-{draw.randint(1, 28):02}",
            "total": draw.randrange(100, 99_999),
            "item": {"name": draw.choice(["Desk lamp", "Kettle", "Office chair"]), "sku": f"A-{draw.randrange(9_999)}"},
        }


def rows(write: Callable[[object], str]) -> Callable[[int], list[str]]:
    """Makes one message of a given size, a list of orders."""
    return lambda size: ["[" + ", ".join(fit(map(write, orders()), size, overhead=len(", "))) + "]"]


# Each is one step short of a card, a phone, an e-mail or IP address, an IBAN, a token, a key, a date or a street.
NEAR_MATCHES = (
    "4276 3801 2345 6780, +7 921 55, someone@host, 10.20.300.4, DE00 3704 0044 0532, {{PHONE_ab, sk-short, "
    "eyJhbGci.x, -----BEGIN , 31.02.19, ул. , password: , "
)

SHAPES: dict[str, Callable[[int], list[str]]] = {
    "agent history": long_history,
    "Chinese prose": lambda size: ["".join(fit(prose("zh"), size))],
    "rows of JSON": rows(json.dumps),
    "rows as Python prints them": rows(repr),
    "digits only": repeated("3141592653"),
    "digits and spaces": repeated("31 415 9 26 "),
    "one endless word": repeated("Перепроверка"),
    "near-matches": repeated(NEAR_MATCHES),
    "JSON nested in strings": nested_json,
    "tiny fields": tiny_fields,
    "nothing but addresses": repeated("ул. Мира 5 кв 7, "),
    "one Chinese character": repeated("斯"),
}


def phones(count: int) -> list[str]:
    return [f"+7916{1_000_003 + 97 * number}" for number in range(count)]


def names(count: int) -> list[str]:
    """Full names, no two with the same surname."""
    syllables = [consonant + vowel for consonant in "бвгдзклмнпрст" for vowel in "аоуи"]
    stems = random.Random(0).sample(list(itertools.product(syllables, repeat=3)), count)
    firsts = itertools.cycle(RUSSIAN_FIRST_NAMES)
    return [f"{next(firsts)} {''.join(stem).capitalize()}нов" for stem in stems]


def customer_list(values: list[str]) -> list[str]:
    """Messages that hold twenty values each."""
    lines = [f"Клиент: {value}, заказ доставлен.\n" for value in values]
    return ["".join(lines[start : start + 20]) for start in range(0, len(lines), 20)]
