"""CSV, TSV and xlsx."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, islice

from trsem import grids
from trsem.corpus.readers import records
from trsem.corpus.readers.document import Document, Source
from trsem.streams import UnreadableError

_SAMPLE_ROWS = 30
_NUMBER = re.compile(r"[-+]?\d[\d.,:/ -]*")


def read_separated(source: Source) -> Iterator[Document]:
    rows = grids.separated_rows(source.stream, one_column_names=records.TEXT_NAMES)
    return records.documents(source, _records(rows))


def read_workbook(source: Source) -> Iterator[Document]:
    for title, rows in grids.sheets(source.stream):
        sheet = replace(source, name=f"{source.name}/{title}")
        try:
            yield from records.documents(sheet, _records(rows))
        except UnreadableError as error:
            source.leave_out(f"{source.label} sheet {title} {error}")


def _records(rows: Iterator[grids.NumberedRow]) -> Iterator[records.NumberedRecord]:
    sample = list(islice(rows, _SAMPLE_ROWS))
    if not sample:
        return
    start = _header_place([cells for _, cells in sample])
    if start is None:
        width = max(len(cells) for _, cells in sample)
        names, body = [""] * width, sample
    else:
        names, body = sample[start][1], sample[start + 1 :]
    columns = _distinct(names)
    for line, cells in chain(body, rows):
        if len(cells) > len(columns) and any(map(str.strip, cells[len(columns) :])):
            raise UnreadableError(
                f"line {line} has {len(cells)} cells where {len(columns)} are expected. "
                'Put quotes (") around text that holds the separator.'
            )
        if cells != names:  # Files joined end to end repeat their header.
            yield line, dict(zip(columns, cells, strict=False))


def _header_place(sample: list[list[str]]) -> int | None:
    """The header is the first row as wide as the data, unless that row is data itself."""
    filled = [[cell.strip() for cell in cells if cell.strip()] for cells in sample]
    usual = Counter(map(len, reversed(filled))).most_common(1)[0][0]
    for place, cells in enumerate(filled[:10]):
        is_named = any(grids.header_key(cell) in records.TEXT_NAMES for cell in cells)
        if is_named and not any(map(_is_data, cells)):
            return place
    for place, cells in enumerate(filled):
        if len(cells) >= min(usual, 2) or (len(sample[place]) == usual and not sample[place][0]):
            if not any(map(_is_data, cells)):
                return place
            if len(cells) >= usual:
                return None
    return None


def _is_data(cell: str) -> bool:
    is_sentence = records.word_count(cell) > 4 or (" " in cell and cell.endswith((".", "!")))
    return is_sentence or bool(_NUMBER.fullmatch(cell))


def _distinct(names: list[str]) -> list[str]:
    """A column with no name, or a repeated one, goes by its position."""
    columns: dict[str, None] = {}
    for position, name in enumerate(map(str.strip, names), 1):
        columns[f"{name}{position}" if not name or name in columns else name] = None
    return list(columns)
