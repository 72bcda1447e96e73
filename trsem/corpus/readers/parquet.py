"""Parquet, whole or a few row groups at a time."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import IO

import pyarrow as pa
import pyarrow.parquet as pq

from trsem import streams
from trsem.corpus.readers import records
from trsem.corpus.readers.document import Document, Source

MAGIC = b"PAR1"


@dataclass(frozen=True)
class Table:
    """All that the readers of a file's pieces must agree on. `schema` has the useful columns."""

    name: str
    schema: pa.Schema
    choice: records.Choice
    group_rows: tuple[int, ...]
    batch_rows: int

    def batches(self, path: Path, groups: range) -> Iterator[pa.RecordBatch]:
        with path.open("rb") as stream:
            yield from _batches(_open(stream), self.batch_rows, groups)

    def restored(self, rows: pa.RecordBatch) -> pa.RecordBatch:
        """Rows from another program's reader, in the types that this one gives."""
        columns = [
            column if _reads_the_same(kind) else column.cast(kind)
            for column, kind in zip(rows.columns, self.schema.types, strict=True)
        ]
        return pa.record_batch(columns, names=self.schema.names)


def read(source: Source) -> Iterator[Document]:
    file = _open(source.stream)
    return records.documents(source, numbered_records(_batches(file, _batch_rows(source, file))))


def describe(source: Source) -> Table:
    """Reads the footer and the first few rows."""
    file = _open(source.stream)
    batch_rows = _batch_rows(source, file)
    sample = records.first_records(numbered_records(_batches(file, batch_rows)))
    if not sample:
        raise streams.UnreadableError("holds no text.")
    choice = records.choose(sample, source.text_column)
    group_rows = tuple(group.num_rows for group in _groups(file))
    return Table(source.name, _useful(file), choice, group_rows, batch_rows)


def numbered_records(
    batches: Iterable[pa.RecordBatch], first: int = 1
) -> Iterator[records.NumberedRecord]:
    rows = (records.flatten(row) for batch in batches for row in batch.to_pylist())
    return enumerate(rows, first)


def _open(stream: IO[bytes]) -> pq.ParquetFile:
    return pq.ParquetFile(stream, buffer_size=streams.MEGABYTE, pre_buffer=False)


def _groups(file: pq.ParquetFile) -> list[pq.RowGroupMetaData]:
    return [file.metadata.row_group(index) for index in range(file.num_row_groups)]


def _batch_rows(source: Source, file: pq.ParquetFile) -> int:
    """How many rows to read at once, unless the file unpacks to too much."""
    size = sum(group.total_byte_size for group in _groups(file))
    source.expansion.add_file(source.stream, size)
    return min(128, max(1, 4 * streams.MEGABYTE * file.metadata.num_rows // max(size, 1)))


def _batches(
    file: pq.ParquetFile, rows: int, groups: range | None = None
) -> Iterator[pa.RecordBatch]:
    return file.iter_batches(rows, groups, _useful(file).names, use_threads=False)


def _useful(file: pq.ParquetFile) -> pa.Schema:
    """Images, sound and embeddings are neither text nor useful as metadata."""
    bulk = r"^struct<bytes: binary|list<\w+: (float|double|u?int)"
    return pa.schema([each for each in file.schema_arrow if not re.search(bulk, str(each.type))])


def _reads_the_same(kind: pa.DataType) -> bool:
    return pa.types.is_null(kind) or pa.types.is_dictionary(kind)
