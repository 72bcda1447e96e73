"""Runs models in DuckDB, and gives Python steps their tables."""

from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from pathlib import Path

import duckdb
import pyarrow as pa

from trsem.engine.database import SCHEMAS, Machine, setting
from trsem.engine.graph import Graph, kind
from trsem.engine.lineage import Reference, replace_tables
from trsem.engine.models import STORED_SQL, BuildFault, Kind, Model
from trsem.engine.nodes import Advance, Context, Map, Stream
from trsem.engine.progress import Reporter
from trsem.engine.quoting import identifier, literal
from trsem.engine.streams import ArrowSource, transformed

# Half a row group, so that no batch is a small remainder.
_BATCH_ROWS = 61_440
_TRANSFORM_THREADS = 4
_RESTING_MEMORY_BYTES = 256 * 2**20
_OBJECTS = {
    Kind.TABLE: "table",
    Kind.SCRATCH: "table",
    Kind.VIEW: "view",
    Kind.PUBLIC_VIEW: "view",
    Kind.MACRO: "macro",
}


class DuckDBExecutor:
    """Both the `Executor` and the `Context` of a build on one machine.

    `catalog` is the name that DuckDB will give the published file.
    """

    def __init__(
        self,
        connection: duckdb.DuckDBPyConnection,
        graph: Graph,
        machine: Machine,
        scratch: Path,
        reporter: Reporter,
        catalog: str = "",
    ) -> None:
        self.connection = connection
        self.threads = machine.threads
        self.memory_bytes = machine.memory_bytes
        self.scratch = scratch
        self._graph = graph
        self._reporter = reporter
        self._catalog = catalog

    @property
    def cluster_map(self) -> Map | None:
        return None

    def context(self) -> Context:
        self._release_memory()
        return self

    def create(self, model: Model) -> None:
        sql = replace_tables(model.sql, model.lineage, lambda found: self._source(model, found))
        with self._streams_of(model):
            if model.kind is Kind.AUDIT:
                self._audit(model, sql)
            else:
                target = f"{_OBJECTS[model.kind]} {qualified(model.kind, model.name)}"
                self.connection.execute(f"create {target} {model.signature or 'as'}\n{sql}")

    def drop(self, kind: Kind, names: Iterable[str]) -> None:
        if kind is not Kind.AUDIT:
            for name in names:
                self.connection.execute(f"drop {_OBJECTS[kind]} if exists {qualified(kind, name)}")

    def describe(self, kind: Kind, name: str, description: str) -> None:
        target = f"{_OBJECTS[kind]} {qualified(kind, name)}"
        self.connection.execute(f"comment on {target} is {literal(description)}")

    def read(self, table: str) -> pa.Table:
        stream = self._stream(table)
        if stream:
            return self.batches(table, stream.schema.names).read_all()
        return self.connection.sql(f"from {self._table(table)}").to_arrow_table()

    def batches(self, table: str, columns: list[str]) -> pa.RecordBatchReader:
        stream = self._stream(table)
        if stream:
            return pa.RecordBatchReader.from_stream(self._arrow_source(stream, columns))
        return self._batches_of(self._table(table), columns)

    def sample(self, table: str, columns: list[str]) -> pa.RecordBatchReader:
        return self.batches(table, columns)

    def _batches_of(self, source: str, columns: list[str]) -> pa.RecordBatchReader:
        # A cursor of its own leaves the connection free while the batches are read.
        cursor = self.connection.cursor()
        query = f"select {', '.join(map(identifier, columns))} from {source}"
        reader = cursor.sql(query).to_arrow_reader(_BATCH_ROWS)

        def closing_cursor() -> Iterator[pa.RecordBatch]:
            with cursor:
                yield from reader

        return pa.RecordBatchReader.from_batches(reader.schema, closing_cursor())

    def write(self, table: str, rows: pa.Table | pa.RecordBatchReader) -> None:
        is_table = isinstance(rows, pa.Table)
        self.connection.register(
            "written_rows", rows if is_table else ArrowSource(rows.schema, lambda: iter(rows))
        )
        target = self._table(table)
        self.connection.execute(f"create or replace table {target} as from temp.written_rows")
        self.connection.unregister("written_rows")

    def progress(self, title: str, total: float | None) -> AbstractContextManager[Advance]:
        return self._reporter.progress(title, total)

    def warn(self, message: str) -> None:
        self._reporter.warn(message)

    def _stream(self, name: str) -> Stream | None:
        node = self._graph.producers.get(name)
        return node if isinstance(node, Stream) else None

    def _table(self, name: str) -> str:
        node = self._graph.producers.get(name)
        place = kind(node) if node else Kind.TABLE
        return qualified(place, name) if place else f"temp.{identifier(name)}"

    def _source(self, model: Model, reference: Reference) -> str:
        table = self._table(reference.table)
        is_stored = model.kind in STORED_SQL
        if not (is_stored and self._catalog == "work" and table.startswith("work.")):
            return table
        # Opened directly, work.duckdb is the catalog `work`, and `work.x` is ambiguous there.
        # Attached under another name it is not, so the view has to choose when it is read.
        choice = (
            f"case when lower(current_database()) = 'work' then {literal(f'from work.{table}')}"
            f" else {literal(f'from {table}')} end"
        )
        alias = "" if reference.has_alias else f" as {identifier(reference.table)}"
        return f"(from query({choice})){alias}"

    @contextmanager
    def _streams_of(self, model: Model) -> Iterator[None]:
        references = model.lineage.references
        names = dict.fromkeys(reference.table for reference in references)
        streams = [stream for name in names if (stream := self._stream(name))]
        with ExitStack() as stack:
            for stream in streams:
                source = self._arrow_source(stream, used_columns(model, stream))
                self.connection.register(stream.name, source)
                stack.callback(self._unregister, stream.name)
            if model.kind in (Kind.TABLE, Kind.SCRATCH):
                # DuckDB takes a stream for one row and misjudges keys of several columns, and one
                # wrong guess costs hours. So joins run as written: the left flows past the right.
                optimizers = "join_order,build_side_probe_side"
                stack.enter_context(setting(self.connection, "disabled_optimizers", optimizers))
            yield

    def _unregister(self, name: str) -> None:
        with suppress(duckdb.Error):
            self.connection.unregister(name)

    def _arrow_source(self, stream: Stream, columns: list[str]) -> ArrowSource:
        schema = pa.schema([stream.schema.field(name) for name in columns])
        transform = stream.prepare(self, columns)
        threads = min(self.threads, _TRANSFORM_THREADS)

        def start() -> Iterator[pa.RecordBatch]:
            batches = self.batches(stream.source, list(stream.source_columns))
            yield from transformed(batches, transform, schema, threads)

        return ArrowSource(schema, start)

    def _audit(self, model: Model, sql: str) -> None:
        rows = self.connection.execute(f"select * from ({sql}\n) limit 1").fetchall()
        if rows:
            raise BuildFault(
                f"Audit {model.name} failed on the row {rows[0]}, so nothing was published."
                f" {model.description}"
            )

    def _release_memory(self) -> None:
        """DuckDB keeps its cache until it is told to shrink, and a step needs memory too."""
        with suppress(duckdb.OutOfMemoryException):
            resting = min(_RESTING_MEMORY_BYTES, self.memory_bytes)
            self.connection.execute(f"set memory_limit = '{resting}B'")
        self.connection.execute(f"set memory_limit = '{self.memory_bytes}B'")


def used_columns(model: Model, stream: Stream) -> list[str]:
    references = model.lineage.references
    whole = any(ref.reads_every_column for ref in references if ref.table == stream.name)
    everything = stream.schema.names
    return [name for name in everything if whole or name in model.lineage.names] or everything[:1]


def qualified(kind: Kind, name: str) -> str:
    return f"{SCHEMAS[kind]}.{identifier(name)}"
