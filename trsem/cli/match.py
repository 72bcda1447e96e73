"""`trsem match`."""

from typing import TYPE_CHECKING, Annotated

import typer

from trsem.cli.build import Database
from trsem.cli.marking import marked
from trsem.cli.reading import OptionalLimit, limited, opened
from trsem.cli.rows import Format, FormatOption, note, print_rows
from trsem.errors import TrsemError
from trsem.terminal import printable

if TYPE_CHECKING:
    from trsem.explore.trial import Trial

# About as many as are matched in a second.
_PREVIEW_SENTENCES = 100_000
_PREVIEW_ROWS = 30


def match(
    pattern: Annotated[
        str, typer.Argument(metavar="PATTERN", help="Such as 'X ve benzeri Y+Pl'. Quote it.")
    ],
    relation: Annotated[
        str | None,
        typer.Option("--relation", "-r", metavar="NAME", help="Match as this relation's pattern."),
    ] = None,
    concordance: Annotated[
        bool, typer.Option("--concordance", "-c", help="Print each match in its sentence.")
    ] = False,
    reliability: Annotated[
        bool, typer.Option("--reliability", help="Print only how it fares against the seeds.")
    ] = False,
    sentences: Annotated[
        int | None,
        typer.Option(
            min=0,
            metavar="N",
            help=f"At most N; 0 is all. Default: {_PREVIEW_SENTENCES:,} for a table, else all.",
        ),
    ] = None,
    limit: OptionalLimit = None,
    db: Database = None,
    format: FormatOption = Format.TABLE,
) -> None:
    """Try a pattern on the corpus, and show its pairs and its reliability."""
    if concordance and reliability:
        raise TrsemError("Choose one of --concordance and --reliability.")
    is_table = format is Format.TABLE
    if sentences is None:
        sentences = _PREVIEW_SENTENCES if is_table else 0
    if limit is None:
        limit = _PREVIEW_ROWS if is_table else 0
    with opened(db) as lexicon:
        trial = lexicon.trial(pattern, relation, sentences=sentences)
        if reliability:
            print_rows(trial.reliability(), format)
        elif not concordance:
            pairs = trial.pairs()
            print_rows(limited(pairs, limit), format, pairs.columns)
        elif not is_table:
            print_rows(limited(trial.concordance(), limit), format)
        else:
            for row in limited(trial.concordance(), limit).to_dicts():
                sentence = marked(row["sentence"], (row["x_form"], row["y_form"]))
                print(sentence, printable(f"[{row['source']}]"))
        _summarise(trial, 0 if reliability else limit, "matches" if concordance else "pairs")


def _summarise(trial: "Trial", limit: int, unit: str) -> None:
    rows = trial.reliability().to_dicts()
    totals = rows[0]
    cut = f" The first {limit:,} {unit} are shown; -n 0 shows all." * (0 < limit < totals[unit])
    note(f"Matches: {totals['matches']:,}. Distinct pairs: {totals['pairs']:,}.{cut}")
    if trial.sentences_read < trial.sentences_possible:
        note(
            f"That is in a sample of {trial.sentences_read:,} of the {trial.sentences_possible:,}"
            " sentences that could match. --sentences 0 reads all."
        )
    seeded = [row for row in rows if row["seed_pairs"]]
    for row in seeded:
        score = "" if row["reliability"] is None else f" Reliability: {row['reliability']:.2f}."
        note(f"Seeds of {row['relation']}: {row['seed_pairs']:,}.{score}")
    if totals["pairs"] and not seeded:
        note("No pair is a seed, so the reliability is 0.")
