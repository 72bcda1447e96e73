"""Dictionaries kept as CSV, TSV or a spreadsheet."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from trsem.errors import TrsemError
from trsem.resources.entries import Entry, Warn
from trsem.tables import Row, read_table

MONOLINGUAL = (
    ("word", "headword", "lemma", "madde", "kelime", "sözcük"),
    ("definition", "gloss", "meaning", "anlam", "tanım"),
)
BILINGUAL = (
    ("tr", "turkish", "türkçe", "word"),
    ("en", "english", "ingilizce", "en_gloss", "translation"),
)
_SENSE = ("sense", "rank_in_entry")


def read_columns(path: Path, names: tuple[Sequence[str], Sequence[str]], warn: Warn) -> list[Entry]:
    """`names` has the headings that the headword's column may go by, and those of the text's."""
    rows = read_table(path, (), optional=(*names[0], *names[1], *_SENSE, "pos"))
    if not rows:
        return []
    present = set(max((row.cells for row in rows), key=len))
    word, text = (_heading(path, choices, present) for choices in names)
    sense = next((name for name in _SENSE if name in present), "")
    if lines := [row.line for row in rows if row[text] and not row[word]]:
        warn(f"{path}, line {lines[0]}: the column {word} is empty. Rows skipped: {len(lines)}.")
    seen: Counter[str] = Counter()
    entries = []
    for row in rows:
        headword, content = row[word], row[text]
        if headword and content:
            seen[headword] += 1
            number = _number(path, row, sense) if row[sense] else seen[headword]
            entries.append(Entry(headword, row["pos"], number, content))
    return entries


def _heading(path: Path, choices: Sequence[str], present: set[str]) -> str:
    for name in choices:
        if name in present:
            return name
    raise TrsemError(f"{path}, line 1: the header needs one of the columns {', '.join(choices)}.")


def _number(path: Path, row: Row, column: str) -> int:
    digits = row[column].removesuffix(".0").removesuffix(".")
    if not (digits.isdecimal() and len(digits) < 7):
        raise TrsemError(f"{path}, line {row.line}: {column} must be a small whole number.")
    return max(int(digits), 1)
