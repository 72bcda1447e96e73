"""Gathers each spelling's analyses: zeyrek's, the user's, restored ones and inferred ones."""

from collections.abc import Sequence
from dataclasses import dataclass

import duckdb
import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from trsem.morphology.analyser import Analyser, Analyses
from trsem.morphology.dictionary import models_for
from trsem.morphology.entries import Entry
from trsem.morphology.forms import Forms
from trsem.morphology.inference import infer_nouns
from trsem.morphology.restoration import restorations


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
    dictionary, letters = analyser.dictionary, forms.spellings.to_pylist()
    user_stems = dictionary.add((entry, models_for(entry.spelling)) for entry in user_words)
    known = Analyses.merge([shipped, analyser.analyse(letters, user_stems)])

    is_common = np.array([entry.pos not in ("Prop", "Abbrv") for entry in dictionary.entries])
    is_unknown = forms.spellings_where(_may_be_common(forms, user_words))
    is_unknown[known.word[is_common[known.entry]]] = False
    unknown = np.flatnonzero(is_unknown).tolist()
    restorable = restorations(dictionary, [letters[number] for number in unknown])

    unexplained = np.array([n for n in unknown if letters[n] not in restorable], np.int64)
    is_lower = forms.spellings_where(~forms.has_capital & ~forms.has_apostrophe)
    evidence = pa.table(
        {"spelling": forms.spellings.take(unexplained), "is_lower": is_lower[unexplained]}
    )
    evidence = evidence.filter(pc.match_substring_regex(evidence["spelling"], "^[a-zçğıöşü]+$"))
    inferred = analyser.analyse(
        letters, dictionary.add(infer_nouns(connection, dictionary, evidence))
    )

    is_unknown[inferred.word] = False
    is_restored = np.zeros(len(letters), bool)
    for number in np.flatnonzero(is_unknown).tolist():
        if len(readings := restorable.get(letters[number], ())) == 1:
            [letters[number]] = readings
            is_restored[number] = True
    changed = np.flatnonzero(is_restored)
    restored = analyser.analyse([letters[number] for number in changed.tolist()])
    restored = restored[is_common[restored.entry]].renumbered(changed)
    analyses = Analyses.merge([known, inferred, restored])
    return Candidates(analyses, pa.array(letters, pa.string()), is_restored)


def _may_be_common(forms: Forms, user_words: Sequence[Entry]) -> np.ndarray:
    """Forms that nothing marks as a name."""
    is_users_name = forms.is_among("head", [e.spelling for e in user_words if e.pos == "Prop"])
    is_acronym = forms.upper_count > forms.lower_count
    return ~(forms.has_apostrophe | forms.is_mostly_title | is_acronym | is_users_name)
