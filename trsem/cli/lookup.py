"""`trsem lookup`."""

from typing import Annotated

import typer

from trsem.cli.build import Database
from trsem.cli.reading import Relation, meant, opened
from trsem.cli.rows import Format, FormatOption, note, print_rows


def lookup(
    words: Annotated[
        list[str], typer.Argument(metavar="WORD...", help="A word or a term, in any case or form.")
    ],
    relation: Relation = None,
    candidates: Annotated[
        bool, typer.Option("--candidates", "-c", help="Also the pairs that are not accepted.")
    ] = False,
    db: Database = None,
    format: FormatOption = Format.TABLE,
) -> None:
    """Show a word's hyponyms, hypernyms, parts, wholes, antonyms and synonyms."""
    word = " ".join(words)
    with opened(db) as lexicon:
        found = meant(lexicon, word)
        shown = ["role", "found", "score", *(["is_accepted"] if candidates else [])]
        if print_rows(lexicon.lookup(word, relation, candidates=candidates), format, shown):
            return
        others = len(lexicon.lookup(word, relation, candidates=True))
        kind = f"pair of {relation}" if relation else "pair"
        if others:
            note(f"{found} has no accepted {kind}. --candidates shows {others:,} not accepted.")
        else:
            note(f"{found} is in the corpus, but has no candidate {kind}.")
