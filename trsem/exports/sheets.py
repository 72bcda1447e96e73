"""CSV for programs and for Turkish Excel."""

import csv
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from trsem.exports.destination import starts_with
from trsem.exports.selection import Extract
from trsem.terminal import without_formula

_MEASURES = ("score", "rank", "is_accepted", "is_seed", "tpf", "dpf", "w2vs")
_EVIDENCE = ("pattern", "sentence", "source")
# Not `decision`: that would pass for the review sheet, where the user fills such a column in.
_COLUMNS = (*_MEASURES, "is_reviewed")


def _header(comma: str) -> str:
    return f"[^\n]*{comma}{comma.join(_COLUMNS)}({comma}{comma.join(_EVIDENCE)})?\r?\n"


is_csv = starts_with(_header(","))
is_excel_csv = starts_with(_header(";"))


def write_csv(extract: Extract, path: Path) -> int:
    write_sheet(path, _rows(extract), excel=False)
    return len(extract.pairs)


def write_excel_csv(extract: Extract, path: Path) -> int:
    write_sheet(path, _rows(extract), excel=True)
    return len(extract.pairs)


def write_sheet(path: Path, rows: Iterable[Sequence[object]], excel: bool) -> None:
    """Write rows, the header among them, so that no text runs as a formula."""
    with path.open("w", encoding="utf-8-sig" if excel else "utf-8", newline="") as file:
        writer = csv.writer(
            file, delimiter=";" if excel else ",", lineterminator="\r\n" if excel else "\n"
        )
        point = "," if excel else "."
        writer.writerows([_cell(value, point) for value in row] for row in rows)


def _cell(value: object, point: str) -> object:
    if isinstance(value, str):
        return without_formula(value)
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, float):
        return f"{value:.4f}".replace(".", point)
    return value


def _rows(extract: Extract) -> Iterator[Sequence[object]]:
    """One relation is headed by its roles, as a seed file is. Several name them in each row."""
    only, *others = extract.types.values()
    names: tuple[str, ...] = (only.word_role, only.related_role, "relation")
    if others:
        names = ("relation", "word", "related", "word_role", "related_role")
    yield (*names, *_COLUMNS, *(_EVIDENCE if extract.selection.evidence else ()))

    columns = ("relation", "word", "related", "decision", "evidence", *_MEASURES)
    for relation, word, related, decision, evidence, *measures in extract.rows(*columns):
        kind = extract.types[relation]
        pair: tuple[str, ...] = (word, related, relation)
        if others:
            pair = (relation, word, related, kind.word_role, kind.related_role)
        row = (*pair, *measures, decision is not None)
        if not extract.selection.evidence:
            yield row
            continue
        for example in evidence or [{}]:
            yield (*row, *(example.get(name) for name in _EVIDENCE))
