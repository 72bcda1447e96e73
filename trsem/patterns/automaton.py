"""Patterns as the rows of a trie, which trsem.patterns.matcher walks."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

import pyarrow as pa

from trsem.patterns.matcher import ABSENT
from trsem.patterns.notation import Element, Pattern, Run, Test
from trsem.patterns.traits import mask

_INT, _BIG, _TEXT, _FLAG = pa.int32(), pa.int64(), pa.string(), pa.bool_()
SCHEMAS = {
    "patterns": pa.schema({
        "pattern_id": _INT, "relation": _TEXT, "name": _TEXT, "pattern": _TEXT, "origin": _TEXT,
        "pass": _TEXT,
        **{
            f"{slot}_{column}": kind
            for slot in "xy"
            for column, kind in (
                ("needed", _BIG), ("tested", _BIG), ("takes_list", _FLAG), ("takes_head", _FLAG),
                ("takes_stem", _FLAG),
            )
        },
        "x_is_first": _FLAG,
    }),
    "tests": pa.schema({
        "element_id": _INT, "is_negated": _FLAG, "needed": _BIG, "tested": _BIG, "literal": _TEXT,
        "is_lemma": _FLAG,
    }),
    "moves": pa.schema(
        {"pass": _TEXT, "place": _INT, "state": _INT, "element_id": _INT, "next_state": _INT}
    ),
    "endings": pa.schema({"state": _INT, "pattern_id": _INT, "x_place": _INT, "y_place": _INT}),
}  # fmt: skip
DESCRIPTIONS = {
    "patterns": "One row per pattern, with what its two slots take.",
    "tests": "One row per way for a token to fit a pattern's element.",
    "moves": "One row per edge of the trie of patterns.",
    "endings": "One row per node of the trie and pattern that ends there.",
}


@dataclass(frozen=True)
class Entry:
    """A pattern and its use. Entries of one relation and name count as one kind of evidence.

    A pass is one scan of the corpus: `paper`, `profile` or `phrase`.
    """

    relation: str
    name: str
    pattern: Pattern
    origin: str
    pass_name: str = "phrase"


def compile_patterns(entries: Iterable[Entry], first_id: int = 1) -> dict[str, pa.Table]:
    rows: dict[str, list[tuple[object, ...]]] = {table: [] for table in SCHEMAS}
    elements: dict[Element, int] = {}
    states: dict[tuple[str, int, int], int] = {}

    def walk(run: Run, pass_name: str) -> int:
        state = 0
        for place, element in enumerate(run):
            shared = replace(element, slot=None, options=frozenset())
            edge = (pass_name, state, elements.setdefault(shared, len(elements)))
            if edge not in states:
                states[edge] = len(states) + 1
                rows["moves"].append((pass_name, place, *edge[1:], states[edge]))
            state = states[edge]
        return state

    for pattern_id, entry in enumerate(entries, first_id):
        rows["patterns"].append(_pattern_row(pattern_id, entry))
        for run in (run for runs in entry.pattern.parts for run in runs):
            places = {element.slot: place for place, element in enumerate(run)}
            node = walk(run, entry.pass_name)
            rows["endings"].append((node, pattern_id, *(places.get(slot, ABSENT) for slot in "XY")))
    rows["tests"] = [
        (element_id, element.is_negated, *_masks(test), test.literal, test.is_lemma)
        for element, element_id in elements.items()
        for test in element.tests
    ]
    return {table: table_of(rows[table], schema) for table, schema in SCHEMAS.items()}


def table_of(rows: Iterable[tuple[object, ...]], schema: pa.Schema) -> pa.Table:
    return pa.Table.from_pylist([dict(zip(schema.names, row, strict=True)) for row in rows], schema)


def _masks(test: Test) -> tuple[int, int]:
    return mask(test.needed), mask(test.needed | test.forbidden)


def _pattern_row(pattern_id: int, entry: Entry) -> tuple[object, ...]:
    pattern = entry.pattern
    row: list[object] = [
        *(pattern_id, entry.relation, entry.name, pattern.text, entry.origin, entry.pass_name)
    ]
    for element in (pattern.slot("X"), pattern.slot("Y")):
        [test] = element.tests
        takes_stem = not test.needed.isdisjoint(("With", "Without"))
        row += [*_masks(test), "List" in element.options, "Head" in element.options, takes_stem]
    return (*row, pattern.x_is_first)
