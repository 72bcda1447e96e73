"""Tries one pattern on a published database, with the build's own matcher.

Temporary tables named as the matcher's inputs hide the stored ones, on a cursor of their own.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import cast

import duckdb
import jinja2
import pyarrow as pa

from trsem import assets
from trsem.engine.database import setting
from trsem.engine.models import template_environment
from trsem.engine.nodes import Context
from trsem.engine.streams import ArrowSource, transformed
from trsem.patterns import automaton, notation, streams
from trsem.patterns.automaton import Entry
from trsem.patterns.notation import Pattern
from trsem.patterns.traits import BITS

_MODELS = ("written_classes", "written_hits", "written_matches")
_STREAM = "phrase_stream"
_BATCH_ROWS = 30_720
_LITERALS = pa.schema({"element_id": pa.int32(), "literal": pa.string(), "is_lemma": pa.bool_()})


@dataclass(frozen=True)
class Trial:
    """What a pattern found, in `sentences_read` of the `sentences_possible` that it could match."""

    matches: duckdb.DuckDBPyRelation
    sentences_read: int
    sentences_possible: int

    def pairs(self) -> duckdb.DuckDBPyRelation:
        return self._query("trial_pairs")

    def concordance(self) -> duckdb.DuckDBPyRelation:
        return self._query("trial_concordance")

    def reliability(self) -> duckdb.DuckDBPyRelation:
        return self._query("trial_reliability")

    def _query(self, name: str) -> duckdb.DuckDBPyRelation:
        rows = self.matches.query("trial_matches", _render(f"trial/{name}"))
        assert rows is not None
        return rows


def try_pattern(
    connection: duckdb.DuckDBPyConnection, text: str, relation: str, slot_class: str, most: int
) -> Trial:
    """Read at most `most` sentences. `relation` may be empty."""
    pattern = notation.parse(text, slot_class)
    [(database,)] = connection.execute("select current_database()").fetchall()
    with connection.cursor() as cursor:
        cursor.execute(f"use {database}.work")
        entries = [Entry(relation, "", pattern, "user"), *_list_entries(cursor, pattern)]
        for table, rows in automaton.compile_patterns(entries).items():
            cursor.register(f"written_{table}", rows)
        read, possible = _choose_sentences(cursor, pattern, most)
        # As in a build, joins run as written, since DuckDB takes a stream for one row.
        with setting(cursor, "disabled_optimizers", "join_order,build_side_probe_side"):
            for model in _MODELS:
                _run_model(cursor, model)
        matches = cursor.sql(assets.statement("queries/explore/trial_matches")).to_arrow_table()
    return Trial(connection.from_arrow(matches), read, possible)


def _list_entries(cursor: duckdb.DuckDBPyConnection, pattern: Pattern) -> list[Entry]:
    if not any("List" in pattern.slot(slot).options for slot in "XY"):
        return []
    rows = cursor.execute(assets.statement("queries/explore/list_patterns")).fetchall()
    return [Entry("list", name, notation.parse(text), "trsem") for name, text in rows]


def _choose_sentences(
    cursor: duckdb.DuckDBPyConnection, pattern: Pattern, most: int
) -> tuple[int, int]:
    if literals := list(_needed_literals(pattern)):
        cursor.register("trial_literals", automaton.table_of(literals, _LITERALS))
        sentences = cursor.sql(assets.statement("queries/explore/possible_sentences"))
    else:
        sentences = cursor.table("stored_sentences").select("sentence_id")
    possible = sentences.to_arrow_table()
    cursor.register("possible", possible)
    read = min(most, len(possible))
    sizes = {"most": read, "possible": len(possible)}
    cursor.execute(assets.statement("queries/explore/trial_sentences"), sizes)
    cursor.execute(assets.statement("queries/explore/trial_forms"))
    return read, len(possible)


def _needed_literals(pattern: Pattern) -> Iterator[tuple[int, str | None, bool]]:
    """The words of each element that is in every match and names all that fit it."""
    needed = [each for runs in pattern.parts for each in min(runs, key=len)]
    for element_id, element in enumerate(needed):
        if not element.is_negated and all(test.literal for test in element.tests):
            yield from ((element_id, test.literal, test.is_lemma) for test in element.tests)


def _run_model(cursor: duckdb.DuckDBPyConnection, model: str) -> None:
    sql = _render(f"patterns/matching/{model}")
    names = set(re.findall(r"\w+", sql))
    if _STREAM in names:
        cursor.register(_STREAM, _tokens(cursor, names))
    cursor.execute(f"create temporary table {model} as\n{sql}")


@dataclass(frozen=True)
class _Tables:
    """The part of a build's `Context` that a token stream uses."""

    cursor: duckdb.DuckDBPyConnection

    def read(self, table: str) -> pa.Table:
        return self.cursor.table(table).to_arrow_table()


def _tokens(cursor: duckdb.DuckDBPyConnection, names: set[str]) -> ArrowSource:
    [stream] = [each for each in streams.streams() if each.name == _STREAM]
    schema = pa.schema([field for field in stream.schema if field.name in names])
    tables = _Tables(cursor)
    transform = stream.prepare(cast(Context, tables), schema.names)
    batches = tables.read(stream.source).to_batches(_BATCH_ROWS)
    return ArrowSource(schema, lambda: transformed(batches, transform, schema, threads=2))


def _render(name: str) -> str:
    return _environment().get_template(f"{name}.sql").render(config=lambda **_: "")


@cache
def _environment() -> jinja2.Environment:
    # The part of pipeline.variables that matching uses: importing that would take half a second.
    variables = {"trait_bits": BITS}
    return template_environment(assets.SQL, variables)
