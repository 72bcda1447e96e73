"""`trsem sql`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from trsem.cli.build import Database
from trsem.cli.reading import opened
from trsem.cli.rows import Format, FormatOption, print_rows
from trsem.errors import TrsemError


def sql(
    query: Annotated[
        str,
        typer.Argument(
            metavar="[QUERY]", help="SQL, a file ending in .sql, or - for standard input."
        ),
    ] = "-",
    db: Database = None,
    format: FormatOption = Format.TABLE,
) -> None:
    """Run SQL on the database, read-only, and print the last statement's rows."""
    with opened(db) as lexicon:
        print_rows(lexicon.sql(_text(query)), format)


def _text(query: str) -> str:
    if query != "-" and not query.lower().endswith(".sql"):
        return query
    if query == "-" and sys.stdin.isatty():
        raise TrsemError("Give a query or a .sql file, or pipe SQL in.")
    from trsem import decoding, streams

    path = Path(query).expanduser()
    with streams.naming(path), streams.open_bytes(path) as stream:
        return decoding.as_utf8(stream).read().decode()
