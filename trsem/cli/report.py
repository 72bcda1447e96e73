"""`trsem report`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from trsem.cli.build import Database
from trsem.cli.export import Force


def report(
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="FILE", help="- is standard output.")
    ] = Path("trsem-report.html"),
    force: Force = False,
    db: Database = None,
) -> None:
    """Write the lexicon as one HTML file to browse offline."""
    from trsem.engine.publishing import read_only
    from trsem.location import database_path
    from trsem.report import write_report

    path = None if output == Path("-") else output.expanduser()
    with read_only(database_path(db)) as connection:
        write_report(connection, path, force=force)
    if path is not None:
        print(f"Wrote the report. Open {path.absolute().as_uri()}", file=sys.stderr)
