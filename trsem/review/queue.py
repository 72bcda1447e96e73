"""What awaits review, and what has had it."""

import duckdb

from trsem.assets import statement
from trsem.errors import TrsemError
from trsem.exports.selection import relation_types
from trsem.pair_lists import clean_word, relation_named
from trsem.turkish import fold


def doubtful(
    connection: duckdb.DuckDBPyConnection,
    relation: str | None = None,
    word: str | None = None,
    limit: int = 100,
) -> duckdb.DuckDBPyRelation:
    """The undecided pairs nearest to their thresholds, with up to three sentences each."""
    types = relation_types(connection)
    if limit < 1:
        raise TrsemError(f"--limit must be at least 1, not {limit}.")
    parameters = {
        "relation": None if relation is None else relation_named(relation, types),
        "word": None if word is None else fold(clean_word(word)),
        "most": min(limit, 2**31),
    }
    return _query(connection, "doubtful", parameters)


def decisions(connection: duckdb.DuckDBPyConnection) -> duckdb.DuckDBPyRelation:
    """Every stored decision, the oldest first."""
    return _query(connection, "decisions", None)


def _query(
    connection: duckdb.DuckDBPyConnection, name: str, parameters: object
) -> duckdb.DuckDBPyRelation:
    try:
        return connection.sql(statement(f"queries/review/{name}"), params=parameters)
    except duckdb.CatalogException as error:
        raise TrsemError("The database is not ready for review. Run `trsem build`.") from error
