"""Small tables (seeds, patterns, gold pairs, dictionaries) as people save and type them."""

import io
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path

from trsem import decoding, grids, streams
from trsem.grids import NumberedRow, header_key
from trsem.streams import UnreadableError

MAX_TABLE_BYTES = 256 * streams.MEGABYTE

Aliases = Mapping[str, Sequence[str]]

_TITLE_ROWS = 30
_REMARKS = ("# ", "```")
_TOTAL = re.compile(r"(genel |ara |grand |sub)?(toplam|total):?\s[\s.,]*\d[\d\s.,]*", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Row:
    """One row and the line on which it starts. A column that is absent reads as ""."""

    line: int
    cells: Mapping[str, str]

    def __getitem__(self, column: str) -> str:
        return self.cells.get(column, "")


def read_table(
    path: Path,
    columns: Sequence[str],
    optional: Sequence[str] = (),
    *,
    aliases: Aliases | None = None,
    headerless: bool = False,
) -> list[Row]:
    """The rows under the header that names all of `columns`.

    `aliases` gives other headings for a column, best first. With `headerless`, a file that names
    none of the columns is read as having them, and then the optional ones, in order.
    """
    names = {
        column: [header_key(name) for name in (column, *(aliases or {}).get(column, ()))]
        for column in (*columns, *optional)
    }
    with streams.naming(path):
        content = _content(Path(path))
        for rows in _readings(content):
            for line, cells in islice(rows, _TITLE_ROWS):
                places = _places(cells, names)
                if places and all(column in places for column in columns):
                    _refuse_repeats(line, cells, places)
                    return _rows(rows, places, cells)
        rows = _first_reading(content)
        top = list(islice(rows, _TITLE_ROWS))
        if headerless and not (top and _places(top[0][1], names)):
            places = {column: place for place, column in enumerate(names)}
            return _rows(chain(top, rows), places, None)
        raise _no_header(top, columns, names)


def read_rows(path: Path) -> list[NumberedRow]:
    """Every row that holds anything, header and titles too, as its line and stripped cells."""
    with streams.naming(path):
        rows = _first_reading(_content(Path(path)))
        return [(line, [cell.strip() for cell in cells]) for line, cells in rows]


def read_header(path: Path) -> list[str]:
    """The headings as written: the first row, or the first of several cells under a title."""
    with streams.naming(path):
        top = [cells for _, cells in islice(_first_reading(_content(Path(path))), _TITLE_ROWS)]
    wide = [cells for cells in top if sum(bool(cell.strip()) for cell in cells) > 1]
    return [cell.strip() for cell in (wide or top or [[]])[0]]


def _content(path: Path) -> bytes:
    """A workbook as it is, or text as UTF-8."""
    expansion = streams.Expansion()
    with streams.open_bytes(path) as stream:
        head, stream = streams.peek(stream)
        head, stream = streams.peek(streams.decompressed(head, stream, expansion) or stream)
        if not head.startswith(streams.ZIP_MAGIC):
            return streams.read_whole(decoding.as_utf8(stream), MAX_TABLE_BYTES)
        content = streams.read_whole(stream, MAX_TABLE_BYTES)
    with streams.open_zip(io.BytesIO(content), expansion) as archive:
        if "xl/workbook.xml" in archive.namelist():
            return content
        files = [n for n in archive.namelist() if not n.endswith("/") and "__MACOSX" not in n]
        if len(files) != 1:
            raise UnreadableError("is not an xlsx workbook or one zipped table. Save it as CSV.")
        with archive.open(files[0]) as member:
            return streams.read_whole(decoding.as_utf8(member), MAX_TABLE_BYTES)


def _readings(content: bytes) -> Iterator[Iterator[NumberedRow]]:
    """Where the table may be: on any sheet, or between any separators, likeliest first."""
    if content.startswith(streams.ZIP_MAGIC):
        yield from (rows for _, rows in grids.sheets(io.BytesIO(content)))
        return
    for separator in (None, *grids.SEPARATORS, grids.NO_SEPARATOR):
        yield grids.separated_rows(io.BytesIO(content), separator)


def _first_reading(content: bytes) -> Iterator[NumberedRow]:
    for rows in _readings(content):
        if first := next(rows, None):
            return chain([first], rows)
    return iter(())


def _places(cells: list[str], names: Mapping[str, list[str]]) -> dict[str, int]:
    keys = [header_key(cell) for cell in cells]
    places: dict[str, int] = {}
    for column, spellings in names.items():
        found = (keys.index(key) for key in spellings if key in keys)
        if (place := next((p for p in found if p not in places.values()), None)) is not None:
            places[column] = place
    return places


def _refuse_repeats(line: int, header: list[str], places: Mapping[str, int]) -> None:
    keys = [header_key(cell) for cell in header]
    for column, place in places.items():
        if keys.count(keys[place]) > 1:
            raise UnreadableError(f"line {line} has two columns headed {column}. Rename one.")


def _rows(
    rows: Iterator[NumberedRow], places: Mapping[str, int], header: list[str] | None
) -> list[Row]:
    width = len(header) if header else len(places)
    wanted = list(places.items())
    table = []
    for line, cells in rows:
        if cells[0].startswith(_REMARKS) or _is_total(cells):
            continue
        if len(cells) < width:
            cells += [""] * (width - len(cells))
        elif any(map(str.strip, cells[width:])):
            raise UnreadableError(
                f"line {line} has {len(cells)} cells where {width} are expected. "
                'Head every column, and put quotes (") around text that holds the separator.'
            )
        values = {column: cells[place].strip() for column, place in wanted}
        # Files joined end to end repeat their header.
        if cells != header and any(values.values()):
            table.append(Row(line, values))
    return table


def _is_total(cells: list[str]) -> bool:
    """A spreadsheet's total row: that word, then nothing but numbers."""
    return _TOTAL.fullmatch(" ".join(cells)) is not None


def _no_header(
    top: list[NumberedRow], columns: Sequence[str], names: Mapping[str, list[str]]
) -> UnreadableError:
    needed = f"It needs a header with the columns {', '.join(columns)}."
    if not top:
        return UnreadableError(f"is empty. {needed}")
    line, cells = max(top, key=lambda row: len(_places(row[1], names)))
    missing = [column for column in columns if column not in _places(cells, names)]
    found = " ".join(", ".join(cells).split())[:120]
    return UnreadableError(f"line {line} has no column {missing[0]} (it has {found}). {needed}")
