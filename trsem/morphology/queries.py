"""Runs the statements in sql/statements/morphology over tables held in memory."""

import duckdb
import pyarrow as pa

from trsem.assets import statement

# Batches of this many rows leave little to combine afterwards.
_WHOLE_RESULT_ROWS = 2_000_000


def query(connection: duckdb.DuckDBPyConnection, name: str, **tables: pa.Table) -> pa.Table:
    with connection.cursor() as cursor:
        for table, rows in tables.items():
            cursor.register(table, rows)
        result = cursor.sql(statement(f"statements/morphology/{name}"))
        return result.to_arrow_table(_WHOLE_RESULT_ROWS).combine_chunks()
