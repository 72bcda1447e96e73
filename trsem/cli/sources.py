"""`trsem sources`."""

from typing import Annotated

import typer

from trsem.cli.build import Database, Quiet, report


def sources(
    remove: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME", help="Remove a source by path, folder, URL or label. May be repeated."
        ),
    ] = None,
    db: Database = None,
    quiet: Quiet = False,
) -> None:
    """List the files and URLs that the corpus holds, or remove some and rebuild."""
    import trsem

    if remove:
        report(lambda: trsem.remove_sources(remove, db, quiet=quiet), quiet)
        return
    from trsem.engine.publishing import read_only
    from trsem.location import database_path

    with read_only(database_path(db)) as connection:
        connection.table("main.sources").order("source").show(max_rows=10**6)
