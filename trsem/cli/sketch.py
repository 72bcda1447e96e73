"""`trsem sketch` and `trsem similar`: the company that a word keeps."""

from itertools import groupby
from operator import itemgetter
from typing import Annotated, Any

import typer

from trsem.cli.build import Database
from trsem.cli.reading import Limit, Word, meant, opened
from trsem.cli.rows import Format, FormatOption, note, print_rows, print_table
from trsem.terminal import printable


def sketch(
    word: Word,
    other: Annotated[
        str | None, typer.Argument(metavar="[OTHER]", help="A word to set it against.")
    ] = None,
    limit: Limit = 8,
    db: Database = None,
    format: FormatOption = Format.TABLE,
) -> None:
    """Show a word's collocates by dependency relation, or how two words' collocates differ."""
    with opened(db) as lexicon:
        words = [meant(lexicon, each) for each in (word, other) if each is not None]
        rows = lexicon.sketch(word, other, limit=limit)
        if format is not Format.TABLE:
            print_rows(rows, format)
        elif collocates := rows.to_dicts():
            _print_groups(collocates, words)
        else:
            note(f"No dependency pattern finds {' or '.join(words)}.")


def _print_groups(collocates: list[dict[str, Any]], words: list[str]) -> None:
    if len(words) == 1:
        header, columns = ["", "matches", "logDice"], ["collocate", "matches", "log_dice"]
    else:
        header = ["", words[0], "logDice", words[1], "logDice"]
        columns = ["collocate", "first_matches", "first_log_dice"]
        columns += ["second_matches", "second_log_dice"]
    asked = " or ".join(words)
    groups = groupby(collocates, itemgetter("dependency", "description", "is_reversed"))
    for place, ((dependency, description, is_reversed), rows) in enumerate(groups):
        title = f"… {description} {asked}" if is_reversed else f"{asked}, {description} …"
        print("\n" * bool(place) + printable(f"{dependency}  {title}"))
        print_table([header, *map(itemgetter(*columns), rows)], indent="  ")


def similar(
    word: Word, limit: Limit = 20, db: Database = None, format: FormatOption = Format.TABLE
) -> None:
    """Show the words whose vectors are nearest to a word's."""
    with opened(db) as lexicon:
        found = meant(lexicon, word)
        if not print_rows(lexicon.similar(word, limit=limit), format, ("related", "similarity")):
            note(f"{found} has no vector: only single words that are frequent enough have one.")
