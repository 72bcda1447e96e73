"""Any dictionary file as a table of definitions, or of Turkish words and their translations."""

import re
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import pyarrow as pa

from trsem import streams
from trsem.corpus.normalise import normalise
from trsem.errors import TrsemError
from trsem.resources import columns, glossaries, kaikki, schemas
from trsem.resources.entries import Entry, Warn, turkishness

Reader = Callable[[Path, Warn], pa.Table]

_REMARK = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_SEPARATOR = re.compile(r"[,;:]|\.(?:\s|$)")
_PARTICLE = re.compile(r"^(?:to|an?|the) ")
# A longer stretch of a gloss explains the word and does not translate it.
_LONGEST_EQUIVALENT = 4
_SAMPLE_SIZE = 2000
_CLEARLY_ENGLISH = -20


def members(path: Path) -> list[Path]:
    return glossaries.members(path) or [path]


def read_definitions(path: Path, warn: Warn) -> pa.Table:
    if _is_kaikki(path):
        entries = kaikki.read_kaikki(path).glosses["tr"]
    elif glossaries.members(path):
        entries = glossaries.read_glossary(path)
    else:
        entries = columns.read_columns(path, columns.MONOLINGUAL, warn)
    if not entries:
        raise TrsemError(f"{path} has no definition of a Turkish word.")
    if min(_sides(entries)) < _CLEARLY_ENGLISH:
        raise TrsemError(f"{path} is partly in English. Give it with --bilingual.")
    rows = [
        (number, _tidy(entry.headword), entry.pos or None, entry.sense, _tidy(entry.text))
        for number, entry in enumerate(entries, 1)
    ]
    return schemas.table_of(rows, schemas.DEFINITIONS)


def read_translations(path: Path, warn: Warn) -> pa.Table:
    entries = _turkish_first(path, warn)
    rows = dict.fromkeys(
        (word, entry.pos or None, entry.sense, _PARTICLE.sub("", translation.lower()))
        for entry in entries
        for word in _equivalents(entry.headword)
        for translation in _equivalents(entry.text)
    )
    if not rows:
        raise TrsemError(f"{path} has no translation between Turkish and English.")
    return schemas.table_of(list(rows), schemas.TRANSLATIONS)


def _turkish_first(path: Path, warn: Warn) -> list[Entry]:
    if _is_kaikki(path):
        extract = kaikki.read_kaikki(path)
        entries = extract.translations["tr"] + _inverted(extract.translations["en"])
        # Glosses are in the edition's language, so only those of the other one translate.
        if _sides(extract.glosses["tr"] + extract.glosses["en"])[1] > 0:
            return entries + _inverted(extract.glosses["en"])
        return entries + extract.glosses["tr"]
    if not glossaries.members(path):
        return columns.read_columns(path, columns.BILINGUAL, warn)
    entries = glossaries.read_glossary(path)
    headwords, texts = _sides(entries)
    if entries and (headwords == texts or min(headwords, texts) > -_CLEARLY_ENGLISH):
        raise TrsemError(f"{path} has no English side. If it is Turkish, use --dictionary.")
    return entries if headwords > texts else _inverted(entries)


def _is_kaikki(path: Path) -> bool:
    return streams.plain_suffix(path.name) in (".jsonl", ".json", ".ndjson")


def _sides(entries: Sequence[Entry]) -> tuple[int, int]:
    """How Turkish the headwords look, and how Turkish their texts."""
    sample = entries[:: len(entries) // _SAMPLE_SIZE + 1]
    return turkishness(each.headword for each in sample), turkishness(each.text for each in sample)


def _inverted(entries: Sequence[Entry]) -> list[Entry]:
    return [entry._replace(headword=entry.text, text=entry.headword) for entry in entries]


def _equivalents(text: str) -> Iterator[str]:
    for piece in _SEPARATOR.split(_REMARK.sub(" ", normalise(text))):
        if 0 < len(words := piece.split()) <= _LONGEST_EQUIVALENT:
            yield " ".join(words)


def _tidy(text: str) -> str:
    return " ".join(normalise(text).split())
