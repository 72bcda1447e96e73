"""Which pairs an export holds."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import duckdb
import pyarrow as pa
import pyarrow.compute as pc

from trsem.assets import statement
from trsem.corpus.normalise import normalise
from trsem.errors import TrsemError
from trsem.turkish import fold, tr_lower


@dataclass(frozen=True)
class Selection:
    """The filters of an export. The default is every accepted pair, without evidence."""

    relations: Sequence[str] = ()
    min_score: float | None = None
    max_rank: int | None = None
    words: Sequence[str] = ()
    evidence: bool = False
    reviewed_only: bool = False
    candidates: bool = False
    root: str | None = None
    base_iri: str | None = None

    def __post_init__(self) -> None:
        for name in ("relations", "words"):
            if isinstance(value := getattr(self, name), str):
                object.__setattr__(self, name, (value,))
        if self.min_score is not None and not 0 <= self.min_score <= 1:
            raise TrsemError(f"--min-score is {self.min_score:g}, but scores run from 0 to 1.")
        if self.max_rank is not None and self.max_rank < 1:
            raise TrsemError(f"--max-rank is {self.max_rank}, but ranks start at 1.")


@dataclass(frozen=True)
class RelationType:
    relation: str
    word_role: str
    related_role: str
    is_symmetric: bool


@dataclass(frozen=True)
class Extract:
    """What a writer works from. `pairs` has the columns of the view `relations`."""

    connection: duckdb.DuckDBPyConnection
    selection: Selection
    types: dict[str, RelationType]
    pairs: pa.Table

    def rows(self, *columns: str) -> Iterable[tuple]:
        """Some columns of the pairs. `evidence` is empty unless it was asked for."""
        for batch in self.pairs.to_batches(max_chunksize=20_000):
            yield from zip(
                *(
                    [()] * len(batch)
                    if column == "evidence" and not self.selection.evidence
                    else batch[column].to_pylist()
                    for column in columns
                ),
                strict=True,
            )


def relation_types(connection: duckdb.DuckDBPyConnection) -> dict[str, RelationType]:
    """The lexicon's relations. A build that stopped at an earlier stage has no lexicon."""
    try:
        connection.table("relations")
    except duckdb.CatalogException as error:
        raise TrsemError("The database has no lexicon yet. Run `trsem build`.") from error
    rows = connection.execute(statement("queries/exports/relation_types")).fetchall()
    return {row[0]: RelationType(*row) for row in rows}


def select_pairs(
    connection: duckdb.DuckDBPyConnection,
    selection: Selection,
    relations: Sequence[str],
    default_min_score: float,
) -> pa.Table:
    """The pairs in export order. Unlike `--min-score`, a default spares pairs passed in review."""
    parameters = {
        "relations": list(relations),
        "candidates": selection.candidates,
        "min_score": selection.min_score,
        "default_min_score": default_min_score if selection.min_score is None else 0,
        "max_rank": selection.max_rank,
        "reviewed_only": selection.reviewed_only,
    }
    pairs = connection.sql(statement("queries/exports/pairs"), params=parameters).to_arrow_table()
    if selection.words:
        query = statement("queries/exports/paired_words")
        known = connection.execute(query, {"candidates": selection.candidates}).fetchall()
        words = pa.array(spellings(selection.words, (word for (word,) in known)), pa.string())
        pairs = pairs.filter(pc.field("word").isin(words) | pc.field("related").isin(words))
    return query_pairs(connection, "with_evidence", pairs) if selection.evidence else pairs


def query_pairs(connection: duckdb.DuckDBPyConnection, name: str, pairs: pa.Table) -> pa.Table:
    """Run a query that reads the pairs as the table `selected`."""
    connection.register("selected", pairs)
    try:
        return connection.sql(statement(f"queries/exports/{name}")).to_arrow_table()
    finally:
        connection.unregister("selected")


def words_of(pairs: pa.Table) -> set[str]:
    return {word for side in ("word", "related") for word in pairs[side].unique().to_pylist()}


def spellings(typed: Iterable[str], known: Iterable[str]) -> list[str]:
    """The known words that the typed ones mean.

    Case never matters. A circumflex matters only where both spellings exist (kar, kâr).
    """
    by_fold = defaultdict(list)
    for word in known:
        by_fold[fold(word)].append(word)
    found = set()
    for text in typed:
        word = tr_lower(" ".join(normalise(text).split()))
        alike = by_fold.get(fold(word), [])
        found.update([other for other in alike if tr_lower(other) == word] or alike)
    return sorted(found)
