"""`trsem why`."""

from typing import Annotated, Any

import typer

from trsem.cli.build import Database
from trsem.cli.marking import marked
from trsem.cli.reading import Relation, Word, meant, opened
from trsem.cli.rows import Format, FormatOption, print_rows, print_table
from trsem.terminal import printable

Record = dict[str, Any]
_LARGEST_PARTS = 8


def why(
    word: Word,
    related: Annotated[
        str, typer.Argument(metavar="RELATED", help="The other word. The order does not matter.")
    ],
    relation: Relation = None,
    parts: Annotated[
        bool, typer.Option("--parts", help="Print every feature's part, and no sentences.")
    ] = False,
    db: Database = None,
    format: FormatOption = Format.TABLE,
) -> None:
    """Show the sentences behind a pair, and what each feature added to its score."""
    with opened(db) as lexicon:
        meant(lexicon, word)
        meant(lexicon, related)
        asked = (word, related, relation)
        if parts:
            print_rows(lexicon.score_parts(*asked), format, ("feature", "contribution"))
        elif format is not Format.TABLE:
            print_rows(lexicon.why(*asked), format)
        else:
            sentences = lexicon.why(*asked).to_dicts()
            best, *others = lexicon.pair(*asked).to_dicts()
            print(_verdict(best))
            _print_sentences(sentences)
            _print_parts(lexicon.score_parts(*asked).to_dicts())
            if others:
                print("\nAlso a candidate", *(f"  {_verdict(pair)}" for pair in others), sep="\n")


def _verdict(pair: Record) -> str:
    if pair["decision"]:
        state = f"{'accepted' if pair['is_accepted'] else 'rejected'} in review"
    else:
        state = "accepted" if pair["is_accepted"] else "not accepted"
    score = "" if pair["score"] is None else f"score {pair['score']:.3f}, "
    return printable(
        f"{pair['relation']}: {pair['word']} ({pair['word_role']}),"
        f" {pair['related']} ({pair['related_role']});"
        f" {score}{state}{', a seed' if pair['is_seed'] else ''}"
    )


def _print_sentences(sentences: list[Record]) -> None:
    print("\nSentences" if sentences else "\nNo pattern finds this pair in a sentence.")
    for row in sentences:
        print(f"  {marked(row['sentence'], (row['word_form'], row['related_form']))}")
        print(printable(f"      {row['source']}  ·  {row['pattern']}"))


def _print_parts(parts: list[Record]) -> None:
    if not parts:
        return
    rows = [(part["contribution"], part["feature"]) for part in parts[:_LARGEST_PARTS]]
    if rest := parts[_LARGEST_PARTS:]:
        rows.append((sum(part["contribution"] for part in rest), f"{len(rest)} smaller parts"))
    rows.append((sum(part["contribution"] for part in parts), "in all"))
    print("\nParts of the score, in log-odds")
    print_table(rows, indent="  ")
