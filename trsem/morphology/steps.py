"""Morphology's node of the build graph."""

import hashlib
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from trsem.assets import SQL
from trsem.engine.nodes import Context, Step
from trsem.morphology.entries import Entry
from trsem.morphology.loading import without_collection
from trsem.morphology.word_list import read_word_list

# Raise it with any change to the readings: the engine does not see edits to Python.
VERSION = 2

_OUTPUTS = {
    "readings": "One row per form: its lemma, part of speech and suffixes.",
    "spelling_analyses": "One row per lower-case spelling: all of zeyrek's analyses of it.",
    "analysis_suffixes": "One row per run of morphemes that a stored analysis refers to.",
}


def nodes(word_list: Path | None) -> list[Step]:
    user_words = read_word_list(word_list) if word_list else []
    step = Step(
        name="morphology",
        stage="corpus",
        outputs=_OUTPUTS,
        run=partial(_run, user_words),
        inputs=("stored_forms",),
        settings={
            "version": VERSION,
            "words": _digest(repr(user_words).encode()),
            "statements": _statements(),
        },
    )
    return [step]


def _run(user_words: Sequence[Entry], context: Context) -> None:
    with without_collection():
        from trsem.morphology.readings import read_forms
        from trsem.morphology.store import analyses_of

        stored_forms = context.read("stored_forms")
        analyse = partial(analyses_of, context)
        readings = read_forms(context.connection, stored_forms, user_words, analyse)
        context.write("readings", readings.drop_columns("root"))


def _statements() -> str:
    """The engine does not see the SQL that a step runs itself."""
    paths = sorted((SQL / "statements" / "morphology").glob("*.sql"))
    return _digest(b"".join(path.read_bytes() for path in paths))


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
