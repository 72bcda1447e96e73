"""Opens a published database. Light to import, since every command starts here."""

from contextlib import ExitStack
from pathlib import Path

import duckdb

from trsem.assets import statement
from trsem.engine.quoting import literal
from trsem.errors import TrsemError

FORMAT_VERSION = 1
_LOCK_SIGNS = ("set lock", "already attached", "another process")


def read_only(path: Path) -> duckdb.DuckDBPyConnection:
    """A trsem database, attached afresh, since DuckDB's cache may hold the file it replaced."""
    if not path.is_file():
        raise TrsemError(f"There is no database {path}. Run `trsem build`, or name one with --db.")
    with ExitStack() as on_failure:
        connection = on_failure.enter_context(duckdb.connect())
        attach(connection, path, "read_only")
        check_format(connection, path)
        on_failure.pop_all()
    return connection


def attach(connection: duckdb.DuckDBPyConnection, path: Path, mode: str) -> None:
    try:
        connection.execute(
            f"attach {literal(path.resolve())} as trsem_published (type duckdb, {mode})"
        )
    except duckdb.Error as error:
        reason = str(error).splitlines()[0]
        if any(sign in reason for sign in _LOCK_SIGNS):
            raise TrsemError(
                f"{path} is open for writing in another program or connection."
                " Close it, or open it read-only, and try again."
            ) from error
        raise TrsemError(
            f"{path} cannot be opened as a trsem database. Name another file with --db. ({reason})"
        ) from error
    connection.execute("use trsem_published")


def check_format(connection: duckdb.DuckDBPyConnection, path: Path) -> None:
    """Refuse a current database that trsem did not make, or that a newer trsem did."""
    try:
        [(version,)] = connection.execute(statement("statements/engine/format_version")).fetchall()
    except (duckdb.CatalogException, duckdb.BinderException, ValueError):
        version = ""
    if not version.isdecimal():
        raise TrsemError(f"{path} is not a trsem database. Name another file with --db.")
    if int(version) > FORMAT_VERSION:
        raise TrsemError(f"{path} was made by a newer trsem (format {version}). Upgrade trsem.")
