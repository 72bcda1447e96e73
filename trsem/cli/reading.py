"""What the commands that read a lexicon share."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from trsem.cli.rows import note
from trsem.turkish import tr_lower

if TYPE_CHECKING:
    from duckdb import DuckDBPyRelation

    from trsem.lexicon import Lexicon

Word = Annotated[
    str, typer.Argument(metavar="WORD", help="In any case or form. Quote a term of several words.")
]
Relation = Annotated[
    str | None, typer.Option("--relation", "-r", metavar="NAME", help="Only this relation.")
]
Limit = Annotated[
    int, typer.Option("--limit", "-n", min=0, max=10**9, metavar="N", help="How many; 0 is all.")
]
OptionalLimit = Annotated[
    int | None,
    typer.Option(
        "--limit",
        "-n",
        min=0,
        max=10**9,
        metavar="N",
        help="How many; 0 is all, as in CSV and JSON.",
    ),
]


@contextmanager
def opened(db: Path | None) -> Iterator["Lexicon"]:
    """Rows are computed as they are printed, so a query can fail anywhere in the block."""
    import duckdb

    from trsem.explore.free_sql import explained
    from trsem.lexicon import Lexicon

    with Lexicon(db) as lexicon:
        try:
            yield lexicon
        except duckdb.Error as error:
            raise explained(error, lexicon.connection) from error
        except RuntimeError as error:
            # This is how DuckDB reports Ctrl-C during a query.
            if str(error) == "Query interrupted":
                raise KeyboardInterrupt from error
            raise


def limited(rows: "DuckDBPyRelation", limit: int) -> "DuckDBPyRelation":
    return rows.limit(limit) if limit else rows


def meant(lexicon: "Lexicon", typed: str) -> str:
    """Resolve a word, and say so if more than its case changed."""
    word = lexicon.resolve(typed)
    if tr_lower(word) != tr_lower(typed):
        note(f"Reading {typed} as {word}.")
    return word
