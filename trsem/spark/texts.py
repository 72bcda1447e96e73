"""What an executor does with text: tokenise it, and later give its sentences their ids.

A source's folder has `documents`, `sentences` and `forms`. A large Parquet file is read in pieces,
each of which numbers its own batches and documents. Python here writes no file: Spark does.
"""

import json
import tempfile
from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass, field, replace
from itertools import chain, groupby
from pathlib import Path

import numpy as np
import pyarrow as pa

from trsem import streams
from trsem.corpus.batches import Batch, batches
from trsem.corpus.readers import Document, parquet, records
from trsem.corpus.reading import Event, Failure, File, Omission, is_visible, read_files
from trsem.corpus.sentences import split_sentences
from trsem.corpus.store import document_rows
from trsem.errors import TrsemError

_PLACE = {"source_id": pa.int32(), "piece": pa.int64(), "batch": pa.int64(), "place": pa.int32()}
PARTS = {
    "documents": {
        "document_id": pa.int32(),
        "name": pa.string(),
        "metadata": pa.map_(pa.string(), pa.string()),
    },
    "sentences": {
        "document_id": pa.int32(),
        "sentence": pa.string(),
        "sentence_hash": pa.int64(),
        "form_indexes": pa.list_(pa.int32()),
        "initial_index": pa.int32(),
    },
    "forms": {"form": pa.string(), "form_hash": pa.int64()},
    "outcomes": {"outcome": pa.string()},
}
# One job writes every part, so a row has the columns of all, and the folder that it goes to.
TOKENISED = pa.schema(
    {name: kind for columns in (_PLACE, *PARTS.values()) for name, kind in columns.items()}
    | {"part": pa.string(), "folder": pa.int32()}
)
SENTENCES = pa.schema(
    {
        "sentence_id": pa.int32(),
        "sentence": pa.string(),
        "form_ids": pa.list_(pa.int32()),
        "initial_form_id": pa.int32(),
    }
)


def schema_of(part: str) -> pa.Schema:
    return pa.schema(_PLACE | PARTS[part])


@dataclass
class Outcome:
    """How the reading of a file, or of a piece of one, ended."""

    digest: str = ""
    documents: int = 0
    characters: int = 0
    failure: str | None = None
    omissions: list[str] = field(default_factory=list)

    @classmethod
    def of(cls, text: str | bytes) -> "Outcome":
        return cls(**json.loads(text))

    def to_json(self) -> str:
        return json.dumps(asdict(self))


@dataclass(frozen=True)
class Piece:
    """Some row groups of a large Parquet file, or with none, all that Spark hands over of it."""

    file: File
    table: parquet.Table
    groups: range = range(0)


def read_mounted(work: File | Piece) -> Iterator[pa.RecordBatch]:
    """A file, or a piece of one, that this machine can open."""
    if isinstance(work, File):
        return _tokenised(work.source_id, 0, read_files([work], workers=1))
    first_row = sum(work.table.group_rows[: work.groups.start])
    return _tokenised_rows(work, first_row, work.table.batches(work.file.path, work.groups))


def read_content(file: File, content: pa.Buffer) -> Iterator[pa.RecordBatch]:
    """A file whose bytes Spark has read. A copy keeps the name, which tells the format."""
    with tempfile.TemporaryDirectory(prefix="trsem-") as folder:
        copy = replace(file, path=Path(folder, file.path.name))
        copy.path.write_bytes(content)
        yield from read_mounted(copy)


def read_rows(piece: Piece, rows: Iterable[pa.RecordBatch]) -> Iterator[pa.RecordBatch]:
    """Rows that Spark has read, each with its place in the file first. Each run is a piece."""
    for start, run in groupby(_runs(rows), lambda found: found[0]):
        yield from _tokenised_rows(piece, start, (piece.table.restored(part) for _, part in run))


def _runs(rows: Iterable[pa.RecordBatch]) -> Iterator[tuple[int, pa.RecordBatch]]:
    """Consecutive rows, with the place at which their run began."""
    start = expected = 0
    for batch in rows:
        for part in _split_where(batch, np.diff(batch.column(0).to_numpy()) != 1):
            first = part.column(0)[0].as_py()
            if first != expected:
                start = first
            expected = first + len(part)
            yield start, part.remove_column(0)


