"""Records with named columns: which column is the text, and what the others become."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain
from typing import Any

from trsem import streams
from trsem.corpus.readers.document import Document, Source
from trsem.corpus.readers.paragraphs import paragraphs, split_lines
from trsem.corpus.readers.tags import has_html, strip_tags
from trsem.grids import cell_text, header_key
from trsem.streams import UnreadableError

MAX_NESTING = 32
TEXT_NAMES = ("text", "metin")

Record = dict[str, str]
NumberedRecord = tuple[int, Record]

_SAMPLE_RECORDS = 200
_PROSE_WORDS = 3


def flatten(value: object) -> Record:
    """Nested objects as dotted columns, and lists as a value a line."""
    record: dict[str, Any] = value if isinstance(value, dict) else {"text": value}
    if all(type(cell) is str for cell in record.values()):
        return record
    columns: dict[str, list[str]] = {}
    for key, cell in record.items():
        _gather(cell, key, columns, 1)
    return {column: "\n".join(cells) for column, cells in columns.items()}


def _gather(value: object, column: str, columns: dict[str, list[str]], depth: int) -> None:
    if depth > MAX_NESTING:
        raise too_deep()
    if isinstance(value, dict):
        for key, cell in value.items():
            _gather(cell, f"{column}.{key}", columns, depth + 1)
    elif isinstance(value, list | tuple):
        for cell in value:
            _gather(cell, column, columns, depth + 1)
    else:
        columns.setdefault(column, []).append(cell_text(value))


def too_deep() -> UnreadableError:
    return UnreadableError(f"is nested more than {MAX_NESTING} levels deep, the limit.")


@dataclass(frozen=True)
class Choice:
    """The text columns, and the columns that are known to stand beside them."""

    chosen: list[str]
    companions: set[str]


def documents(source: Source, records: Iterable[NumberedRecord]) -> Iterator[Document]:
    records = iter(records)
    if sample := first_records(records):
        choice = choose(sample, source.text_column)
        yield from documents_in(source.name, choice, chain(sample, records))


def choose(sample: list[NumberedRecord], text_column: str | None) -> Choice:
    rows = [record for _, record in sample]
    chosen = _named(rows, text_column) if text_column else [_plain_choice(rows)]
    companions = {column for row in rows if not row.keys().isdisjoint(chosen) for column in row}
    return Choice(chosen, companions)


def documents_in(
    name: str, choice: Choice, records: Iterable[NumberedRecord]
) -> Iterator[Document]:
    chosen, companions = choice.chosen, choice.companions
    for number, record in records:
        texts = [record.pop(column) for column in chosen if column in record]
        if not texts:
            _refuse_other_text(number, record, companions, chosen)
        text = "\n\n".join(texts)
        if len(text) > streams.MAX_DOCUMENT_BYTES:
            raise streams.too_large("a document")
        text = paragraphs(split_lines(strip_tags(text) if has_html(text) else text))
        metadata = {column: value for column, cell in record.items() if (value := cell.strip())}
        yield Document(f"{name}:{number}", text, metadata)


def first_records(records: Iterator[NumberedRecord]) -> list[NumberedRecord]:
    sample, size = [], 0
    for numbered in records:
        sample.append(numbered)
        size += sum(map(len, numbered[1].values()))
        if len(sample) == _SAMPLE_RECORDS or size > 4 * streams.MEGABYTE:
            break
    return sample


def word_count(cell: str) -> int:
    return sum(word[0].isalpha() for word in cell[:300].split())


def _columns(rows: list[Record]) -> list[str]:
    return list(dict.fromkeys(chain.from_iterable(rows)))


def _listed(columns: list[str]) -> str:
    shown = [" ".join(column.split())[:40] for column in columns[:20]]
    return ", ".join(shown) + (", ..." if len(columns) > 20 else "")


def _named(rows: list[Record], names: str) -> list[str]:
    """The columns that the user named, in full or by the last part of a dotted name."""
    columns = _columns(rows)
    if names in columns:
        return [names]
    chosen: list[str] = []
    for key in map(header_key, names.split(",")):
        chosen += [column for column in columns if header_key(column) == key] or [
            column for column in columns if header_key(column.rpartition(".")[2]) == key
        ]
    if not chosen:
        raise UnreadableError(
            f"has no column {names} (it has {_listed(columns)}). "
            "Give --text-column one of these, or several names with commas between."
        )
    return list(dict.fromkeys(chosen))


def _plain_choice(rows: list[Record]) -> str:
    columns = _columns(rows)
    for column in columns:
        if header_key(column) in TEXT_NAMES and any(word_count(r.get(column, "")) for r in rows):
            return column
    words: Counter[str] = Counter()
    filled: Counter[str] = Counter()
    for row in rows:
        for column, cell in row.items():
            words[column] += word_count(cell)
            filled[column] += bool(cell)
    lettered = [column for column in columns if words[column]]
    prose = [column for column in lettered if words[column] >= _PROSE_WORDS * filled[column]]
    if len(prose) > 1:
        raise UnreadableError(
            f"has several text columns ({_listed(prose)}). Choose with --text-column."
        )
    # A column of single words among others is a category or a name, not the text.
    phrases = [column for column in lettered if words[column] > filled[column]]
    named = [column for column in columns if header_key(column) in TEXT_NAMES]
    if len(choices := prose or phrases or named or columns) == 1:
        return choices[0]
    raise UnreadableError(
        f"has no plain text column (it has {_listed(columns)}). Choose with --text-column."
    )


def _refuse_other_text(number: int, record: Record, known: set[str], chosen: list[str]) -> None:
    for column, cell in record.items():
        if column not in known and word_count(cell) >= _PROSE_WORDS:
            raise UnreadableError(
                f"record {number} has its text in {column}, not {chosen[0]}. "
                f"Name both: --text-column {chosen[0]},{column}"
            )
