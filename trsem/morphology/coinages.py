"""Words written as one that no dictionary can list: onbeş, gemiadamı."""

import re
from collections.abc import Iterable

import pyarrow as pa

from trsem.morphology.dictionary import VOICED, VOWELS
from trsem.morphology.entries import Entry
from trsem.morphology.forms import Forms

_NUMERAL = (
    "(?:bir|iki|üç|dört|beş|altı|yedi|sekiz|dokuz|on|yirmi|otuz|kırk|elli|altmış|yetmiş|seksen"
    "|doksan|yüz|bin|milyon|milyar|buçuk)"
)
_NUMBER = re.compile(
    f"(?!birbir)(?:{_NUMERAL}{{2,}}|{_NUMERAL}+dörd(?=üncü))(?:[ıiuü]?nc[ıiuü]|l[ae]rc[ae])?"
)
_POSSESSIVE_VOWELS = {"a": "ı", "e": "i", "o": "u", "ö": "ü"}
# A compound's bare stem is a slip, so it is at least this many times as rare as the compound.
_POSSESSED_RATIO = 5
_SHORTEST_PART = 3


def numbers(spellings: Iterable[str]) -> list[Entry]:
    """The numbers of several words that the spellings start with."""
    found = {number[0] for spelling in spellings if (number := _NUMBER.match(spelling))}
    return [Entry(number, "Num", number, "inferred") for number in sorted(found)]


def with_compounds(
    inferred: list[tuple[Entry, list[str]]], nouns: set[str], forms: Forms
) -> list[tuple[Entry, list[str]]]:
    """Inferred nouns, where two nouns that always carry -(s)I have it in their lemma."""
    stems = [entry.spelling for entry, _ in inferred]
    possessed = [_possessed(entry.spelling, models[0]) for entry, models in inferred]
    uses = forms.lower_count + forms.title_count
    counts = forms.of_heads(uses, pa.array(stems + possessed, pa.string())).reshape(2, -1)
    is_bound = counts[1] > _POSSESSED_RATIO * counts[0]
    return [
        (entry._replace(lemma=word, is_compound=True), models)
        if bound and _joins_two(entry.spelling, nouns)
        else (entry, models)
        for (entry, models), word, bound in zip(inferred, possessed, is_bound, strict=True)
    ]


def _possessed(stem: str, model: str) -> str:
    vowel = _POSSESSIVE_VOWELS[model[3]]
    if stem[-1] in VOWELS:
        return f"{stem}s{vowel}"
    return stem[:-1] + (VOICED[stem[-1]] if stem[-1] in "pk" else stem[-1]) + vowel


def _joins_two(stem: str, nouns: set[str]) -> bool:
    cuts = range(_SHORTEST_PART, len(stem) - _SHORTEST_PART + 1)
    return any(stem[:cut] in nouns and stem[cut:] in nouns for cut in cuts)
