"""The stored corpus from tokenised sources, with the very ids that one machine would give.

Only hashes and positions are shuffled. The text goes from file to file on the executors.
"""

from collections.abc import Iterator, Mapping
from itertools import accumulate
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
from pyspark.sql import DataFrame
from pyspark.sql.pandas.types import from_arrow_schema

from trsem.assets import statement
from trsem.errors import TrsemError
from trsem.spark import tables
from trsem.spark.session import Cluster
from trsem.spark.texts import SENTENCES, Numberer, Outcome

_MOST_IDS = 2**31 - 1
_CHARACTERS_PER_PARTITION = 200_000_000


def partitions(cluster: Cluster, texts: Mapping[int, Path]) -> int:
    characters = sum(Outcome.of(text).characters for text in texts.values())
    return cluster.fit_shuffles(characters // _CHARACTERS_PER_PARTITION)


class CorpusBuilder:
    """Writes the corpus of `texts`, by source id, to `target`, and what it needs to `scratch`."""

    def __init__(
        self, cluster: Cluster, texts: Mapping[int, Path], target: Path, scratch: Path
    ) -> None:
        self._session = cluster.session
        self._partitions = partitions(cluster, texts)
        self._texts = dict(sorted(texts.items()))
        self._target = target
        self._scratch = scratch

    def build(self) -> None:
        """Leaves the corpus's three tables in `target`, and in `scratch` what makes its forms."""
        sentences = self._text("sentences")
        offsets = self._document_offsets()
        firsts = self._keep(self._scratch, "first_sentences", text_sentences=sentences)
        batches = self._keep(self._scratch, "sentence_batches", first_sentences=firsts)
        _check_fits(batches.selectExpr("max(last_id)").collect()[0][0] or 0, "distinct sentences")
        self._keep(self._scratch, "first_forms", text_forms=self._text("forms"))
        tables.write(self._target / "stored_sentences", lambda: self._sentences(firsts, batches))
        stored = tables.read(self._session, self._target / "stored_sentences")
        self._keep(self._scratch, "form_counts", stored_sentences=stored)
        documents = self._text("documents")
        self._keep(self._target, "stored_documents", text_documents=documents, offsets=offsets)
        self._keep(
            self._target,
            "stored_occurrences",
            text_sentences=sentences,
            first_sentences=firsts,
            sentence_batches=batches,
            offsets=offsets,
        )

    def _text(self, part: str) -> DataFrame:
        return self._session.read.parquet(*(tables.url(t / part) for t in self._texts.values()))

    def _query(self, name: str, **inputs: DataFrame) -> DataFrame:
        sql = statement(f"statements/spark/{name}")
        return tables.query(self._session, sql, inputs, self._scratch)

    def _keep(self, folder: Path, name: str, **inputs: DataFrame) -> DataFrame:
        tables.write(folder / name, lambda: self._query(name, **inputs))
        return tables.read(self._session, folder / name)

    def _document_offsets(self) -> DataFrame:
        counts = (Outcome.of(text).documents for text in self._texts.values())
        *earlier, total = accumulate(counts, initial=0)
        _check_fits(total, "documents")
        rows = pa.table({"source_id": list(self._texts), "earlier_documents": earlier})
        (self._scratch / "offsets").mkdir(parents=True, exist_ok=True)
        pq.write_table(rows, self._scratch / "offsets" / "rows.parquet")
        return tables.read(self._session, self._scratch / "offsets")

    def _sentences(self, firsts: DataFrame, batches: DataFrame) -> DataFrame:
        numberer = self._session.sparkContext.broadcast(self._numberer())

        def number(groups: Iterator[pa.RecordBatch]) -> Iterator[pa.RecordBatch]:
            for group in groups:
                for index in range(len(group)):
                    yield numberer.value(**group.slice(index, 1).to_pylist()[0])

        # Files in the order of their ids let a reader skip most of them.
        places = self._query("new_places", first_sentences=firsts, sentence_batches=batches)
        ordered = places.repartitionByRange(self._partitions, "batch").sortWithinPartitions("batch")
        return ordered.mapInArrow(number, from_arrow_schema(SENTENCES))  # type: ignore[arg-type]

    def _numberer(self) -> Numberer:
        forms = pq.read_table(self._scratch / "first_forms", columns=["form_hash", "position"])
        hashes = forms.sort_by("position")["form_hash"].to_numpy()
        order = np.argsort(hashes)
        return Numberer(self._texts, hashes[order], (order + 1).astype(np.int32))


def _check_fits(count: int, things: str) -> None:
    if count > _MOST_IDS:
        raise TrsemError(f"The corpus has {count:,} {things}, and ids end at {_MOST_IDS:,}.")
