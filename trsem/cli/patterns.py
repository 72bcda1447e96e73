"""`trsem patterns`."""

from typing import Annotated

import typer

from trsem.cli.build import Database
from trsem.cli.reading import OptionalLimit, Relation, opened
from trsem.cli.rows import Format, FormatOption, note, print_rows

_PREVIEW_ROWS = 15


def patterns(
    relation: Relation = None,
    discovered: Annotated[
        bool,
        typer.Option("--discovered", help="List all that the seeds produced, in use or not."),
    ] = False,
    measure: Annotated[
        str | None,
        typer.Option(
            metavar="dice|dice_idf|pmi|pmi_idf",
            help="Rank the discovered by this. Default: as the build did.",
        ),
    ] = None,
    limit: OptionalLimit = None,
    db: Database = None,
    format: FormatOption = Format.TABLE,
) -> None:
    """List each relation's most reliable patterns, with their counts and examples."""
    if limit is None:
        limit = _PREVIEW_ROWS if format is Format.TABLE else 0
    with opened(db) as lexicon:
        if discovered or measure:
            rows = lexicon.discovered_patterns(relation, measure=measure, limit=limit)
            counts = ["corpus_frequency", "dice", "dice_idf", "pmi", "pmi_idf"]
        else:
            rows = lexicon.patterns(relation, limit=limit)
            counts = ["origin", "reliability", "pairs"]
        if not print_rows(rows, format, ["relation", "pattern", *counts, "examples"]):
            note("There is no such pattern.")
