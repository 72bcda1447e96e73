"""Finds the nouns that zeyrek lacks from their inflections: statin, statinler, statinin."""

from collections.abc import Iterator

import duckdb
import pyarrow as pa

from trsem.morphology.analyser import automaton
from trsem.morphology.dictionary import (
    HARMONIES,
    MODELS,
    VOICED,
    VOICELESS,
    VOWELS,
    Dictionary,
)
from trsem.morphology.entries import Entry
from trsem.morphology.queries import query

_TELLING = {"P3sg", "Acc", "Dat", "Loc", "Abl", "Gen", "Ins", "With", "Without", "Cop"}
_ALLOWED = _TELLING | {"", "A3sg", "A3pl", "Zero", "Verb", "Pres"}
_LAST_LETTERS = {"": VOWELS, "s": VOICELESS + "xq", "n": "bcdgğjlmnrvwyz"}
_MOST_SUFFIXES = 3


def infer_nouns(
    connection: duckdb.DuckDBPyConnection, dictionary: Dictionary, unknown_words: pa.Table
) -> list[tuple[Entry, list[str]]]:
    """Entries and their model nouns, from unknown words with columns spelling and is_lower."""
    endings = pa.Table.from_pylist([row for model in MODELS for row in _rows(dictionary, model)])
    stems = query(connection, "infer_stems", unknown_words=unknown_words, noun_endings=endings)
    return [
        (Entry(stem, "Noun", stem, "inferred"), [model])
        for stem, model in zip(stems["stem"].to_pylist(), stems["model"].to_pylist(), strict=True)
    ]


def _rows(dictionary: Dictionary, model: str) -> Iterator[dict[str, object]]:
    """Each ending of a model noun, after each letter in which such a stem may be written to end."""
    vowel, end = model[3], model[4:]
    for ending in sorted(set(_endings(dictionary.model_states(model)[0], _MOST_SUFFIXES))):
        last_letters = dict.fromkeys(_LAST_LETTERS[end], "")
        if end == "s" and ending[0] in VOWELS:
            last_letters |= {voiced: plain for plain, voiced in VOICED.items()}
        if end == "n":
            del last_letters["ğ"]  # no loan ends in it
        for last_letter, devoiced in last_letters.items():
            yield {
                "model": model,
                "ending": ending,
                "is_plural": ending.startswith(("lar", "ler")),
                "last_vowels": HARMONIES[vowel],
                "last_letter": last_letter,
                "devoiced": devoiced,
            }


def _endings(state: int, most_suffixes: int) -> Iterator[str]:
    for surface, chain, target, at_end in automaton().arcs(state):
        morphemes = chain.split("+")
        if not _ALLOWED.issuperset(morphemes):
            continue
        if automaton().closings(at_end):
            yield surface
        if most_suffixes > 1 and morphemes[-1] in ("A3pl", "P3sg"):
            yield from (surface + rest for rest in _endings(target, most_suffixes - 1))
