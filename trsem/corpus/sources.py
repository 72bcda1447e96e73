"""The stored corpus as the build sees it: plan a change, apply it, and tell whether it changed."""

import duckdb

from trsem.assets import statement
from trsem.corpus.planning import Plan, Request, has_corpus, plan
from trsem.engine.nodes import Context

__all__ = ["STORED_TABLES", "Plan", "Request", "apply", "corpus_fingerprint", "plan"]

STORED_TABLES = {
    "stored_sources": "One row per file, URL or piped text that the corpus holds.",
    "stored_documents": "One row per document, with its file's other columns as metadata.",
    "stored_sentences": "One row per distinct sentence, with its tokens as form ids.",
    "stored_occurrences": "One row per sentence and document in which it occurs.",
    "stored_forms": "One row per form as written, counted over distinct sentences.",
    "stored_revision": "One row: a hash of every change that the corpus has been through.",
}


def apply(context: Context, plan: Plan) -> None:
    """Make all of the planned change in the working copy, or none of it."""
    from trsem.corpus.ingest import ingest

    if not plan.is_empty:
        ingest(context, plan)


def corpus_fingerprint(connection: duckdb.DuckDBPyConnection) -> str:
    """Text that changes exactly when the stored corpus does; empty when there is none."""
    if not has_corpus(connection):
        return ""
    [(revision,)] = connection.execute(statement("statements/corpus_revision")).fetchall()
    return str(revision)
