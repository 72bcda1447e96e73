"""Runs the corpus-sized models on Spark, and leaves the others to DuckDB."""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from itertools import islice
from typing import TYPE_CHECKING, Any

import pyarrow as pa

from trsem.assets import statement
from trsem.corpus.sources import corpus_fingerprint
from trsem.engine.duckdb_executor import DuckDBExecutor, qualified, used_columns
from trsem.engine.lineage import replace_tables
from trsem.engine.models import Kind, Model
from trsem.engine.nodes import Map, Stream
from trsem.engine.quoting import identifier, literal
from trsem.engine.staleness import Staleness
from trsem.engine.streams import conformed
from trsem.spark import tables, views
from trsem.spark.folder import CORPUS_TABLES, WorkFolder
from trsem.spark.hadoop import Place, fetched, remove, send
from trsem.spark.placement import is_corpus_sized, runs_on_spark
from trsem.spark.session import Cluster, plain_failures

if TYPE_CHECKING:
    from pyspark.sql import DataFrame, SparkSession

SAMPLE_TOKENS = 500_000_000
_SAMPLE_SEED = 1
_SAMPLE_STEPS = 2**30
_CHARACTERS_PER_TOKEN = 6
# Results come back a job at a time, and Spark limits their size in all.
_BATCHES_PER_JOB = 128


class SparkExecutor(DuckDBExecutor):
    """Corpus-sized tables stay as Parquet, and DuckDB knows only their columns.

    Files are named by their node's fingerprint, so a resumed build finds those it has finished.
    """

    def __init__(self, cluster: Cluster, folder: WorkFolder, *arguments: Any) -> None:
        super().__init__(*arguments)
        self._cluster = cluster
        self._folder = folder
        views.use_outlines(self.connection)

    @property
    def cluster_map(self) -> Map:
        return self._map

    def _map(
        self, function: Callable[[pa.Array], Any], batches: Iterable[pa.Array]
    ) -> Iterator[Any]:
        batches = iter(batches)
        while some := list(islice(batches, _BATCHES_PER_JOB)):
            with plain_failures("a step's batches"):
                context = self._cluster.session.sparkContext
                results = context.parallelize(some, len(some)).map(function).collect()
            yield from results

    def create(self, model: Model) -> None:
        if not runs_on_spark(self._graph, model):
            super().create(model)
            return
        versions = Staleness(self.connection, self._graph).versions
        result = self._place(model.name, versions)
        target, columns = qualified(model.kind, model.name), self._columns(model)
        with plain_failures(model.name):
            tables.write(result, lambda: self._query(model, versions))
            if model.is_corpus_sized:
                self.connection.execute(f"create view {target} as {views.outline(columns)}")
                return
            copy = fetched(result, self.scratch)
        # The types are those that DuckDB would give, so that the file is the same either way.
        typed = (
            f"cast({identifier(name)} as {kind}) as {identifier(name)}" for name, kind in columns
        )
        rows = f"select {', '.join(typed)} from {views.scan(copy)}"
        self.connection.execute(f"create table {target} as {rows}")
        if copy != result:
            remove(copy)

    def drop(self, kind: Kind, names: Iterable[str]) -> None:
        for name in names:
            if is_corpus_sized(self._graph, name):
                self.connection.execute(f"drop view if exists {qualified(kind, name)}")
            else:
                super().drop(kind, [name])

    def describe(self, kind: Kind, name: str, description: str) -> None:
        super().describe(Kind.VIEW if name in CORPUS_TABLES else kind, name, description)

    def sample(self, table: str, columns: list[str]) -> pa.RecordBatchReader:
        kept = _SAMPLE_STEPS * SAMPLE_TOKENS // max(self._tokens, SAMPLE_TOKENS)
        place = self._folder.scratch / "-".join([table, *columns, str(kept), self._corpus.name])
        # Unlike a random draw, a hash does not depend on how the rows are split into tasks.
        chosen = f"pmod(xxhash64(sentence_id, {_SAMPLE_SEED}), {_SAMPLE_STEPS}) < {kept}"
        with plain_failures("sampling"):
            rows = tables.read(self._session, self._corpus / table)
            tables.write(place, lambda: rows.where(chosen).orderBy("sentence_id").select(columns))
            return self._batches_of(views.scan(fetched(place, self.scratch)), columns)

    @property
    def _corpus(self) -> Place:
        return self._folder.corpus(corpus_fingerprint(self.connection))

    @property
    def _tokens(self) -> int:
        [(tokens,)] = self.connection.execute(statement("statements/spark/count_tokens")).fetchall()
        return int(tokens or 0)

    @cached_property
    def _session(self) -> "SparkSession":
        self._folder.require(self._folder.needed_by(self.connection))
        self._cluster.fit_shuffles(self._tokens * _CHARACTERS_PER_TOKEN)
        return self._cluster.session

    def _place(self, table: str, versions: dict[str, str]) -> Place:
        if table in CORPUS_TABLES:
            return self._corpus / table
        return self._folder.scratch / f"{table}-{versions[self._graph.producers[table].name]}"

    def _query(self, model: Model, versions: dict[str, str]) -> "DataFrame":
        self._session.sparkContext.setJobDescription(model.name)
        names = dict.fromkeys(reference.table for reference in model.lineage.references)
        inputs = {name: self._input(model, name, versions) for name in names}
        parts = self._folder.scratch / f"{self._place(model.name, versions).name}.parts"
        return tables.query(self._session, model.sql, inputs, parts)

    def _input(self, model: Model, table: str, versions: dict[str, str]) -> "DataFrame":
        if stream := self._stream(table):
            return self._streamed(stream, used_columns(model, stream))
        place = self._place(table, versions)
        if not is_corpus_sized(self._graph, table) and not (place / tables.FINISHED).exists():
            file = self.scratch / "rows.parquet"
            self.connection.execute(f"copy (from {self._table(table)}) to {literal(file)}")
            place.mkdir(parents=True, exist_ok=True)
            send(file, place / file.name)
            (place / tables.FINISHED).write_bytes(b"")
        return tables.read(self._session, place)

    def _streamed(self, stream: Stream, columns: list[str]) -> "DataFrame":
        from pyspark.sql.pandas.types import from_arrow_schema

        schema = pa.schema([stream.schema.field(name) for name in columns])
        transform = self._session.sparkContext.broadcast(stream.prepare(self, columns))

        def apply(batches: Iterable[pa.RecordBatch]) -> Iterator[pa.RecordBatch]:
            for batch in batches:
                yield conformed(transform.value(batch), schema)

        source = tables.read(self._session, self._corpus / stream.source)
        return source.select(*stream.source_columns).mapInArrow(apply, from_arrow_schema(schema))

    def _columns(self, model: Model) -> list[tuple[str, str]]:
        """Their names, and the types that DuckDB would give them."""
        streams = {s.name: s for r in model.lineage.references if (s := self._stream(r.table))}
        for name, stream in streams.items():
            self.connection.register(name, stream.schema.empty_table())
        sql = replace_tables(model.sql, model.lineage, lambda found: self._table(found.table))
        described = self.connection.execute(f"describe {sql}").fetchall()
        for name in streams:
            self.connection.unregister(name)
        return [(name, kind) for name, kind, *_ in described]
