"""`trsem eval`."""

import json
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from trsem.cli.build import Database
from trsem.cli.export import read_words
from trsem.cli.rows import Format, FormatOption, note, print_rows
from trsem.errors import TrsemError


class Table(StrEnum):
    PRECISION = "precision"
    INFORMATION_GAIN = "information_gain"
    CLASSIFICATION = "classification"


_TITLES = {
    Table.PRECISION: "Precision of each ranking, averaged over targets",
    Table.INFORMATION_GAIN: "Synonyms: information gain of each feature, in bits",
    Table.CLASSIFICATION: "Synonyms: classifiers on the paper's candidates, folds split by target",
}
_TOO_FEW = "Too few of the paper's candidates are gold synonyms to train a classifier."


def evaluate(
    gold: Annotated[Path, typer.Argument(metavar="GOLD", help="A table of right pairs.")],
    relation: Annotated[
        str | None, typer.Option("--relation", "-r", metavar="NAME", help="Only this one.")
    ] = None,
    targets: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="The words to test, one a line. Default: all of GOLD's."),
    ] = None,
    table: Annotated[
        Table | None, typer.Option(help="Print only this one. For csv, the default is the first.")
    ] = None,
    db: Database = None,
    format: FormatOption = Format.TABLE,
) -> None:
    """Score the lexicon against gold pairs, by the two papers' measures."""
    from trsem.lexicon import Lexicon

    table = table or (Table.PRECISION if format is Format.CSV else None)
    with Lexicon(db) as lexicon:
        result = lexicon.evaluate(gold, relation, read_words(targets) if targets else ())
        counts = ", ".join(f"{count:,} for {name}" for name, count in result.targets.items())
        note(f"Targets: {counts}. Seeds, labelled examples and decided pairs are left out.")
        tables = {name: rows for name in Table if (rows := getattr(result, name)) is not None}
        if table and table not in tables:
            raise TrsemError(_TOO_FEW)
        if table:
            print_rows(tables[table], format)
        elif format is Format.JSON:
            records = {name: list(rows.to_dicts()) for name, rows in tables.items()}
            print(json.dumps(records, ensure_ascii=False, indent=2))
        else:
            for name, rows in tables.items():
                print(f"\n{_TITLES[name]}")
                print_rows(rows, format)
        if "synonymy" in result.targets and Table.CLASSIFICATION not in tables:
            note(_TOO_FEW)
