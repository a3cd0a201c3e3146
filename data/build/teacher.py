"""Has a large model find the people in English text."""

import re
from collections.abc import Iterator

import torch
from transformers import AutoModelForTokenClassification, AutoTokenizer

MODEL = "dslim/bert-base-NER"
BATCH = 24
# A text is dropped if the chance that one of its words is a name lies between these.
DOUBT = (0.1, 0.9)


def marked(texts: list[str]) -> Iterator[str]:
    """The texts that the model is sure of, shortest first, with their names in ⟦⟧."""
    tokenizer, model = AutoTokenizer.from_pretrained(MODEL), AutoModelForTokenClassification.from_pretrained(MODEL)
    people = [model.config.label2id[label] for label in ("B-PER", "I-PER")]
    texts = sorted((text for text in texts if len(tokenizer.tokenize(text)) < 500), key=len)
    for batch in (texts[at : at + BATCH] for at in range(0, len(texts), BATCH)):
        pieces = tokenizer(batch, padding=True, return_tensors="pt")
        with torch.inference_mode():
            chances = model(**pieces).logits.softmax(-1)[..., people].sum(-1).tolist()
        for row, text in enumerate(batch):
            # A word's first piece speaks for it.
            words = sorted(set(pieces.word_ids(row)) - {None})
            judged = [
                (pieces.word_to_chars(row, it), chances[row][pieces.word_to_tokens(row, it).start]) for it in words
            ]
            if not any(DOUBT[0] < chance < DOUBT[1] for _, chance in judged):
                yield with_brackets(text, [(span.start, span.end) for span, chance in judged if chance > DOUBT[0]])


def with_brackets(text: str, words: list[tuple[int, int]]) -> str:
    for start, end in reversed(words):
        text = f"{text[:start]}⟦{text[start:end]}⟧{text[end:]}"
    return re.sub("⟧( ?)⟦", r"\1", text)
