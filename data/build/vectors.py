"""Word vectors, and what can be learnt from them about words that no list describes."""

import json
import os
from pathlib import Path
from typing import TypeAlias

import msgpack
import numpy as np
from numpy.typing import NDArray

CLUSTERS = 127
LENGTH = 6
Floats: TypeAlias = NDArray[np.float32]
Model: TypeAlias = tuple[dict[str, int], Floats]


def spacy_vectors(model: str) -> Model:
    """Each word's row, most frequent first, and the rows: of equal length, with a last column of ones."""
    (folder,) = Path(os.environ["SPACY_MODELS"]).glob(f"**/{model}/{model}-*/vocab")
    rows = msgpack.loads((folder / "key2row").read_bytes(), strict_map_key=False)
    words = {spacy_key(word): word for word in json.loads((folder / "strings.json").read_bytes())}
    vectors = np.load(folder / "vectors")
    vectors *= LENGTH / (np.linalg.norm(vectors, axis=1, keepdims=True) + 1e-9)
    return (
        {words[key]: row for key, row in rows.items() if key in words},
        np.hstack([vectors, np.ones((len(vectors), 1), np.float32)]),
    )


def spacy_key(word: str) -> int:
    """MurmurHash64A with seed 1."""
    data, factor, mask = word.encode(errors="replace"), 0xC6A4A7935BD1E995, (1 << 64) - 1
    key = 1 ^ len(data) * factor & mask
    for at in range(0, len(data), 8):
        block = int.from_bytes(data[at : at + 8], "little")
        if at + 8 <= len(data):
            block = block * factor & mask
            block = (block ^ block >> 47) * factor & mask
        key = (key ^ block) * factor & mask
    key = (key ^ key >> 47) * factor & mask
    return key ^ key >> 47


def probabilities(vectors: Floats, rows: NDArray[np.intp], kinds: NDArray[np.intp]) -> Floats:
    """Fits a small network to the kinds of the listed rows, and gives the odds of each kind for all rows."""
    random = np.random.default_rng(1)
    inner, outer = (random.normal(0, 0.05, shape).astype(np.float32) for shape in ((vectors.shape[1], 64), (64, 3)))

    def guess(batch: Floats) -> tuple[Floats, Floats]:
        hidden = np.maximum(batch @ inner, 0)
        odds = np.exp(hidden @ outer)
        return hidden, odds / odds.sum(axis=1, keepdims=True)

    batches = np.array_split(rows, len(rows) // 128)
    for batch, rate in zip(batches, np.linspace(0.003, 0, len(batches)).tolist(), strict=True):
        inputs = vectors[batch] * (random.random((len(batch), vectors.shape[1]), np.float32) > 0.1)
        hidden, error = guess(inputs)
        error[np.arange(len(batch)), kinds[batch]] -= 1
        inner -= rate * inputs.T @ (error @ outer.T * (hidden > 0))
        outer -= rate * hidden.T @ error
    return guess(vectors)[1]


def clusters(vectors: Floats) -> list[int]:
    """Spherical k-means, started from evenly spaced rows."""
    vectors = vectors / np.linalg.norm(vectors, axis=1, keepdims=True)
    centres = vectors[np.linspace(0, len(vectors) // 3, CLUSTERS).astype(int)]
    for _ in range(12):
        nearest = (vectors @ centres.T).argmax(axis=1)
        centres = np.stack([vectors[nearest == index].sum(axis=0) for index in range(CLUSTERS)])
        centres /= np.linalg.norm(centres, axis=1, keepdims=True) + 1e-9
    return [int(index) + 1 for index in nearest]
