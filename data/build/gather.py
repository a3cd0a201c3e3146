"""Writes the word lists and the training examples as text, for the Rust half to pack and to train on."""

import argparse
from pathlib import Path

import brands
import chinese
import cities
import diagnoses
import english
import pinyin
import russian
import towns
import traditional

import examples

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("labelled", type=Path, help="a folder of *.jsonl files with labelled text")
    parser.add_argument("out", type=Path)
    arguments = parser.parse_args()
    for shipped in (brands, cities, diagnoses, towns, traditional, pinyin):
        shipped.build(Path(__file__).parent.parent)
    # The English list borrows transliterations from the Russian one.
    for language in (russian, english, chinese):
        language.build(arguments.out)
    examples.build(arguments.out, arguments.labelled)
