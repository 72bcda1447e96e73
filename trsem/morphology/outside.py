"""Readings of the forms that have no analysis: names, numbers, marks and unknown words."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from trsem.morphology import features
from trsem.morphology.analyser import Analyser
from trsem.morphology.arrays import group_maximum, numbered
from trsem.morphology.capitals import Capitals
from trsem.morphology.chains import describe
from trsem.morphology.choice import MORPHEME_PRIORS
from trsem.morphology.dictionary import MODELS, Stems
from trsem.morphology.forms import Forms
from trsem.morphology.function_words import LIST_CLOSERS
from trsem.morphology.lexemes import Lexemes

_STAND_IN = "x"
# A name seldom has an owner: the -ı of Zorvan'ı marks an object.
_ENDING_PRIORS = MORPHEME_PRIORS | {"Acc": 0.0, "P3sg": -1.0, "P3pl": -3.0}


def read_by_shape(
    forms: Forms, rows: np.ndarray, lexemes: Lexemes, capitals: Capitals
) -> dict[str, pa.Array]:
    def is_kind(kind: str) -> np.ndarray:
        return np.asarray(pc.equal(forms.text("kind"), kind))

    is_listed = capitals.is_listed & (forms.lower_count == 0)
    is_name = forms.has_capital | forms.is_mostly_capitalised | is_listed | capitals.is_users_name
    cases = [
        (forms.is_among("word", LIST_CLOSERS), "Conj", "symbol"),
        (is_kind("punctuation"), "Punc", "symbol"),
        (is_kind("number"), "Num", "symbol"),
        (is_kind("abbreviation") | is_kind("address") | is_kind("letter"), "Unk", "symbol"),
        (capitals.is_users_name, "Prop", "user"),
        (is_name, "Prop", "name"),
        (forms.has_apostrophe & is_kind("word"), "Noun", "inferred"),  # tweet'ler
        (np.ones(len(forms), bool), "Unk", "unknown"),
    ]
    case = np.argmax([holds[rows] for holds, _, _ in cases], axis=0)
    pos = pa.array([pos for _, pos, _ in cases]).take(case)
    origin = pa.array([origin for _, _, origin in cases]).take(case)

    head = forms.text("lower_head").take(rows)
    lemma = pc.if_else(pc.equal(head, ""), forms.text("word").take(rows), head)
    lemma = pc.if_else(
        pc.equal(pos, "Prop"), pc.coalesce(_names(forms, rows, lexemes), lemma), lemma
    )
    stem = pa.nulls(len(rows), pa.string())
    return {"lemma": lemma, "pos": pos, "stem": stem, "origin": origin, "root": lemma}


def _names(forms: Forms, rows: np.ndarray, lexemes: Lexemes) -> pa.Array:
    """A name as the corpus mostly writes it; as listed, if it never writes it as a title."""
    listed = np.flatnonzero(lexemes.kind == "Prop")[::-1]  # the user's come first
    place = pc.index_in(forms.text("head").take(rows), lexemes.spelling.take(listed))
    as_listed, as_written = lexemes.lemma.take(listed).take(place), forms.text("name").take(rows)
    is_shouted = pc.equal(pc.utf8_upper(as_written), as_written)
    # NATO is an acronym, though listed as Nato, and İZMİR is not.
    is_long = pc.greater(pc.utf8_length(as_written), 4)
    is_misleading = pc.and_(is_shouted, is_long).fill_null(True)
    return pc.if_else(is_misleading, pc.coalesce(as_listed, as_written), as_written)


def read_endings(analyser: Analyser, endings: pa.Array) -> dict[str, pa.Array]:
    """The features of what follows an apostrophe, however the name or number is spoken."""
    ending, distinct = numbered(endings)
    stems = Stems()
    for model in MODELS:
        stems.add(_STAND_IN, analyser.dictionary.model_states(model)[0], 0)
    found = analyser.analyse([_STAND_IN + text for text in distinct.to_pylist()], stems)
    chain, used = numbered(found.suffixes.astype(np.int32))
    texts = [analyser.suffixes[number] for number in used.to_pylist()]
    scores = [sum(_ENDING_PRIORS.get(part, 0) - 1 for part in text.split("+")) for text in texts]
    # The n of Zorvanoğlu'nda is a buffer, which the grammar can only read as "your".
    shown = [tuple(f for f in describe("Noun" + text).features if f != "P2sg") for text in texts]

    score = np.array(scores)[chain]
    best = np.flatnonzero(score == group_maximum(found.word, score, len(distinct)))[::-1]
    chosen = np.full(len(distinct), len(shown))
    chosen[found.word[best]] = chain[best]
    shown.append(())
    return {
        "features": features.joined(chosen, shown).take(ending),
        "other_features": features.others(chosen, found.word, chain, shown).take(ending),
    }
