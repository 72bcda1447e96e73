"""The stored corpus from tokenised sources, with the very ids that one machine would give.

Repeats are found by hashes and positions alone. The text is shuffled once, into the order of ids.
"""

from collections.abc import Collection
from pathlib import Path

import numpy as np
import pyarrow.parquet as pq
from pyspark.sql import DataFrame, functions
from pyspark.sql.pandas.types import from_arrow_schema

from trsem.assets import statement
from trsem.errors import TrsemError
from trsem.spark import tables
from trsem.spark.hadoop import Place, fetched, url
from trsem.spark.session import Cluster
from trsem.spark.texts import SENTENCES, Numberer, schema_of
from trsem.spark.tokenising import outcome_of

_MOST_IDS = 2**31 - 1


class CorpusBuilder:
    """Writes the corpus of `texts` to `target`, and what it needs on the way to `scratch`."""

    def __init__(
        self, cluster: Cluster, texts: Collection[Place], target: Place, scratch: Place
    ) -> None:
        outcomes = [outcome_of(text) for text in texts]
        _check_fits(sum(outcome.documents for outcome in outcomes), "documents")
        self._session = cluster.session
        self._partitions = cluster.fit_shuffles(sum(outcome.characters for outcome in outcomes))
        self._texts = texts
        self._target = target
        self._scratch = scratch

    def build(self, local: Path) -> dict[str, Path]:
        """Leaves the corpus's three tables in `target`. Returns what makes its forms."""
        parts = {part: self._text(part) for part in ("documents", "sentences", "forms")}
        order = self._keep(
            self._scratch,
            "text_batches",
            text_documents=parts["documents"],
            text_forms=parts["forms"],
        )
        documents, sentences, forms = (
            self._query("numbered_text", text_rows=rows, text_batches=functions.broadcast(order))
            for rows in parts.values()
        )
        firsts = self._keep(self._scratch, "first_sentences", text_sentences=sentences)
        batches = self._keep(self._scratch, "sentence_batches", first_sentences=firsts)
        _check_fits(batches.selectExpr("max(last_id)").collect()[0][0] or 0, "distinct sentences")
        self._keep(self._scratch, "first_forms", text_forms=forms)
        first_forms = fetched(self._scratch / "first_forms", local)
        inputs = {
            "text_sentences": sentences,
            "first_sentences": firsts,
            "sentence_batches": batches,
        }
        tables.write(
            self._target / "stored_sentences",
            lambda: self._sentences(first_forms, text_forms=forms, **inputs),
        )
        stored = tables.read(self._session, self._target / "stored_sentences")
        self._keep(self._scratch, "form_counts", stored_sentences=stored)
        self._keep(self._target, "stored_documents", text_documents=documents)
        self._keep(self._target, "stored_occurrences", **inputs)
        form_counts = fetched(self._scratch / "form_counts", local)
        return {"first_forms": first_forms, "form_counts": form_counts}

    def _text(self, part: str) -> DataFrame:
        reader = self._session.read.schema(from_arrow_schema(schema_of(part)))
        # The files of version 0.1.0 have no such column, and are each one piece.
        return reader.parquet(*(url(text / part) for text in self._texts)).fillna({"piece": 0})

    def _query(self, name: str, **inputs: DataFrame) -> DataFrame:
        sql = statement(f"statements/spark/{name}")
        return tables.query(self._session, sql, inputs, self._scratch)

    def _keep(self, folder: Place, name: str, **inputs: DataFrame) -> DataFrame:
        tables.write(folder / name, lambda: self._query(name, **inputs))
        return tables.read(self._session, folder / name)

    def _sentences(self, first_forms: Path, **inputs: DataFrame) -> DataFrame:
        numberer = self._session.sparkContext.broadcast(_numberer(first_forms))
        # Files in the order of their ids let a reader skip most of them.
        contents = self._query("batch_contents", **inputs)
        ordered = contents.repartitionByRange(self._partitions, "batch")
        return ordered.sortWithinPartitions("batch", "kind", "place").mapInArrow(
            lambda rows: numberer.value(rows), from_arrow_schema(SENTENCES)
        )


def _numberer(first_forms: Path) -> Numberer:
    forms = pq.read_table(first_forms, columns=["form_hash", "position"])
    hashes = forms.sort_by("position")["form_hash"].to_numpy()
    order = np.argsort(hashes)
    return Numberer(hashes[order], (order + 1).astype(np.int32))


def _check_fits(count: int, things: str) -> None:
    if count > _MOST_IDS:
        raise TrsemError(f"The corpus has {count:,} {things}, and ids end at {_MOST_IDS:,}.")
