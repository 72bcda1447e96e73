"""Dictionaries kept as CSV, TSV or a spreadsheet."""

from collections import Counter
from pathlib import Path

from trsem.errors import TrsemError
from trsem.resources.entries import Entry, Warn
from trsem.tables import Aliases, Row, read_table

MONOLINGUAL = {
    "word": ("headword", "lemma", "madde", "kelime", "sözcük"),
    "definition": ("gloss", "meaning", "anlam", "tanım"),
}
BILINGUAL = {
    "tr": ("turkish", "türkçe", "word"),
    "en": ("english", "ingilizce", "en_gloss", "translation"),
}


def read_columns(path: Path, headings: Aliases, warn: Warn) -> list[Entry]:
    """`headings` names the headword's column, then the text's."""
    word, text = headings
    aliases = {**headings, "sense": ("rank_in_entry",)}
    rows = read_table(path, (word, text), optional=("sense", "pos"), aliases=aliases)
    if lines := [row.line for row in rows if row[text] and not row[word]]:
        warn(f"{path}, line {lines[0]}: the column {word} is empty. Rows skipped: {len(lines)}.")
    seen: Counter[str] = Counter()
    entries = []
    for row in rows:
        headword, content = row[word], row[text]
        if headword and content:
            seen[headword] += 1
            sense = _sense(path, row) if row["sense"] else seen[headword]
            entries.append(Entry(headword, row["pos"], sense, content))
    return entries


def _sense(path: Path, row: Row) -> int:
    digits = row["sense"].removesuffix(".0").removesuffix(".")
    if not (digits.isdecimal() and len(digits) < 7):
        raise TrsemError(f"{path}, line {row.line}: sense must be a small whole number.")
    return max(int(digits), 1)
