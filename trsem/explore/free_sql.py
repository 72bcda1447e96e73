"""Runs a user's own SQL, which may read anything and write nothing but temporary objects."""

import duckdb

from trsem.errors import TrsemError

# A read-only attachment stops every other write.
_WRITES_FILES = ("ATTACH", "COPY", "COPY_DATABASE", "DETACH", "EXPORT")
_READ_ONLY = "SQL is read-only here. To save rows, use --format csv or `trsem export`."


def run(
    connection: duckdb.DuckDBPyConnection, query: str, parameters: object
) -> duckdb.DuckDBPyRelation:
    try:
        statements = connection.extract_statements(query)
        if any(each.type.name in _WRITES_FILES for each in statements):
            raise TrsemError(_READ_ONLY)
        rows = connection.sql(query, params=parameters) if statements else None
    except duckdb.Error as error:
        raise explained(error, connection) from error
    if rows is None:
        raise TrsemError("The SQL gives no rows. End it with a query, such as `from hyponyms`.")
    return rows


def explained(error: duckdb.Error, connection: duckdb.DuckDBPyConnection) -> TrsemError:
    """DuckDB's message, without its copy of the query."""
    from trsem.spark.folder import explain_if_gone

    if gone := explain_if_gone(error, connection):
        return gone
    message = " ".join(str(error).partition("\n\nLINE ")[0].split())
    if "read-only mode" in message:
        return TrsemError(_READ_ONLY)
    if isinstance(error, duckdb.CatalogException | duckdb.BinderException):
        message += " (`trsem schema` describes the views.)"
    return TrsemError(message)
