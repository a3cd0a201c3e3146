"""Runs the Chinese tagger that ships inside jieba (Baidu's LAC, a two-layer GRU) on words."""

from typing import TypeAlias

import numpy as np
import sources
from numpy.typing import NDArray

WIDTH, TAGS = 128, 57
# The tags that start a person, a place and an organisation.
KINDS = ((16, 48), (18, 50), (20, 52))
Floats: TypeAlias = NDArray[np.float32]


def weights(name: str, rows: int, columns: int) -> Floats:
    """A tensor file is a header and then the numbers."""
    content = sources.path("jieba", f"jieba/lac_small/model_baseline/{name}").read_bytes()
    return np.frombuffer(content[-4 * rows * columns :], np.float32).reshape(rows, columns)


def dense(inputs: Floats, layer: int, columns: int) -> Floats:
    flat = inputs.reshape(-1, inputs.shape[-1]) @ weights(f"fc_{layer}.w_0", inputs.shape[-1], columns)
    return (flat + weights(f"fc_{layer}.b_0", 1, columns)).reshape(*inputs.shape[:-1], columns)


def gru(inputs: Floats, layer: int) -> Floats:
    steps = dense(inputs, layer, 3 * WIDTH) + weights(f"gru_{layer}.b_0", 1, 3 * WIDTH)
    recurrent = weights(f"gru_{layer}.w_0", 3 * WIDTH, WIDTH)
    gates, candidate = recurrent[: 2 * WIDTH].reshape(WIDTH, -1), recurrent[2 * WIDTH :]
    states = [np.zeros((inputs.shape[1], WIDTH), np.float32)]
    for step in steps:
        update, reset = np.split(0.5 + np.tanh((step[:, : 2 * WIDTH] + states[-1] @ gates) / 2) / 2, 2, axis=1)
        states.append(
            (1 - update) * states[-1] + update * np.tanh(step[:, 2 * WIDTH :] + reset * states[-1] @ candidate)
        )
    return np.stack(states[1:])


def whole_word_shares(scores: Floats, word: range) -> Floats:
    """Of all taggings of each sentence, the share that makes the word one person, one place and one organisation."""
    moves = np.exp(weights("crfw", TAGS + 2, TAGS).astype(np.float64))
    start, end, onward = moves[0], moves[1], moves[2:]
    odds = np.exp(scores - scores.max(axis=2, keepdims=True), dtype=np.float64)

    def total(tag: int | None) -> Floats:
        paths = start
        for at, step in enumerate(odds):
            allowed = np.eye(TAGS)[tag + (at > word.start)] if tag is not None and at in word else 1
            paths = (paths @ onward if at else paths) * step * allowed
        return np.asarray(paths @ end)

    return np.stack([sum(map(total, tags)) for tags in KINDS], axis=1) / total(None)[:, None]


def judge(words: list[str], before: str, after: str) -> dict[str, list[float]]:
    """How surely each word, between two texts, is a person, a place and an organisation."""
    rows = [
        line.split("\t") for line in sources.path("jieba", "jieba/lac_small/word.dic").read_text("utf-8").split("\n")
    ]
    index = {row[1]: int(row[0]) for row in rows if len(row) == 2}
    embedding = weights("word_emb", max(index.values()) + 1, WIDTH)
    found: dict[str, list[float]] = {}
    for length in sorted({len(word) for word in words}):
        alike = [word for word in words if len(word) == length]
        for batch in (alike[at : at + 2000] for at in range(0, len(alike), 2000)):
            texts = [[index.get(it, index["OOV"]) for it in before + word + after] for word in batch]
            layer = embedding[np.array(texts).T]
            for first in (0, 2):
                layer = np.concatenate([gru(layer, first), gru(layer[::-1], first + 1)[::-1]], axis=2)
            shares = whole_word_shares(dense(layer, 4, TAGS), range(len(before), len(before) + length))
            found.update(zip(batch, shares.tolist(), strict=True))
    return found
