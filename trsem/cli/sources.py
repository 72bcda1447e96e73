"""`trsem sources`."""

from typing import Annotated

import typer

from trsem.cli.build import Database, Quiet, report
from trsem.cli.rows import Format, FormatOption, print_rows


def sources(
    remove: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME", help="Remove a source by path, folder, URL or label. May be repeated."
        ),
    ] = None,
    db: Database = None,
    format: FormatOption = Format.TABLE,
    quiet: Quiet = False,
) -> None:
    """List the files and URLs that the corpus holds, or remove some and rebuild."""
    import trsem

    if remove:
        report(lambda: trsem.remove_sources(remove, db, quiet=quiet), quiet)
        return
    from trsem.assets import statement
    from trsem.engine.published import read_only
    from trsem.explore import free_sql
    from trsem.location import database_path

    with read_only(database_path(db)) as connection:
        print_rows(free_sql.run(connection, statement("queries/sources"), None), format)
