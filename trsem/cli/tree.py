"""`trsem tree`."""

from typing import Annotated

import typer

from trsem.cli.build import Database
from trsem.cli.drawing import print_tree
from trsem.cli.reading import Word, meant, opened
from trsem.cli.rows import Format, FormatOption, note, print_rows


def tree(
    word: Word,
    relation: Annotated[
        str, typer.Option("--relation", "-r", metavar="NAME", help="Such as meronymy.")
    ] = "hyponymy",
    depth: Annotated[
        int, typer.Option(min=0, max=100, metavar="N", help="Steps up and down; 0 is all.")
    ] = 2,
    db: Database = None,
    format: FormatOption = Format.TABLE,
) -> None:
    """Draw the taxonomy above and below a word."""
    with opened(db) as lexicon:
        found = meant(lexicon, word)
        rows = lexicon.tree(word, relation, depth=depth)
        if format is not Format.TABLE:
            print_rows(rows, format)
            return
        sides: dict[str, dict[str, list[tuple[str, str]]]] = {}
        for upper, lower, score, steps in rows.fetchall():
            side, near, far = ("Below", upper, lower) if steps > 0 else ("Above", lower, upper)
            text = far if score is None else f"{far}  {score:.2f}"
            sides.setdefault(side, {}).setdefault(near, []).append((far, text))
    for place, (side, branches) in enumerate(sides.items()):
        print("\n" * bool(place) + side, end=" ")
        print_tree(found, branches)
    if not sides:
        note(f"{found} has no accepted pair of {relation}.")
