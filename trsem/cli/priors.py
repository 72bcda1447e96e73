"""`trsem priors`."""

import csv
import sys
from pathlib import Path
from typing import Annotated

import typer


def priors(
    databases: Annotated[
        list[Path], typer.Argument(metavar="DB...", help="Lexicons of corpora of several sizes.")
    ],
) -> None:
    """Fit the ranker's prior weights on labelled examples, and print them as priors.csv."""
    from trsem.ranking.priors import fit_priors

    rows = fit_priors(databases)
    writer = csv.writer(sys.stdout, lineterminator="\n")
    writer.writerows([("relation", "round", "feature", "weight", "when_small"), *rows])
