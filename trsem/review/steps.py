"""How the stored decisions enter the graph."""

import duckdb

from trsem.assets import statement
from trsem.engine.nodes import Context, Step

ROWS = "decision_rows"
# What the ranker learns from. A review leaves it, and so the ranker, to the next build.
TRAINING = "decided_pairs"


def nodes(fingerprint: str = "") -> list[Step]:
    outputs = {ROWS: "One row per stored decision: the copy that the models read."}
    return [Step(ROWS, "corpus", outputs, _copy, settings={"decisions": fingerprint})]


def fingerprint(connection: duckdb.DuckDBPyConnection | None) -> str:
    if connection is None:
        return ""
    try:
        [(digest,)] = connection.execute(statement("statements/review/fingerprint")).fetchall()
    except duckdb.CatalogException:
        return ""
    return digest


def _copy(context: Context) -> None:
    context.connection.execute(statement("statements/review/create_decisions"))
    context.write(ROWS, context.connection.table("work.stored_decisions").to_arrow_table())
