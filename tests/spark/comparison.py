"""How two databases differ, table by table."""

import duckdb

from trsem.engine.quoting import identifier, literal

TOLERANCE = 1e-9
# These tell how a file was built, or are made of what only one engine stores.
_OWN = ("build_", "sentence_sources", "evidence_sentences", "stored_revision")
_COLUMNS = """
    select column_name, data_type from duckdb_columns()
    where database_name = ? and schema_name = ? and table_name = ?
        and column_name != 'sentence_hash'
    order by column_index
"""


def rows(db, query):
    with duckdb.connect(db, read_only=True) as connection:
        return connection.sql(query).fetchall()


def differences(first, second, views=("evidence", "reliabilities")):
    """For each table of `first`: its rows, and how many differ in `second`, in either direction."""
    with duckdb.connect() as connection:
        for name, path in (("one", first), ("two", second)):
            connection.execute(f"attach {literal(path)} as {name} (read_only)")
        tables = connection.execute(
            "select table_schema, table_name from information_schema.tables"
            " where table_catalog = 'one' and (table_type = 'BASE TABLE' or table_name in ?)",
            [list(views)],
        ).fetchall()
        return {
            table: _difference(connection, schema, table)
            for schema, table in sorted(tables)
            if not table.startswith(_OWN)
        }


def _difference(connection, schema, table):
    columns = connection.execute(_COLUMNS, ["one", schema, table]).fetchall()
    assert columns == connection.execute(_COLUMNS, ["two", schema, table]).fetchall(), table
    inexact = [identifier(name) for name, kind in columns if kind == "DOUBLE"]
    exact = [identifier(name) for name, kind in columns if kind != "DOUBLE"]
    listed = ", ".join(exact + inexact)
    one, two = (
        f"(select {listed} from {side}.{schema}.{table} order by all)" for side in ("one", "two")
    )
    unequal = [f"a.{name} is distinct from b.{name}" for name in exact] + [
        f"a.{name} is distinct from b.{name}"
        f" and not coalesce(abs(a.{name} - b.{name}) <= {TOLERANCE}, false)"
        for name in inexact
    ]
    [counts] = connection.execute(
        f"select count(*), count(*) filter ({' or '.join(unequal)})"
        f" from {one} as a positional join {two} as b"
    ).fetchall()
    return counts
