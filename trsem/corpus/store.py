"""Writing sentences to the stored corpus, and taking a source's sentences out again."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

import duckdb
import numpy as np
import pyarrow as pa

from trsem.assets import statement
from trsem.corpus.batches import Batch, DocumentRow
from trsem.corpus.normalise import as_utf8
from trsem.corpus.numbering import Numbering
from trsem.corpus.sentences import SentenceBatch

_APPENDING_BYTES = 400_000_000


def run(connection: duckdb.DuckDBPyConnection, name: str, **tables: pa.Table) -> None:
    """Run a file of statements that reads the given tables by their names."""
    for table, rows in tables.items():
        connection.register(table, rows)
    connection.execute(statement(f"statements/{name}"))
    for table in tables:
        connection.unregister(table)


def drop_sources(connection: duckdb.DuckDBPyConnection, source_ids: Sequence[int]) -> None:
    """Remove sources with their documents, and the sentences that no other source has."""
    if source_ids:
        dropped = pa.table({"source_id": pa.array(source_ids, pa.int32())})
        run(connection, "drop_sources", dropped_sources=dropped)


@contextmanager
def appending(connection: duckdb.DuckDBPyConnection, memory_bytes: int) -> Iterator[None]:
    """One thread and little memory for DuckDB, while batches are appended.

    Several threads leave part-filled row groups that the commit rewrites, and a high limit only
    fills memory with blocks that are already on disk.
    """

    def limit(threads: int, memory: int) -> None:
        connection.execute("set threads = ?", [threads])
        connection.execute("set memory_limit = ?", [f"{memory}B"])

    [(usual_threads,)] = connection.execute("select current_setting('threads')").fetchall()
    limit(1, min(memory_bytes, _APPENDING_BYTES))
    try:
        yield
    finally:
        # A failed transaction refuses this too, and its own error is the one to report.
        with suppress(duckdb.Error):
            limit(usual_threads, memory_bytes)


class CorpusWriter:
    """Appends batches in order, giving ids to the forms and sentences that are new."""

    def __init__(self, connection: duckdb.DuckDBPyConnection) -> None:
        self._connection = connection
        self._forms = self._numbering("form_hashes")
        self._sentences = self._numbering("sentence_hashes")
        self._new_forms: list[pa.RecordBatch] = []
        self._frequency = self._initial_frequency = np.zeros(0, np.int64)
        self._last_document = np.zeros(0, np.int32)

    def add(self, batch: Batch, split: SentenceBatch) -> None:
        form_ids = self._number_forms(split.forms)
        sentence_ids, new = self._sentences.number(split.sentences["sentence_hash"].to_numpy())
        document_ids = np.array(batch.document_ids, np.int32)
        document_ids = document_ids[split.sentences["text_index"].to_numpy()]
        is_new = np.bincount(new, minlength=len(sentence_ids)) > 0
        sentences = self._counted(split.sentences.filter(is_new), sentence_ids[new], form_ids)
        self._append("stored_documents", document_rows(batch.documents))
        self._append("stored_sentences", sentences)
        self._append("stored_occurrences", self._occurrences(sentence_ids, document_ids))

    def finish(self) -> None:
        """Store the new forms and the counts, which were kept in memory until now."""
        if not self._new_forms:
            return
        seen = np.flatnonzero(self._frequency)
        counts = {
            "form_id": seen.astype(np.int32),
            "frequency": self._frequency[seen],
            "initial_frequency": self._initial_frequency[seen],
        }
        new_forms = pa.Table.from_batches(self._new_forms)
        run(self._connection, "add_forms", new_forms=new_forms, added_counts=pa.table(counts))

    def _append(self, table: str, rows: pa.Table) -> None:
        # A registered table would stay in memory until the transaction ends.
        self._connection.from_arrow(rows).insert_into(f"work.{table}")

    def _numbering(self, query: str) -> Numbering:
        known = self._connection.execute(statement(f"statements/{query}")).fetchnumpy()
        return Numbering(np.asarray(known["known_hash"]), np.asarray(known["known_id"]))

    def _number_forms(self, forms: pa.RecordBatch) -> np.ndarray:
        ids, new = self._forms.number(forms["form_hash"].to_numpy())
        self._new_forms.append(forms.take(new).append_column("form_id", pa.array(ids[new])))
        self._frequency = _reaching(self._frequency, self._forms.last_id)
        self._initial_frequency = _reaching(self._initial_frequency, self._forms.last_id)
        return ids

    def _counted(self, new: pa.RecordBatch, ids: np.ndarray, form_ids: np.ndarray) -> pa.Table:
        """The rows for new sentences, whose tokens are now counted."""
        indexes = new["form_indexes"].values.to_numpy()
        initials = new["initial_index"].to_numpy()
        self._frequency[form_ids] += np.bincount(indexes, minlength=len(form_ids))
        self._initial_frequency[form_ids] += np.bincount(initials, minlength=len(form_ids))
        tokens = pa.array(form_ids).take(indexes)
        return pa.table(
            {
                "sentence_id": ids,
                "sentence": new["sentence"],
                "form_ids": pa.ListArray.from_arrays(new["form_indexes"].offsets, tokens),
                "initial_form_id": form_ids[initials],
                "sentence_hash": new["sentence_hash"],
            }
        )

    def _occurrences(self, sentence_ids: np.ndarray, document_ids: np.ndarray) -> pa.Table:
        pairs = np.sort(document_ids.astype(np.int64) << 32 | sentence_ids)
        pairs = pairs[np.diff(pairs, prepend=0) > 0]
        sentence_ids, document_ids = pairs.astype(np.int32), (pairs >> 32).astype(np.int32)
        # A long document spans batches, and may repeat a sentence from an earlier one.
        self._last_document = _reaching(self._last_document, self._sentences.last_id)
        is_new = self._last_document[sentence_ids] != document_ids
        np.maximum.at(self._last_document, sentence_ids, document_ids)
        return pa.table({"sentence_id": sentence_ids[is_new], "document_id": document_ids[is_new]})


def _reaching(values: np.ndarray, index: int) -> np.ndarray:
    return values if index < len(values) else np.pad(values, (0, index * 3 // 2 + 1 - len(values)))


def document_rows(rows: list[DocumentRow]) -> pa.Table:
    metadata = [
        [(as_utf8(key), as_utf8(value)) for key, value in row.metadata.items()] for row in rows
    ]
    return pa.table(
        {
            "document_id": pa.array([row.document_id for row in rows], pa.int32()),
            "source_id": pa.array([row.source_id for row in rows], pa.int32()),
            "name": pa.array([as_utf8(row.name) for row in rows], pa.string()),
            "metadata": pa.array(metadata, pa.map_(pa.string(), pa.string())),
        }
    )
