"""Runs a measure's SQL on rows that Python holds."""

import duckdb
import pyarrow as pa

from trsem.assets import statement


def run(
    connection: duckdb.DuckDBPyConnection, name: str, parameters: object = None, **tables: pa.Table
) -> pa.Table:
    for table, rows in tables.items():
        connection.register(table, rows)
    try:
        sql = statement(f"queries/evaluation/{name}")
        return connection.sql(sql, params=parameters).to_arrow_table()
    finally:
        for table in tables:
            connection.unregister(table)
