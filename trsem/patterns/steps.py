"""The Python nodes of the patterns stage: seed files in, rows out."""

from collections.abc import Iterable
from dataclasses import astuple, fields
from functools import cache
from pathlib import Path

import pyarrow as pa

from trsem import assets
from trsem.corpus.planning import file_digest
from trsem.engine.nodes import Context, Step, Stream
from trsem.patterns import automaton, notation
from trsem.patterns.automaton import Entry, table_of
from trsem.patterns.seeds import Relation, SeedFolders
from trsem.patterns.streams import streams
from trsem.patterns.traits import BITS

_TEXT, _FLAG = pa.string(), pa.bool_()
_TYPES: dict[object, pa.DataType] = {str: _TEXT, bool: _FLAG, float: pa.float64()}
_PRIORS = pa.schema(
    dict.fromkeys(("relation", "round", "feature"), _TEXT)
    | dict.fromkeys(("weight", "when_small"), pa.float64())
)
_PAIR = {"relation": _TEXT, "word": _TEXT, "related": _TEXT}
_FIRST_DISCOVERED_ID = 1_000_000


def nodes(seeds: Path | None, add_seeds: Path | None) -> list[Step | Stream]:
    folders = SeedFolders(seeds, add_seeds)
    relations = folders.relations()
    pairs = [(name, *pair) for name, each in relations.items() for pair in folders.pairs(each)]
    relation_schema = {f.name: _TYPES[f.type] for f in fields(Relation)}
    written = automaton.compile_patterns(folders.patterns(relations))
    return [
        rows_step(
            "traits",
            "One row per trait that a pattern may ask of a token.",
            table_of(BITS.items(), pa.schema({"trait": _TEXT, "flag": pa.int64()})),
        ),
        rows_step(
            "declared_relations",
            "One row per relation in relations.csv.",
            table_of(map(astuple, relations.values()), pa.schema(relation_schema)),
        ),
        rows_step("seed_rows", "One row per seed, as written.", table_of(pairs, pa.schema(_PAIR))),
        _examples_step(folders, relations),
        rows_step("prior_rows", "One row per prior weight.", table_of(folders.priors(), _PRIORS)),
        *(
            rows_step(f"written_{table}", automaton.DESCRIPTIONS[table], rows)
            for table, rows in written.items()
        ),
        Step(
            "compile_discovered",
            "patterns",
            {f"discovered_{table}": text for table, text in automaton.DESCRIPTIONS.items()},
            _compile_discovered,
            inputs=("reliable_patterns",),
        ),
        *streams(),
    ]


def rows_step(table: str, description: str, rows: pa.Table, stage: str = "patterns") -> Step:
    """A table of given rows, which is stale when they change."""
    return Step(
        table,
        stage,
        {table: description},
        lambda context: context.write(table, rows),
        settings={"rows": rows.to_pydict()},
    )


def _examples_step(folders: SeedFolders, relations: Iterable[str]) -> Step:
    """The shipped examples are many and need no checking, so they are read only when stale."""
    schema = pa.schema({**_PAIR, "is_correct": _FLAG, "drawn_from": _TEXT})
    rows = cache(lambda: table_of(folders.examples(), schema))
    paths = folders.paths("examples")
    if any(path.parent != assets.SEEDS for path in paths):
        rows()
    return Step(
        "example_rows",
        "patterns",
        {"example_rows": "One row per labelled example, as written."},
        lambda context: context.write("example_rows", rows()),
        settings={"files": list(map(file_digest, paths)), "relations": sorted(relations)},
    )


def _compile_discovered(context: Context) -> None:
    chosen = context.read("reliable_patterns").sort_by(
        [("relation", "ascending"), ("place", "ascending")]
    )
    entries = [
        Entry(
            row["relation"],
            row["pattern"],
            notation.parse(row["pattern"], row["slot_class"]),
            "discovered",
        )
        for row in chosen.to_pylist()
    ]
    for table, rows in automaton.compile_patterns(entries, _FIRST_DISCOVERED_ID).items():
        context.write(f"discovered_{table}", rows)
