"""Prints a query's rows as a table, CSV or JSON, a batch at a time."""

import csv
import json
import math
import sys
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal
from enum import StrEnum
from itertools import chain, islice
from typing import TYPE_CHECKING, Annotated

import typer

from trsem.terminal import printable, without_formula

if TYPE_CHECKING:
    import duckdb

Row = Sequence[object]
_BATCH = 2000


class Format(StrEnum):
    TABLE = "table"
    CSV = "csv"
    JSON = "json"


FormatOption = Annotated[
    Format, typer.Option("--format", "-f", case_sensitive=False, help="How to print the rows.")
]


def print_rows(
    result: "duckdb.DuckDBPyRelation",
    format: Format,
    shown: Sequence[str] = (),
) -> int:
    """Print and count the rows.

    With `shown`, a table has only those columns, and nothing at all if there is no row.
    """
    columns = _distinct(result.columns)
    count = 0

    def fetch() -> Iterator[Row]:
        nonlocal count
        for row in result.iter_rows(_BATCH):
            count += 1
            yield row

    rows = fetch()
    # A query that fails at once must print no header.
    rows = chain(list(islice(rows, 1)), rows)
    if format is Format.JSON:
        _print_json(columns, rows)
    elif format is Format.CSV:
        writer = csv.writer(sys.stdout, lineterminator="\n")
        writer.writerows(map(_inert, row) for row in chain([columns], rows))
    elif count or not shown:
        places = [columns.index(name) for name in shown or columns]
        print_table([row[place] for place in places] for row in chain([columns], rows))
    return count


def print_table(rows: Iterable[Row], indent: str = "") -> None:
    """The first batch sets the widths, and which columns hold numbers and stand to the right."""
    rows = iter(rows)
    first = list(islice(rows, _BATCH))
    columns = list(zip(*first, strict=True))
    widths = [max(len(_cell(value)) for value in column) for column in columns]
    pads = [str.rjust if any(map(_is_number, column)) else str.ljust for column in columns]
    for row in chain(first, rows):
        cells = (
            pad(_cell(cell), width) for pad, cell, width in zip(pads, row, widths, strict=True)
        )
        print(indent + "  ".join(cells).rstrip())


def note(message: str) -> None:
    print(printable(message), file=sys.stderr)


def _distinct(names: Iterable[str]) -> list[str]:
    """A join may repeat a column's name, and a JSON object would keep only the last."""
    distinct: list[str] = []
    for name in names:
        while name in distinct:
            name += "_"
        distinct.append(name)
    return distinct


def _is_number(value: object) -> bool:
    return isinstance(value, int | float | Decimal) and not isinstance(value, bool)


def _cell(value: object) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, float):
        return f"{value:.2g}" if 0 < abs(value) < 0.001 else f"{value:.3f}"
    return "" if value is None else printable(str(value))


def _inert(value: object) -> object:
    """A spreadsheet would run text that starts like a formula, and a terminal obey an escape."""
    if not isinstance(value, str):
        return value
    text = without_formula(value)
    return printable(text) if sys.stdout.isatty() else text


def _print_json(columns: list[str], rows: Iterable[Row]) -> None:
    separator = ""
    print("[", end="")
    for row in rows:
        record = _plain(dict(zip(columns, row, strict=True)))
        print(separator, json.dumps(record, ensure_ascii=False, default=str), sep="\n", end="")
        separator = ","
    print("\n]")


def _plain(value: object) -> object:
    """JSON has no NaN or infinity, and only text for keys."""
    if isinstance(value, Decimal):
        return float(value)
    if isinstance(value, dict):
        return {str(key): _plain(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(each) for each in value]
    return None if isinstance(value, float) and not math.isfinite(value) else value
