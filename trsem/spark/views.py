"""How DuckDB sees the tables that stay in the work folder."""

import glob
from collections.abc import Iterable
from pathlib import Path

import duckdb

from trsem.engine.quoting import identifier, literal

Columns = Iterable[tuple[str, object]]

_IS_BUILDING = "trsem_is_building"


def scan(folder: Path) -> str:
    """What DuckDB reads a folder by."""
    files = Path(glob.escape(str(folder)), "*.parquet")
    return f"read_parquet({literal(files)}, hive_partitioning = false)"


def outline(columns: Columns) -> str:
    """A query that others can be planned over, and that fails if the driver runs it."""
    nulls = ", ".join(f"cast(null as {kind}) as {identifier(name)}" for name, kind in columns)
    return f"select {nulls} where error('Only Spark reads this table during a build.')"


def once_copied(folder: Path, columns: Columns) -> str:
    """A query of a folder that is not there yet. DuckDB makes no view over missing files."""
    return (
        f"from query(case when getvariable('{_IS_BUILDING}') then {literal(outline(columns))}"
        f" else {literal(f'from {scan(folder)}')} end)"
    )


def use_outlines(connection: duckdb.DuckDBPyConnection) -> None:
    connection.execute(f"set variable {_IS_BUILDING} = true")
