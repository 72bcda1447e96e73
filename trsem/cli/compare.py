"""`trsem compare`."""

from pathlib import Path
from typing import Annotated

import typer

from trsem.cli.build import Database
from trsem.cli.export import Force
from trsem.cli.review import report_sheet
from trsem.cli.rows import Format, FormatOption, note, print_rows

_SHOWN = ("status", "relation", "word", "related", "score", "reference_says")
_SYNSETS = ("word_synsets", "related_synsets")


def compare(
    reference: Annotated[
        Path,
        typer.Argument(
            metavar="REFERENCE", help="A table of pairs, WN-LMF, KeNet's XML or a trsem database."
        ),
    ],
    relation: Annotated[
        str | None, typer.Option("--relation", "-r", metavar="NAME", help="Only this one.")
    ] = None,
    status: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME", help="Only new, contradicted, implied or confirmed. May be repeated."
        ),
    ] = None,
    summary: Annotated[bool, typer.Option("--summary", help="Print only the counts.")] = False,
    output: Annotated[
        Path | None,
        typer.Option(
            "--output", "-o", metavar="FILE", help="Write a sheet for `trsem review --import`."
        ),
    ] = None,
    force: Force = False,
    db: Database = None,
    format: FormatOption = Format.TABLE,
) -> None:
    """List the accepted pairs that a reference lacks, contradicts, implies or confirms."""
    from trsem.compare.comparison import tally
    from trsem.errors import TrsemError
    from trsem.lexicon import Lexicon
    from trsem.review.sheets import write_pairs

    if output and output.exists() and reference.exists() and output.samefile(reference):
        raise TrsemError(f"{output} is the reference itself. Choose another --output.")
    with Lexicon(db) as lexicon:
        rows = lexicon.compare(reference, relation, status or ())
        if output:
            report_sheet(write_pairs(lexicon.connection, rows, output, force), output)
        if summary:
            print_rows(tally(lexicon.connection, rows), format)
        elif not output and not print_rows(rows, format, (*_SHOWN, *_SYNSETS)):
            note("There is no such accepted pair to compare.")
