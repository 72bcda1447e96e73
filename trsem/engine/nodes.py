"""What Python contributes to the graph, beside the SQL models."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Protocol

import duckdb
import pyarrow as pa

Advance = Callable[[float], None]
Transform = Callable[[pa.RecordBatch], pa.RecordBatch]
Map = Callable[[Callable[[pa.Array], Any], Iterable[pa.Array]], Iterator[Any]]


class Context(Protocol):
    """What a step may use while it runs."""

    connection: duckdb.DuckDBPyConnection
    threads: int
    memory_bytes: int
    scratch: Path

    @property
    def cluster_map(self) -> Map | None:
        """`map` on a cluster's executors, for a picklable function. None on one machine."""

    def read(self, table: str) -> pa.Table:
        """A whole table of the graph, by its plain name."""

    def batches(self, table: str, columns: list[str]) -> pa.RecordBatchReader:
        """Some columns of a table or stream, in bounded memory."""

    def sample(self, table: str, columns: list[str]) -> pa.RecordBatchReader:
        """As `batches`, but of a cluster's corpus only as many sentences as one machine takes."""

    def write(self, table: str, rows: pa.Table | pa.RecordBatchReader) -> None:
        """Create or replace one of the step's outputs."""

    def progress(self, title: str, total: float | None) -> AbstractContextManager[Advance]:
        """A progress bar."""

    def warn(self, message: str) -> None:
        """Tell the user of something that does not stop the build."""


def earlier(context: Context, table: str) -> pa.Table | None:
    """One of the running step's own outputs, as the last build left it."""
    try:
        return context.read(table)
    except duckdb.CatalogException:
        return None


@dataclass(frozen=True)
class Step:
    """Python that writes tables. It is stale when its settings or its inputs change.

    `outputs` maps each table to what one of its rows is. A step with `is_fresh` decides for
    itself whether changed inputs matter: while that returns true, it keeps its tables and the
    fingerprint that its children see. A scratch step runs whenever a reader does, and its tables
    are never published.
    """

    name: str
    stage: str
    outputs: Mapping[str, str]
    run: Callable[[Context], None]
    inputs: tuple[str, ...] = ()
    settings: Mapping[str, object] = field(default_factory=dict)
    is_fresh: Callable[[Context], bool] | None = None
    is_scratch: bool = False


@dataclass(frozen=True)
class Stream:
    """A corpus-sized table that is never stored: a function of each batch of `source`.

    `prepare` is given the columns that the reader uses, and returns a picklable function whose
    calls share no state. A model reads a stream at most once.
    """

    name: str
    source: str
    source_columns: tuple[str, ...]
    schema: pa.Schema
    prepare: Callable[[Context, list[str]], Transform]
    inputs: tuple[str, ...] = ()
    settings: Mapping[str, object] = field(default_factory=dict)
