"""The read API. Each method runs a file of sql/queries/ and returns a DuckDB relation."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property, lru_cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

import duckdb
from duckdb import DuckDBPyRelation as Rows

from trsem.assets import statement
from trsem.engine.published import read_only
from trsem.errors import TrsemError
from trsem.explore import free_sql, spelling
from trsem.location import database_path

if TYPE_CHECKING:
    from trsem.exports import Exported

PathLike = str | os.PathLike[str]


class Lexicon:
    """A built database, open read-only. A word may be in any case, and in any form of the corpus.

    The relations that it returns can be read until it is closed.
    """

    def __init__(self, db: PathLike | None = None) -> None:
        self.path = database_path(db)
        self.connection = read_only(self.path)
        self._resolve = lru_cache(4096)(partial(spelling.resolve, self.connection))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        self.connection.close()

    def resolve(self, word: str) -> str:
        """The lemma or term that is meant: MEYVELER gives meyve."""
        with self._built():
            return self._resolve(word)

    def lookup(self, word: str, relation: str | None = None, *, candidates: bool = False) -> Rows:
        """A word's accepted pairs in both directions, and with `candidates` the others too."""
        relation = self._relation(relation)
        return self._query(
            "lookup", word=self.resolve(word), relation=relation, candidates=candidates
        )

    def pair(self, word: str, related: str, relation: str | None = None) -> Rows:
        """Every relation for which two words, in either order, are a candidate: the best first."""
        return self._query(
            "pair",
            word=self.resolve(word),
            related=self.resolve(related),
            relation=self._relation(relation),
        )

    def why(self, word: str, related: str, relation: str | None = None) -> Rows:
        """The sentences that support the best of `pair`."""
        return self._query("evidence", **self._best_pair(word, related, relation))

    def score_parts(self, word: str, related: str, relation: str | None = None) -> Rows:
        """What each feature adds to the logit of the best of `pair`."""
        pair = self._best_pair(word, related, relation)
        is_symmetric = self._relations[pair["relation"]]["is_symmetric"]
        return self._query("score_parts", **pair, is_symmetric=is_symmetric)

    def sql(self, query: str, parameters: object = None) -> Rows:
        """The rows of the last statement. `parameters` fill its `?` or `$name`."""
        return free_sql.run(self.connection, query, parameters)

    def export(
        self,
        output: PathLike | None = None,
        format: str | None = None,
        *,
        force: bool = False,
        **filters: Any,
    ) -> "list[Exported]":
        """Write as `trsem export` does. `filters` are the fields of `trsem.exports.Selection`."""
        from trsem import exports

        path = None if output is None else Path(output).expanduser()
        selection = exports.Selection(**filters)
        return exports.export(self.connection, format, path, selection, force=force)

    def report(self, output: PathLike = "trsem-report.html", *, force: bool = False) -> Path:
        """Write the HTML report."""
        from trsem.report import write_report

        path = Path(output).expanduser()
        write_report(self.connection, path, force=force)
        return path

    def _query(self, name: str, /, **parameters: object) -> Rows:
        with self._built():
            return self.connection.sql(statement(f"queries/explore/{name}"), params=parameters)

    @contextmanager
    def _built(self) -> Iterator[None]:
        try:
            yield
        except duckdb.CatalogException as error:
            raise TrsemError(
                f"{self.path} is not built far enough for this. Run `trsem build` to finish it."
            ) from error

    @cached_property
    def _relations(self) -> dict[str, dict[str, Any]]:
        return {row["relation"]: row for row in self._query("relation_types").to_dicts()}

    def _relation(self, name: str | None) -> str | None:
        if name is None:
            return None
        for relation in self._relations:
            if relation.lower() == name.lower():
                return relation
        raise TrsemError(f"There is no relation {name}. Choose from {', '.join(self._relations)}.")

    def _best_pair(self, word: str, related: str, relation: str | None) -> dict[str, str]:
        for pair in self.pair(word, related, relation).to_dicts():
            return {column: pair[column] for column in ("relation", "word", "related")}
        raise TrsemError(
            f"{self.resolve(word)} and {self.resolve(related)} are not a candidate pair"
            f"{f' of {relation}' if relation else ''}. `trsem lookup --candidates` lists a word's."
        )
