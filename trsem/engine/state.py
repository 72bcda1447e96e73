"""What has been built, kept in the database beside the tables that it describes."""

from dataclasses import astuple, dataclass

import duckdb

from trsem.assets import statement


@dataclass(frozen=True)
class Record:
    """One row of `work.build_nodes`. An empty `fingerprint` marks tables that are out of date."""

    node: str
    kind: str
    outputs: list[str]
    definition: str
    fingerprint: str
    version: str
    stage: str
    seconds: float


def create_tables(connection: duckdb.DuckDBPyConnection) -> None:
    connection.execute(statement("statements/engine/create_tables"))


def read_records(connection: duckdb.DuckDBPyConnection) -> dict[str, Record]:
    return {row[0]: Record(*row) for row in connection.table("work.build_nodes").fetchall()}


def write_record(connection: duckdb.DuckDBPyConnection, record: Record) -> None:
    connection.execute(statement("statements/engine/write_node"), astuple(record))


def forget(connection: duckdb.DuckDBPyConnection, node: str) -> None:
    connection.execute(statement("statements/engine/forget_node"), [node])


def read_settings(connection: duckdb.DuckDBPyConnection) -> dict[str, str]:
    return dict(connection.table("work.build_settings").fetchall())


def write_setting(connection: duckdb.DuckDBPyConnection, name: str, value: str) -> None:
    connection.execute(statement("statements/engine/write_setting"), [name, value])


def existing_objects(connection: duckdb.DuckDBPyConnection) -> dict[tuple[str, str], str | None]:
    """The comment on each table, view and macro, by its schema and name."""
    rows = connection.execute(statement("statements/engine/list_objects")).fetchall()
    return {(schema, name): comment for schema, name, comment in rows}
