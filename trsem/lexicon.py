"""The read API. Each method runs a file of sql/queries/ and returns a DuckDB relation."""

import os
from collections.abc import Iterator, Sequence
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
    from trsem.evaluation.protocol import Evaluation
    from trsem.explore.trial import Trial
    from trsem.exports import Exported

PathLike = str | os.PathLike[str]


class Lexicon:
    """A built database, open read-only. A word may be in any case, and in any form of the corpus.

    The relations that it returns can be read until it is closed. A limit of 0 is no limit.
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

    def sketch(self, word: str, other: str | None = None, *, limit: int = 8) -> Rows:
        """The best collocates in each dependency relation; with `other`, the two side by side."""
        words = {"word": self.resolve(word)}
        if other is not None:
            words["other"] = self.resolve(other)
        for each in words.values():
            if " " in each:
                raise TrsemError(f"A sketch is of one word. Try {each.split()[-1]}, not {each}.")
        return self._query("sketch_difference" if other else "sketch", **words, limit=_most(limit))

    def similar(self, word: str, *, limit: int = 20) -> Rows:
        """The lemmas with the nearest vectors."""
        return self._query("similar", word=self.resolve(word), limit=_most(limit))

    def tree(self, word: str, relation: str = "hyponymy", *, depth: int = 2) -> Rows:
        """The accepted pairs within `depth` steps above and below a word."""
        name = self._relation(relation)
        if name and self._relations[name]["is_symmetric"]:
            raise TrsemError(f"{name} is symmetric, so it has no tree. Use `trsem lookup`.")
        return self._query("tree", word=self.resolve(word), relation=name, depth=_most(depth))

    def patterns(self, relation: str | None = None, *, limit: int = 0) -> Rows:
        """The patterns in use, each relation's most reliable first."""
        return self._query("patterns", relation=self._relation(relation), limit=_most(limit))

    def discovered_patterns(
        self, relation: str | None = None, *, measure: str | None = None, limit: int = 0
    ) -> Rows:
        """Every pattern that the seeds produced, by `measure` or else by the build's own."""
        from trsem.options import RELIABILITIES, choice

        return self._query(
            "discovered_patterns",
            relation=self._relation(relation),
            measure=choice(measure, RELIABILITIES, "measure") if measure else self._measure(),
            limit=_most(limit),
        )

    def match(self, pattern: str, relation: str | None = None) -> Rows:
        """The pairs that any pattern finds in the whole corpus."""
        return self.trial(pattern, relation).pairs()

    def trial(self, pattern: str, relation: str | None = None, *, sentences: int = 0) -> "Trial":
        """Match once, for pairs, concordance and reliability. `sentences` caps what is read."""
        from trsem.explore.trial import try_pattern

        name = self._relation(relation) or ""
        slot_class = "Content" if name and self._relations[name]["takes_adjectives"] else "Nominal"
        with self._built():
            self.connection.view("patterns")
            return try_pattern(self.connection, pattern, name, slot_class, _most(sentences))

    def schema(self, name: str | None = None) -> Rows:
        """The public views and macros, or one of them."""
        rows = self._query("schema").materialize()
        if name is None:
            return rows
        names = [each for each, *_ in rows.fetchall()]
        if name.lower() not in names:
            raise TrsemError(
                f"{spelling.not_among('view', name, names)} `trsem schema` lists them."
            )
        return rows.filter(
            duckdb.ColumnExpression("name") == duckdb.ConstantExpression(name.lower())
        )

    def lineage(self, name: str | None = None) -> Rows:
        """The models and steps of a build, with their inputs and SQL; or those behind `name`."""
        from trsem.explore.flow import node_rows

        return self.connection.from_arrow(node_rows(self._measure(), name))

    def sql(self, query: str, parameters: object = None) -> Rows:
        """The rows of the last statement. `parameters` fill its `?` or `$name`."""
        return free_sql.run(self.connection, query, parameters)

    def doubtful(
        self, relation: str | None = None, word: str | None = None, limit: int = 100
    ) -> Rows:
        """The undecided pairs nearest to their thresholds, with up to three sentences each."""
        from trsem.review import queue

        return queue.doubtful(self.connection, relation, word, limit)

    def compare(
        self, reference: PathLike, relation: str | None = None, statuses: Sequence[str] = ()
    ) -> Rows:
        """Each accepted pair, as new, contradicted, implied or confirmed in a reference."""
        from trsem.compare.comparison import compare

        with self._built():
            return compare(self.connection, reference, relation, statuses)

    def evaluate(
        self, gold: PathLike, relation: str | None = None, targets: Sequence[str] = ()
    ) -> "Evaluation":
        """The two papers' measures against a table of right pairs."""
        from trsem.evaluation.protocol import evaluate

        with self._built():
            return evaluate(self.connection, gold, relation, targets)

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
        except duckdb.IOException as error:
            raise free_sql.explained(error, self.connection) from error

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

    def _measure(self) -> str:
        from trsem.engine.state import read_settings
        from trsem.options import Options

        return Options.from_json(read_settings(self.connection).get("options", "{}")).reliability

    def _best_pair(self, word: str, related: str, relation: str | None) -> dict[str, str]:
        for pair in self.pair(word, related, relation).to_dicts():
            return {column: pair[column] for column in ("relation", "word", "related")}
        raise TrsemError(
            f"{self.resolve(word)} and {self.resolve(related)} are not a candidate pair"
            f"{f' of {relation}' if relation else ''}. `trsem lookup --candidates` lists a word's."
        )


def _most(limit: int) -> int:
    if limit < 0:
        raise TrsemError(f"A limit is a count, or 0 for all, and cannot be {limit}.")
    return limit or 2**40
