"""Which of the lexicon's pairs a reference lacks, holds, implies or contradicts."""

import os
from collections.abc import Sequence
from pathlib import Path

import duckdb

from trsem.assets import statement
from trsem.compare.references import read_reference
from trsem.errors import TrsemError
from trsem.exports.selection import relation_types
from trsem.pair_lists import relation_named

STATUSES = ("new", "contradicted", "implied", "confirmed")


def compare(
    connection: duckdb.DuckDBPyConnection,
    reference: str | os.PathLike[str],
    relation: str | None = None,
    statuses: Sequence[str] = (),
) -> duckdb.DuckDBPyRelation:
    """One row per accepted pair, with its status in the reference."""
    types = relation_types(connection)
    relation = None if relation is None else relation_named(relation, types)
    if unknown := [status for status in statuses if status not in STATUSES]:
        raise TrsemError(f"{unknown[0]!r} is no status. Choose from {', '.join(STATUSES)}.")
    known = read_reference(Path(reference).expanduser(), types, relation)
    connection.register("reference_senses", known.senses)
    connection.register("reference_links", known.links)
    parameters = {
        "relation": relation,
        "statuses": list(statuses or STATUSES),
        "longest_chain": known.longest_chain,
    }
    rows = connection.sql(statement("queries/compare/pairs"), params=parameters).to_arrow_table()
    connection.unregister("reference_senses")
    connection.unregister("reference_links")
    return connection.from_arrow(rows)


def tally(
    connection: duckdb.DuckDBPyConnection, comparison: duckdb.DuckDBPyRelation
) -> duckdb.DuckDBPyRelation:
    """One row per relation, with its pairs of each status."""
    connection.register("comparison", comparison.to_arrow_table())
    return connection.sql(statement("queries/compare/tally"))
