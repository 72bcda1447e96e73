"""Pairs go out as a spreadsheet with an empty column, and come back as decisions."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path

import duckdb

from trsem.errors import TrsemError
from trsem.exports.destination import destination, starts_with
from trsem.exports.selection import relation_types
from trsem.exports.sheets import write_sheet
from trsem.grids import header_key
from trsem.pair_lists import NO, YES, clean_word
from trsem.review.choices import Decision
from trsem.tables import Row, read_table
from trsem.turkish import tr_lower

_COLUMNS = ("decision", "relation", "word", "related")
_ACTIONS = {
    **dict.fromkeys(("accept", "a", "add", "kabul", "ekle", *YES), "accept"),
    **dict.fromkeys(("reject", "r", "ret", "red", *NO), "reject"),
}
_BLOCKS = {"blockword": "word", "blockrelated": "related"}
_SKIPS = ("skip", "s", "atla")
_has_header = starts_with(f"\ufeff{';'.join(_COLUMNS)};word_role;related_role;")


def write_pairs(
    connection: duckdb.DuckDBPyConnection,
    pairs: duckdb.DuckDBPyRelation,
    output: Path,
    force: bool = False,
) -> int:
    """Write rows that have `relation`, `word` and `related` for Turkish Excel, and count them."""
    if output.suffix.lower() in (".xlsx", ".xls", ".ods"):
        raise TrsemError(f"The sheet is CSV, which Excel opens. Name it {output.stem}.csv.")
    types = relation_types(connection)
    others = [name for name in pairs.columns if name not in _COLUMNS]
    records = pairs.to_arrow_table().to_pylist()

    def rows() -> Iterator[Sequence[object]]:
        yield (*_COLUMNS, "word_role", "related_role", *others)
        for record in records:
            kind = types[record["relation"]]
            pair = (kind.relation, record["word"], record["related"])
            cells = (_cell(record[name]) for name in others)
            yield ("", *pair, kind.word_role, kind.related_role, *cells)

    path = None if output == Path("-") else output.expanduser()
    with destination(connection, path, _is_blank_sheet, force) as draft:
        write_sheet(draft, rows(), excel=True)
    return len(records)


def read_decisions(path: str | os.PathLike[str]) -> list[Decision]:
    """The rows of a sheet whose `decision` is filled in."""
    decisions = []
    earlier: dict[tuple[str, ...], tuple[int, Decision]] = {}
    for row in read_table(Path(path).expanduser(), _COLUMNS):
        origin = f"{path}, line {row.line}: "
        if not (decision := _decision(row, origin)):
            continue
        if decision.action != "block":
            words = (tr_lower(clean_word(row[side])) for side in ("word", "related"))
            key = (header_key(row["relation"]), *words)
            line, other = earlier.setdefault(key, (row.line, decision))
            if (other.action == "accept") != (decision.action == "accept"):
                raise TrsemError(f"{origin}line {line} decides the same pair the other way.")
        decisions.append(decision)
    return decisions


def _decision(row: Row, origin: str) -> Decision | None:
    answer = header_key(row["decision"])
    pair = (row["word"], row["related"], row["relation"] or None)
    if row["decision"] in ("", "?") or answer in _SKIPS:
        return None
    if answer in _ACTIONS:
        return Decision(_ACTIONS[answer], *pair, origin=origin)
    if answer in _BLOCKS or (answer == "block" and not row["related"]):
        return Decision("block", row[_BLOCKS.get(answer, "word")], origin=origin)
    words = tr_lower(row["decision"]).split()
    names = [word for word in words if word not in ("reverse", "reversed", "ters")]
    if not answer or answer == "block":
        raise TrsemError(
            f"{origin}write accept, reject, reverse, block word, block related or a relation,"
            f" not {row['decision']!r}."
        )
    new = " ".join(names) or None
    if new and names == words and header_key(new) == header_key(row["relation"]):
        return Decision("accept", *pair, origin=origin)
    return Decision("change", *pair, new_relation=new, reverse=names != words, origin=origin)


def _cell(value: object) -> object:
    return " | ".join(value) if isinstance(value, list) else value


def _is_blank_sheet(path: Path) -> bool:
    """A sheet that holds decisions is somebody's work, and is not replaced unasked."""
    try:
        return _has_header(path) and not any(row["decision"] for row in read_table(path, _COLUMNS))
    except TrsemError:
        return False
