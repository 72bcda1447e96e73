"""Gathers each spelling's analyses: zeyrek's, the user's, inferred ones and restored ones."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import duckdb
import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from trsem.morphology.analyser import Analyser, Analyses
from trsem.morphology.arrays import patched
from trsem.morphology.coinages import numbers, with_compounds
from trsem.morphology.dictionary import models_for
from trsem.morphology.entries import NAMES, Entry
from trsem.morphology.forms import Forms
from trsem.morphology.inference import infer_nouns
from trsem.morphology.restoration import respellings, restorations

# Almost anything that ends in -m or -n can be read as "my" or "your" something.
_OWNED = re.compile(r"\+P[12]sg")
_OWNED_OR_ORDER = re.compile(r"\+(P[12]sg|Imp)")


@dataclass(frozen=True)
class Candidates:
    """Analyses by spelling. `letters` is each spelling as it was read, restored or not."""

    analyses: Analyses
    letters: pa.Array
    is_restored: np.ndarray


def gather(
    connection: duckdb.DuckDBPyConnection,
    analyser: Analyser,
    forms: Forms,
    shipped: Analyses,
    user_words: Sequence[Entry],
) -> Candidates:
    dictionary, letters, known = analyser.dictionary, forms.spellings, shipped
    if user_words:
        user_stems = dictionary.add((entry, models_for(entry.spelling)) for entry in user_words)
        known = Analyses.merge([shipped, analyser.analyse(letters.to_pylist(), user_stems)])
    common = _common(analyser, known)

    is_users_name = forms.is_among("head", [e.spelling for e in user_words if e.pos == "Prop"])
    may_be_common = ~(forms.has_apostrophe | forms.is_mostly_capitalised | is_users_name)
    unknown = np.flatnonzero(forms.spellings_where(may_be_common) & ~_has(common, len(letters)))
    strange = _texts(letters, unknown)
    restorable = restorations(dictionary, strange) | respellings(analyser, strange)
    ways = np.array([len(restorable.get(spelling, ())) for spelling in strange], int)

    numerals = numbers(strange)
    taken = {*restorable, *(entry.spelling for entry in numerals)}
    nouns = _new_nouns(connection, analyser, forms, unknown[ways == 0])
    new_words = [(entry, models) for entry, models in nouns if entry.spelling not in taken]
    new_words += [(entry, []) for entry in numerals]
    doubtful = np.flatnonzero(~_has(_without(_OWNED, analyser, common), len(letters)))
    inferred = analyser.analyse(_texts(letters, doubtful), dictionary.add(new_words))
    inferred = inferred.renumbered(doubtful)

    changed = unknown[(ways == 1) & ~_has(inferred, len(letters))[unknown]]
    standard = [word for typed in _texts(letters, changed) for word in restorable[typed]]
    restored = analyser.analyse(standard).renumbered(changed)
    restored = _without(_OWNED_OR_ORDER, analyser, _common(analyser, restored))
    letters = patched(letters, np.bincount(changed, minlength=len(letters)) > 0, standard)
    analyses = Analyses.merge([known, inferred, restored])
    return Candidates(analyses, letters, _has(restored, len(letters)))


def _new_nouns(
    connection: duckdb.DuckDBPyConnection, analyser: Analyser, forms: Forms, unknown: np.ndarray
) -> list[tuple[Entry, list[str]]]:
    """Inferred nouns, but for names (türkiyede) and words with a clitic stuck on (olsada)."""
    is_lower = forms.spellings_where(~forms.has_capital & ~forms.has_apostrophe)
    words = pa.table({"spelling": forms.spellings.take(unknown), "is_lower": is_lower[unknown]})
    words = words.filter(pc.match_substring_regex(words["spelling"], "^[a-zçğıöşü]+$"))
    nouns = infer_nouns(connection, analyser.dictionary, words)
    stems = [entry.spelling for entry, _ in nouns]
    as_known = _without(_OWNED, analyser, _common(analyser, analyser.analyse(stems)))
    is_name = forms.of_heads(forms.is_mostly_capitalised, pa.array(stems, pa.string()))
    kept = [nouns[n] for n in np.flatnonzero(~_has(as_known, len(stems)) & ~is_name)]
    listed = {entry.spelling for entry in analyser.dictionary.entries if entry.pos == "Noun"}
    return with_compounds(kept, listed, forms)


def _common(analyser: Analyser, analyses: Analyses) -> Analyses:
    is_common = np.array([entry.pos not in NAMES for entry in analyser.dictionary.entries])
    return analyses[is_common[analyses.entry]]


def _without(morphemes: re.Pattern, analyser: Analyser, analyses: Analyses) -> Analyses:
    is_kept = np.array([not morphemes.search(text) for text in analyser.suffixes])
    return analyses[is_kept[analyses.suffixes]]


def _has(analyses: Analyses, words: int) -> np.ndarray:
    return np.bincount(analyses.word, minlength=words) > 0


def _texts(letters: pa.Array, places: np.ndarray) -> list[str]:
    return letters.take(places).to_pylist()
