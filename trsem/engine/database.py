"""Opens DuckDB for a build, and names the places where things are kept in it."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import duckdb

from trsem.engine.models import Kind
from trsem.engine.quoting import literal

SCRATCH = "trsem_scratch.scratch"
SCHEMAS = {
    Kind.TABLE: "work",
    Kind.VIEW: "work",
    Kind.SCRATCH: SCRATCH,
    Kind.PUBLIC_VIEW: "main",
    Kind.MACRO: "main",
}
# The oldest format with arrays, so that DuckDB 1.x opens the file.
STORAGE_VERSION = "v1.0.0"
_MEMORY_FOR_A_THREAD = 128 * 2**20


@dataclass(frozen=True)
class Machine:
    """What a build may use. `memory_bytes` is DuckDB's share; Python steps come on top."""

    threads: int
    memory_bytes: int


def connect(path: Path, scratch: Path, machine: Machine) -> duckdb.DuckDBPyConnection:
    """A working copy, with a scratch database whose tables spill into the folder `scratch`."""
    connection = duckdb.connect(
        path,
        config={
            "storage_compatibility_version": STORAGE_VERSION,
            "threads": max(1, min(machine.threads, machine.memory_bytes // _MEMORY_FOR_A_THREAD)),
            "memory_limit": f"{machine.memory_bytes}B",
            "temp_directory": str(scratch / "spill"),
        },
    )
    connection.execute("set enable_progress_bar = false")
    connection.execute(f"attach ':memory:' as trsem_scratch; create schema {SCRATCH}")
    connection.execute("create schema if not exists work")
    # Steps' statements name tables as models do, and an analyst's table must not shadow ours.
    connection.execute(f"set search_path = 'work,{SCRATCH},main'")
    return connection


@contextmanager
def setting(connection: duckdb.DuckDBPyConnection, name: str, value: str) -> Iterator[None]:
    connection.execute(f"set {name} = {literal(value)}")
    try:
        yield
    finally:
        # A failed transaction refuses this too, and its own error is the one to report.
        with suppress(duckdb.Error):
            connection.execute(f"reset {name}")


@contextmanager
def transaction(connection: duckdb.DuckDBPyConnection) -> Iterator[None]:
    connection.begin()
    try:
        yield
    except BaseException:
        with suppress(duckdb.Error):
            connection.rollback()
        raise
    connection.commit()
