"""Rows of cells from separated text and from workbooks."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from datetime import datetime, time
from itertools import chain, islice
from typing import IO

from trsem import streams
from trsem.streams import UnreadableError

NumberedRow = tuple[int, list[str]]

_SEPARATORS = "\t;,|"
_SAMPLE_LINES = 60
_SEPARATOR_HINT = re.compile(r'"?sep=(.)"?\s*$')
_QUOTED_CELL = re.compile(r' *"((?:[^"]|"")*+)" *')
_OPEN_CELL = re.compile(r'(?:^|\t)"(?:[^"\t]|"")*+$')
_CLOSING_CELL = re.compile(r'(?:[^"\t]|"")*+"(?:\t|$)')


def separated_rows(stream: IO[bytes], default: str = ",") -> Iterator[NumberedRow]:
    """The rows that hold anything, each with the line on which it starts."""
    csv.field_size_limit(streams.MAX_DOCUMENT_BYTES)
    lines = _text_lines(stream)
    sample = list(islice(lines, _SAMPLE_LINES))
    if sample and (hint := _SEPARATOR_HINT.match(sample[0])):
        separator, sample[0] = hint[1], "\n"
    else:
        separator = _separator(sample, default)
    lines = chain(sample, lines)
    rows = _tab_rows(lines) if separator == "\t" else _quoted_rows(lines, separator)
    return (row for row in rows if any(map(str.strip, row[1])))


def _text_lines(stream: IO[bytes]) -> Iterator[str]:
    text = io.TextIOWrapper(streams.as_utf8(stream), encoding="utf-8")
    while line := text.readline(streams.MAX_DOCUMENT_BYTES + 1):
        if len(line) > streams.MAX_DOCUMENT_BYTES:
            raise streams.too_large("a line")
        yield line


def _separator(sample: list[str], default: str) -> str:
    """The separator that gives the most rows of one width."""

    def fit(separator: str) -> int:
        quoting = csv.QUOTE_NONE if separator == "\t" else csv.QUOTE_MINIMAL
        rows = csv.reader(sample, delimiter=separator, quoting=quoting, skipinitialspace=True)
        widths = Counter(len(row) for row in rows if len(row) > 1)
        return max(widths.values(), default=0)

    best = max(_SEPARATORS, key=fit)
    return best if fit(best) else default


def _quoted_rows(lines: Iterator[str], separator: str) -> Iterator[NumberedRow]:
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    start = 1
    try:
        for cells in reader:
            yield start, cells
            start = reader.line_num + 1
    except csv.Error as error:
        raise UnreadableError(f'line {start}: a quote (") is not closed ({error}).') from error


def _tab_rows(lines: Iterator[str]) -> Iterator[NumberedRow]:
    for number, line in enumerate(lines, 1):
        cells = line.rstrip("\n").split("\t")
        yield number, [_unquoted(cell) for cell in cells] if '"' in line else cells


def _unquoted(cell: str) -> str:
    quoted = _QUOTED_CELL.fullmatch(cell)
    return quoted[1].replace('""', '"') if quoted else cell


def sheets(file: IO[bytes]) -> Iterator[tuple[str, Iterator[NumberedRow]]]:
    """Each sheet of an xlsx workbook, with the rows that hold anything."""
    from openpyxl import load_workbook

    for sheet in load_workbook(file, read_only=True, data_only=True).worksheets:
        sheet.reset_dimensions()  # Some programs state a wrong size.
        rows = enumerate(([cell_text(value) for value in row] for row in sheet.values), 1)
        yield sheet.title, (row for row in rows if any(map(str.strip, row[1])))


def cell_text(value: object) -> str:
    if isinstance(value, datetime) and value.time() == time():
        value = value.date()
    return "" if value is None else str(value)
