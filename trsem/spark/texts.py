"""What an executor does with text: tokenise a file, and later give its sentences their ids.

A source's folder has `documents`, `sentences` and `forms`, each with a Parquet file a batch.
"""

import json
import shutil
import uuid
from collections.abc import Iterator
from dataclasses import asdict, dataclass, field
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from trsem.corpus.batches import Batch, batches
from trsem.corpus.planning import file_digest
from trsem.corpus.readers import Document
from trsem.corpus.reading import Failure, File, Omission, read_files
from trsem.corpus.sentences import split_sentences
from trsem.corpus.store import document_rows
from trsem.spark.folder import WorkFolder

SENTENCES = pa.schema(
    {
        "sentence_id": pa.int32(),
        "sentence": pa.string(),
        "form_ids": pa.list_(pa.int32()),
        "initial_form_id": pa.int32(),
    }
)
# A batch's number is its source's id and then its place in the source, so it sorts as the text.
_BATCH_BITS = 24
_OUTCOME = "outcome.json"


@dataclass
class Outcome:
    """How the reading of a file ended."""

    digest: str
    documents: int = 0
    characters: int = 0
    failure: str | None = None
    omissions: list[str] = field(default_factory=list)

    @classmethod
    def of(cls, text: Path) -> "Outcome":
        return cls(**json.loads((text / _OUTCOME).read_text("utf-8")))


def tokenise(folder: WorkFolder, file: File) -> Outcome:
    """The folder appears whole or not at all, so a task may be killed, or run twice at once."""
    outcome = Outcome(file_digest(file.path))
    text = folder.text(file.source_id, outcome.digest, file.text_column)
    if text.is_dir():
        return Outcome.of(text)
    draft = text.with_name(f"draft-{uuid.uuid4().hex}")
    try:
        for place, batch in enumerate(batches(_documents(file, outcome), first_id=1)):
            _write(draft, file.source_id << _BATCH_BITS | place, batch)
            outcome.documents += len(batch.documents)
            outcome.characters += batch.size
        if not outcome.failure:
            (draft / _OUTCOME).write_text(json.dumps(asdict(outcome)), "utf-8")
            draft.rename(text)
    except OSError:
        if not text.is_dir():
            raise
    finally:
        shutil.rmtree(draft, ignore_errors=True)
    return outcome


def _documents(file: File, outcome: Outcome) -> Iterator[tuple[int, Document]]:
    for source_id, event in read_files([file], workers=1):
        if isinstance(event, Failure):
            outcome.failure = event.message
        elif isinstance(event, Omission):
            outcome.omissions.append(event.message)
        else:
            yield source_id, event


def _write(text: Path, number: int, batch: Batch) -> None:
    split = split_sentences(batch.texts)
    documents = np.array(batch.document_ids, np.int32)[split.sentences["text_index"].to_numpy()]
    sentences = split.sentences.drop_columns("text_index").append_column(
        "document_id", pa.array(documents)
    )
    parts = {
        "documents": document_rows(batch.documents),
        "sentences": sentences,
        "forms": split.forms,
    }
    for name, part in parts.items():
        rows = pa.table(part)
        rows = rows.append_column("batch", pa.array(np.full(len(rows), number, np.int64)))
        rows = rows.append_column("place", pa.array(np.arange(len(rows), dtype=np.int32)))
        if "source_id" not in rows.column_names:
            source_ids = np.full(len(rows), number >> _BATCH_BITS, np.int32)
            rows = rows.append_column("source_id", pa.array(source_ids))
        (text / name).mkdir(parents=True, exist_ok=True)
        pq.write_table(rows, text / name / f"{number}.parquet", compression="zstd")


@dataclass(frozen=True)
class Numberer:
    """Makes rows of stored_sentences. `form_ids` are those of the ascending `form_hashes`."""

    texts: dict[int, Path]
    form_hashes: np.ndarray
    form_ids: np.ndarray

    def __call__(self, batch: int, places: list[int], first_id: int) -> pa.RecordBatch:
        """The sentences at `places` of a batch, which are those that no earlier text has."""
        text, name = self.texts[batch >> _BATCH_BITS], f"{batch}.parquet"
        hashes = pq.ParquetFile(text / "forms" / name).read(["form_hash"])["form_hash"]
        form_ids = self.form_ids[self.form_hashes.searchsorted(hashes.to_numpy())]
        rows = pq.ParquetFile(text / "sentences" / name).read().take(np.sort(places))
        indexes = rows["form_indexes"].combine_chunks()
        columns = [
            np.arange(first_id, first_id + len(rows), dtype=np.int32),
            rows["sentence"].combine_chunks(),
            pa.ListArray.from_arrays(indexes.offsets, form_ids[indexes.values.to_numpy()]),
            form_ids[rows["initial_index"].to_numpy()],
        ]
        return pa.record_batch(columns, schema=SENTENCES)
