"""`trsem review`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from trsem.cli.build import Database
from trsem.cli.export import Force
from trsem.cli.rows import Format, FormatOption, note, print_rows
from trsem.errors import TrsemError
from trsem.location import database_path

if TYPE_CHECKING:
    from trsem.review.store import Outcome

_MOST_LINES = 20
_INTERRUPTED = 130


def review(
    words: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[WORD RELATED]...",
            help="The pairs to decide on, the hypernym or whole first; or the words to block.",
        ),
    ] = None,
    relation: Annotated[
        str | None, typer.Option("--relation", "-r", metavar="NAME", help="Only this one.")
    ] = None,
    word: Annotated[
        str | None, typer.Option("--word", metavar="WORD", help="Only pairs with this word.")
    ] = None,
    limit: Annotated[int, typer.Option(metavar="N", help="How many pairs to offer.")] = 200,
    accept: Annotated[
        bool, typer.Option("--accept", "--add", help="Accept the pairs, or add them to --relation.")
    ] = False,
    reject: Annotated[bool, typer.Option("--reject", help="Reject the pairs.")] = False,
    change: Annotated[
        bool, typer.Option("--change", help="Change the pairs, with --to or --reverse.")
    ] = False,
    to: Annotated[str | None, typer.Option(metavar="NAME", help="The right relation.")] = None,
    reverse: Annotated[bool, typer.Option("--reverse", help="Swap the two words.")] = False,
    block: Annotated[bool, typer.Option("--block", help="Reject all of the words' pairs.")] = False,
    export: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write the pairs as a sheet to fill in.")
    ] = None,
    sheet: Annotated[
        Path | None, typer.Option("--import", metavar="FILE", help="Store a sheet's decisions.")
    ] = None,
    listing: Annotated[bool, typer.Option("--list", help="List the decisions.")] = False,
    undo: Annotated[
        list[str] | None,
        typer.Option(metavar="N|N-M|last", help="Take decisions back. May be repeated."),
    ] = None,
    force: Force = False,
    db: Database = None,
    format: FormatOption = Format.TABLE,
) -> None:
    """Decide on the most doubtful pairs: key by key, by option or in a spreadsheet."""
    from trsem.engine.published import read_only
    from trsem.review import queue, sheets, store
    from trsem.review.choices import Decision

    flags = {"accept": accept, "reject": reject, "change": change, "block": block}
    if sum(map(bool, (*flags.values(), export, sheet, listing, undo))) > 1:
        raise TrsemError("Give one action at a time. For a mixture, --import a sheet.")
    action = next((name for name, is_given in flags.items() if is_given), None)
    if bool(action) != bool(words):
        raise TrsemError(
            "Words go with --accept, --add, --reject, --change or --block, and these with words."
            " To review one word's pairs, use --word."
        )
    if change != bool(to or reverse):
        raise TrsemError("--change goes with --to or --reverse, and they with it.")
    if (block or sheet or listing or undo) and (relation or word):
        raise TrsemError("--block, --import, --list and --undo take no --relation or --word.")
    path = database_path(db)
    read_only(path).close()
    try:
        _recover(path)
        if action and words:
            pairs = [(each, "") for each in words] if block else _pairs(words)
            decisions = [Decision(action, *pair, relation, to, reverse) for pair in pairs]
            _report(store.decide(decisions, path))
        elif sheet:
            _report(store.decide(sheets.read_decisions(sheet), path))
        elif undo:
            _report(store.undo(_numbers(undo), path), "Undid")
        elif listing:
            with read_only(path) as connection:
                print_rows(queue.decisions(connection), format)
        elif export:
            with read_only(path) as connection:
                rows = queue.doubtful(connection, relation, word, limit)
                report_sheet(sheets.write_pairs(connection, rows, export, force), export)
        else:
            _interact(path, relation, word, limit)
    except KeyboardInterrupt:
        note("Interrupted. The next `trsem review` stores any keys that were pressed.")
        raise typer.Exit(_INTERRUPTED) from None


def report_sheet(count: int, path: Path) -> None:
    if path != Path("-"):
        note(
            f"Wrote {_amount(count, 'pair')} to {path}. Fill in the column `decision`,"
            " and bring it back with `trsem review --import`."
        )


def _interact(path: Path, relation: str | None, word: str | None, limit: int) -> None:
    from trsem.engine.published import read_only
    from trsem.exports.selection import relation_types
    from trsem.review import queue, session
    from trsem.review.journal import journal_of

    with read_only(path) as connection:
        pairs = queue.doubtful(connection, relation, word, limit).to_arrow_table().to_pylist()
        types = relation_types(connection)
    if not pairs:
        note("No pair awaits a decision.")
        return
    with journal_of(path) as journal:
        if journal is None:
            raise TrsemError(f"Another review of {path} is open. Quit it first.")
        session.run(pairs, types, journal)
        _report(journal.publish())


def _recover(path: Path) -> None:
    from trsem.review.journal import journal_of, journal_path

    if journal_path(path).exists():
        with journal_of(path) as journal:
            if journal and (outcome := journal.publish()).rows:
                _report(outcome, "From an earlier review, stored")


def _pairs(words: list[str]) -> list[tuple[str, str]]:
    if len(words) % 2:
        raise TrsemError('A pair is two words. Put quotes around a term: "cep telefonu".')
    return list(zip(words[::2], words[1::2], strict=True))


def _numbers(typed: list[str]) -> list[int] | None:
    if typed == ["last"]:
        return None
    numbers: list[int] = []
    for text in typed:
        first, _, last = text.partition("-")
        bounds = [int(end) for end in (first, last or first) if end.isdecimal() and len(end) < 8]
        if len(bounds) < 2 or bounds[0] > bounds[1]:
            raise TrsemError(f"--undo takes a number, a range such as 3-7, or last, not {text!r}.")
        numbers += range(bounds[0], bounds[1] + 1)
    return numbers


def _report(outcome: "Outcome", verb: str = "Stored") -> None:
    ids = outcome.ids
    if not ids:
        note("There is no new decision.")
        return
    note(f"{verb} {_amount(len(ids), 'decision')}:")
    for lines in ([f"  {number}  {row}" for number, row in outcome.rows], outcome.notes):
        for line in lines[:_MOST_LINES]:
            note(line)
        if len(lines) > _MOST_LINES:
            note(f"  and {len(lines) - _MOST_LINES:,} more")


def _amount(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
