"""Stores and takes back decisions, and publishes their effect."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from typing import TYPE_CHECKING

import duckdb
import pyarrow as pa

from trsem.assets import statement
from trsem.engine.nodes import Context
from trsem.engine.published import read_only
from trsem.errors import TrsemError
from trsem.exports.selection import relation_types
from trsem.location import database_path
from trsem.review import queue, steps
from trsem.review.choices import Decision
from trsem.review.verdicts import Ruling, Verdict, resolve

if TYPE_CHECKING:
    from trsem.changes import Change

PathName = str | os.PathLike[str]
Numbered = tuple[int, Verdict]
_ROWS = pa.schema(
    {"decision_id": pa.int32()}
    | dict.fromkeys(("decision", "relation", "word", "related"), pa.string())
)


@dataclass(frozen=True)
class Outcome:
    """The rows of the view `decisions` that were stored or taken back, each with its number."""

    rows: tuple[Numbered, ...]
    notes: tuple[str, ...] = ()

    @property
    def ids(self) -> list[int]:
        return list(dict.fromkeys(number for number, _ in self.rows))


def decide(decisions: Iterable[Decision], db: PathName | None = None) -> Outcome:
    """Store all of these or none, in order. One that already holds is not stored again."""
    with _locked(db) as (change, connection):
        rulings = resolve(connection, list(decisions))
        overruled = _overruled(connection)
        rows = _new_rows(connection, rulings, overruled)
        if not rows:
            return Outcome(())
        table = pa.Table.from_pylist(
            [{"decision_id": id, **asdict(row)} for id, row in rows], _ROWS
        )

        def write(context: Context) -> None:
            context.connection.register("new_decisions", table)
            context.connection.execute(statement("statements/review/add_decisions"))

        notes = [note for ruling in rulings for note in ruling.notes]
        notes += _publish(change, write, overruled)
    return Outcome(tuple(rows), tuple(dict.fromkeys(notes)))


def undo(ids: Iterable[int] | None = None, db: PathName | None = None) -> Outcome:
    """Take back the decisions with these numbers, or else the latest."""
    with _locked(db) as (change, connection):
        stored = _stored(connection)
        if not stored:
            raise TrsemError("There is no decision to undo.")
        wanted = {stored[-1][0]} if ids is None else set(ids)
        if unknown := wanted - {number for number, _ in stored}:
            raise TrsemError(f"There is no decision {min(unknown)}. See `trsem review --list`.")

        def write(context: Context) -> None:
            sql = statement("statements/review/drop_decisions")
            context.connection.execute(sql, {"ids": sorted(wanted)})

        notes = _publish(change, write, _overruled(connection))
    return Outcome(tuple(row for row in stored if row[0] in wanted), tuple(notes))


@contextmanager
def _locked(db: PathName | None) -> Iterator[tuple["Change", duckdb.DuckDBPyConnection]]:
    # Imported here, since a listing needs none of the build.
    from trsem import machine
    from trsem.changes import changing
    from trsem.engine.progress import Reporter

    path = database_path(db)
    if not path.is_file():
        raise TrsemError(f"There is no database {path}. Run `trsem build`, or name one with --db.")
    with changing(path, machine.fit(), Reporter(quiet=True)) as change:
        if change.workspace.is_resumed or change.workspace.connection is None:
            raise TrsemError("The last build is unfinished. Run `trsem build`.")
        yield change, change.workspace.connection


def _publish(
    change: "Change", write: Callable[[Context], None], overruled: set[Verdict]
) -> list[str]:
    change.amend(write, steps.ROWS, steps.TRAINING)
    with read_only(change.workspace.path) as connection:
        newly = sorted(_overruled(connection) - overruled, key=str)
    return [f"A later decision conflicts with, and overrules, {verdict}." for verdict in newly]


def _stored(connection: duckdb.DuckDBPyConnection) -> list[Numbered]:
    return [(row[0], Verdict(*row[1:5])) for row in queue.decisions(connection).fetchall()]


def _overruled(connection: duckdb.DuckDBPyConnection) -> set[Verdict]:
    rows = connection.execute(statement("queries/review/overruled")).fetchall()
    return {Verdict("accept", *row) for row in rows}


def _new_rows(
    connection: duckdb.DuckDBPyConnection, rulings: Sequence[Ruling], overruled: set[Verdict]
) -> list[Numbered]:
    """Leaves out what would change nothing, so that a sheet may come back twice."""
    symmetric = {name for name, kind in relation_types(connection).items() if kind.is_symmetric}

    def subject(verdict: Verdict) -> tuple[str | None, ...]:
        words = [verdict.word, *filter(None, [verdict.related])]
        return (verdict.relation, *(sorted(words) if verdict.relation in symmetric else words))

    stored = _stored(connection)
    standing: dict[tuple[str | None, ...], str] = {}

    def take(verdict: Verdict) -> None:
        if verdict.decision == "block":
            for key in [key for key in standing if verdict.word in key[1:]]:
                del standing[key]
        elif verdict.decision == "accept":
            # Blocking either word again would now change something.
            standing.pop((None, verdict.word), None)
            standing.pop((None, verdict.related), None)
        standing[subject(verdict)] = verdict.decision

    for _, verdict in stored:
        take(verdict)
    for verdict in overruled:
        standing.pop(subject(verdict), None)
    number = stored[-1][0] if stored else 0
    rows: list[Numbered] = []
    for ruling in rulings:
        if any(standing.get(subject(each)) != each.decision for each in ruling.verdicts):
            number += 1
            rows += [(number, verdict) for verdict in ruling.verdicts]
            for verdict in ruling.verdicts:
                take(verdict)
    return rows
