"""Rows of cells from separated text and from workbooks."""

import csv
import io
import re
import unicodedata
import warnings
from collections import Counter, deque
from collections.abc import Collection, Iterator
from datetime import datetime, time
from itertools import chain
from typing import IO

from trsem import streams
from trsem.streams import UnreadableError

NumberedRow = tuple[int, list[str]]

SEPARATORS = "\t;,|"
NO_SEPARATOR = "\x1f"

_SAMPLE_LINES = 100
_SEPARATOR_HINT = re.compile(r'"?sep=(.)"?\s*$')
_QUOTED_CELL = re.compile(r' *"((?:[^"]++|"")*+)" *')
_OPEN_CELL = re.compile(r'"(?:[^"]++|"")*+')
_EXCEL_ESCAPE = re.compile(r"_x(00[01][0-9A-Fa-f])_")


def header_key(name: str) -> str:
    """What spellings of a heading share: `İÇERİK`, `içerik` and `Icerik` give `icerik`."""
    letters = unicodedata.normalize("NFKD", name[:200]).lower().replace("ı", "i")
    return "".join(filter(str.isalnum, letters))


def separated_rows(
    stream: IO[bytes], separator: str | None = None, one_column_names: Collection[str] = ()
) -> Iterator[NumberedRow]:
    """The rows of UTF-8 text that hold anything, each with the line on which it starts.

    A file whose first line is just one of `one_column_names` is never split.
    """
    csv.field_size_limit(streams.MAX_DOCUMENT_BYTES)
    lines = _text_lines(stream)
    sample = _sample(lines)
    if sample and (hint := _SEPARATOR_HINT.match(sample[0])):
        separator, sample[0] = hint[1], "\n"
    elif sample and sample[0].strip('" \n').lower() in one_column_names:
        separator = NO_SEPARATOR
    separator = separator or _best_separator(sample)
    lines = chain(sample, lines)
    if separator == "\t":
        rows = _tab_rows(lines, _fit(sample, separator)[1])
    else:
        rows = _quoted_rows(lines, separator)
    return filter(_holds_anything, rows)


def _holds_anything(row: NumberedRow) -> bool:
    return any(map(str.strip, row[1]))


def _text_lines(stream: IO[bytes]) -> Iterator[str]:
    text = io.TextIOWrapper(stream, encoding="utf-8")
    while line := text.readline(streams.MAX_DOCUMENT_BYTES + 1):
        if len(line) > streams.MAX_DOCUMENT_BYTES:
            raise streams.too_large("a line")
        if len(line) > streams.MAX_DOCUMENT_PARTS:
            streams.check_parts(sum(map(line.count, SEPARATORS)))
        yield line


def _sample(lines: Iterator[str]) -> list[str]:
    sample, size = [], 0
    for line in lines:
        sample.append(line)
        size += len(line)
        if len(sample) == _SAMPLE_LINES or size > streams.MEGABYTE:
            break
    return sample


def _best_separator(sample: list[str]) -> str:
    shares = {separator: _fit(sample, separator)[0] for separator in SEPARATORS}
    best = max(shares, key=shares.__getitem__)
    return best if shares[best] >= 0.4 else NO_SEPARATOR


def _fit(sample: list[str], separator: str) -> tuple[float, int]:
    """The share of rows that a separator cuts to one width above 1, and that width."""
    fits = [(0.0, 1)]
    for is_quoted in (True, False) if separator == "\t" else (True,):
        reader = csv.reader(
            sample,
            delimiter=separator,
            quoting=csv.QUOTE_MINIMAL if is_quoted else csv.QUOTE_NONE,
            skipinitialspace=True,
        )
        widths = [len(row) for row in reader if any(map(str.strip, row))]
        for width, count in Counter(width for width in widths if width > 1).most_common(1):
            fits.append((count / len(widths), width))
    return max(fits)


def _quoted_rows(lines: Iterator[str], separator: str) -> Iterator[NumberedRow]:
    last = ""

    def remembered() -> Iterator[str]:
        nonlocal last
        for last in lines:  # noqa: UP028
            yield last

    reader = csv.reader(remembered(), delimiter=separator, skipinitialspace=True, strict=True)
    while True:
        start = reader.line_num + 1
        try:
            yield start, next(reader)
        except StopIteration:
            return
        except csv.Error as error:
            if "field limit" in str(error):
                raise streams.too_large("a cell") from error
            # Text after a closing quote is harmless, but an open quote swallows the next rows.
            if reader.line_num > start or "end of data" in str(error):
                raise UnreadableError(
                    f'line {start} opens a quote (") that is not closed. Close or remove it.'
                ) from error
            yield start, next(csv.reader([last], delimiter=separator, skipinitialspace=True))


def _tab_rows(lines: Iterator[str], width: int) -> Iterator[NumberedRow]:
    """Tab-separated files may quote as CSV does or not at all, so a quote may be just a quote."""
    unread: deque[str] = deque()
    number = 0
    while line := unread.popleft() if unread else next(lines, ""):
        number += 1
        start, cells = number, line.rstrip("\n").split("\t")
        if '"' in line:
            if any(map(_OPEN_CELL.fullmatch, cells)) and (
                row := _long_row(line, unread, lines, width)
            ):
                cells, number = row[1], number + row[0]
            else:
                cells = [unquoted(cell) for cell in cells]
        yield start, cells


def _long_row(
    first: str, unread: deque[str], lines: Iterator[str], width: int
) -> tuple[int, list[str]] | None:
    """A row with tabs or line breaks inside quotes, and how many further lines it took."""
    taken: list[str] = []

    def ahead() -> Iterator[str]:
        yield first
        while line := unread.popleft() if unread else next(lines, ""):
            taken.append(line)
            streams.check_parts(len(taken))
            yield line

    try:
        cells = next(csv.reader(ahead(), delimiter="\t", strict=True))
    except csv.Error:
        cells = []
    whole_rows = sum(line.count("\t") + 1 == width for line in (first, *taken))
    if len(cells) == width and whole_rows < 2:
        return len(taken), cells
    unread.extendleft(reversed(taken))
    return None


def unquoted(cell: str) -> str:
    quoted = _QUOTED_CELL.fullmatch(cell)
    return quoted[1].replace('""', '"') if quoted else cell


def sheets(file: IO[bytes]) -> Iterator[tuple[str, Iterator[NumberedRow]]]:
    """Each sheet of an xlsx workbook, with the rows that hold anything."""
    from openpyxl import load_workbook

    # openpyxl warns of styles and extensions that it would lose on saving.
    warnings.filterwarnings("ignore", module="openpyxl")
    for sheet in load_workbook(file, read_only=True, data_only=True).worksheets:
        sheet.reset_dimensions()  # Some programs state a wrong size.
        rows = enumerate(([_excel_text(value) for value in row] for row in sheet.values), 1)
        yield sheet.title, filter(_holds_anything, rows)


def _excel_text(value: object) -> str:
    return _EXCEL_ESCAPE.sub(lambda code: chr(int(code[1], 16)), cell_text(value))


def cell_text(value: object) -> str:
    if isinstance(value, datetime) and value.time() == time():
        value = value.date()
    if isinstance(value, bytes):
        return value.decode(errors="replace")
    return "" if value is None else str(value)