def _split_where(batch: pa.RecordBatch, changes: np.ndarray) -> Iterator[pa.RecordBatch]:
    starts = [0, *(np.flatnonzero(changes) + 1).tolist()]
    ends = [*starts[1:], len(batch)]
    return (batch[start:end] for start, end in zip(starts, ends, strict=True) if start < end)


def _tokenised_rows(
    piece: Piece, first_row: int, rows: Iterable[pa.RecordBatch]
) -> Iterator[pa.RecordBatch]:
    file = piece.file

    def events() -> Iterator[Event]:
        numbered = parquet.numbered_records(rows, first_row + 1)
        try:
            with streams.naming(file.alias or file.path):
                documents = records.documents_in(piece.table.name, piece.table.choice, numbered)
                yield from ((file.source_id, each) for each in documents if is_visible(each))
        except TrsemError as error:
            yield file.source_id, Failure(str(error))

    return _tokenised(file.source_id, first_row, events())


def _tokenised(source_id: int, piece: int, events: Iterable[Event]) -> Iterator[pa.RecordBatch]:
    outcome = Outcome()
    where = {"source_id": source_id, "piece": piece}
    for number, batch in enumerate(batches(_documents(events, outcome), first_id=1)):
        for name, part in _parts(batch).items():
            yield from _widened(part, part=name, folder=source_id, batch=number, **where)
        outcome.documents += len(batch.documents)
        outcome.characters += batch.size
    ending = pa.table({"outcome": [outcome.to_json()]})
    yield from _widened(ending, part="outcomes", folder=0, **where)


def _documents(events: Iterable[Event], outcome: Outcome) -> Iterator[tuple[int, Document]]:
    for source_id, event in events:
        if isinstance(event, Failure):
            outcome.failure = event.message
        elif isinstance(event, Omission):
            outcome.omissions.append(event.message)
        else:
            yield source_id, event


def _parts(batch: Batch) -> dict[str, pa.Table]:
    split = split_sentences(batch.texts)
    documents = np.array(batch.document_ids, np.int32)[split.sentences["text_index"].to_numpy()]
    return {
        "documents": document_rows(batch.documents),
        "sentences": pa.table(split.sentences).append_column("document_id", pa.array(documents)),
        "forms": pa.table(split.forms),
    }


def _widened(rows: pa.Table, /, **constants: object) -> list[pa.RecordBatch]:
    rows = rows.append_column("place", pa.array(np.arange(len(rows), dtype=np.int32)))
    columns = [
        rows[column.name]
        if column.name in rows.column_names
        else pa.repeat(pa.scalar(constants.get(column.name), column.type), len(rows))
        for column in TOKENISED
    ]
    return pa.table(columns, schema=TOKENISED).to_batches()


@dataclass(frozen=True)
class Numberer:
    """Makes rows of stored_sentences. `form_ids` are those of the ascending `form_hashes`."""

    form_hashes: np.ndarray
    form_ids: np.ndarray

    def __call__(self, rows: Iterable[pa.RecordBatch]) -> Iterator[pa.RecordBatch]:
        """`rows` are those of batch_contents.sql, in order."""
        parts = chain.from_iterable(
            _split_where(each, np.diff(each["batch"].to_numpy()) != 0) for each in rows
        )
        for _, run in groupby(parts, lambda part: part["batch"][0].as_py()):
            yield from self._new_sentences(pa.Table.from_batches(list(run)))

    def _new_sentences(self, batch: pa.Table) -> Iterator[pa.RecordBatch]:
        """Those that no earlier text has."""
        first_id = batch["first_id"][0].as_py()
        if first_id is None:
            return
        hashes = batch["form_hash"].drop_null().to_numpy()
        form_ids = self.form_ids[self.form_hashes.searchsorted(hashes)]
        rows = batch[1 + len(hashes) :].take(np.sort(batch["places"][0].values.to_numpy()))
        indexes = rows["form_indexes"].combine_chunks()
        columns = [
            np.arange(first_id, first_id + len(rows), dtype=np.int32),
            rows["sentence"].combine_chunks(),
            pa.ListArray.from_arrays(indexes.offsets, form_ids[indexes.values.to_numpy()]),
            form_ids[rows["initial_index"].to_numpy()],
        ]
        yield pa.record_batch(columns, schema=SENTENCES)
