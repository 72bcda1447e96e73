"""Scores a lexicon against gold pairs, as the two papers scored theirs."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import duckdb
import pyarrow as pa
import pyarrow.compute as pc

from trsem.errors import TrsemError
from trsem.evaluation.queries import run
from trsem.exports.selection import relation_types
from trsem.pair_lists import clean_word, read_pairs, relation_named


@dataclass(frozen=True)
class Evaluation:
    """The last two are the second paper's Tables 2 and 3, or None without enough gold synonyms."""

    targets: dict[str, int]
    precision: duckdb.DuckDBPyRelation
    information_gain: duckdb.DuckDBPyRelation | None = None
    classification: duckdb.DuckDBPyRelation | None = None


def evaluate(
    connection: duckdb.DuckDBPyConnection,
    gold: str | os.PathLike[str],
    relation: str | None = None,
    targets: Sequence[str] = (),
) -> Evaluation:
    """Without `targets`, every word that both the gold pairs and the corpus have is one."""
    types = relation_types(connection)
    relation = None if relation is None else relation_named(relation, types)
    pairs = read_pairs(Path(gold).expanduser(), types, relation)
    if relation:
        pairs = pairs.filter(pc.field("relation") == relation)
    listed = pa.table({"word": pa.array(map(clean_word, targets), pa.string())})
    counts = run(connection, "prepare", gold_rows=pairs, target_rows=listed).to_pylist()
    if not counts:
        words = "target" if targets else "word"
        raise TrsemError(
            f"No {words} is in the corpus and has a {relation or 'gold'} pair in {gold}."
        )
    found = {row["relation"]: row["targets"] for row in counts}
    tables = [run(connection, "precision")]
    if "synonymy" in found:
        from trsem.evaluation.synonyms import evaluate_synonyms

        tables += evaluate_synonyms(connection) or ()
    return Evaluation(found, *map(connection.from_arrow, tables))
