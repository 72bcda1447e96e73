"""Runs the patterns stage in memory, on sentences whose analyses are given or looked up."""

from collections import Counter, namedtuple

import pyarrow as pa
import pytest

from trsem import pipeline
from trsem.engine.database import Machine, connect
from trsem.engine.duckdb_executor import DuckDBExecutor
from trsem.engine.graph import Graph
from trsem.engine.models import Model
from trsem.engine.nodes import Step
from trsem.engine.progress import Reporter
from trsem.options import STAGES, Options
from trsem.turkish import tr_lower

READING = ("lemma", "pos", "features", "other_features", "stem")
_MODEL_CACHE = {}


class Stage:
    """`sentences` are lists of forms, and `readings[form]` has the fields of READING."""

    def __init__(self, folder, sentences, readings, **options):
        nodes = pipeline.nodes(Options(**options), _MODEL_CACHE)
        self._graph = Graph([pipeline.stored_corpus(""), *nodes], STAGES)
        machine = Machine(threads=1, memory_bytes=2**30)
        self.connection = connect(":memory:", folder, machine)
        self._executor = DuckDBExecutor(
            self.connection, self._graph, machine, folder, Reporter(quiet=True)
        )
        self._done = {pipeline.STORED_CORPUS, "morphology"}
        counts = Counter(form for sentence in sentences for form in sentence)
        ids = {form: form_id for form_id, form in enumerate(counts, 1)}
        self.give(
            "stored_forms",
            {"form_id": _integers(ids.values()), "form": [*ids], "frequency": [*counts.values()]},
        )
        form_ids = [[ids[form] for form in sentence] for sentence in sentences]
        self.give(
            "stored_sentences",
            {
                "sentence_id": _integers(range(len(sentences))),
                "form_ids": pa.array(form_ids, pa.list_(pa.int32())),
            },
        )
        self.give(
            "readings",
            {
                "form_id": _integers(ids.values()),
                "word": [tr_lower(form) for form in ids],
                "origin": ["dictionary"] * len(ids),
                **{
                    field: pa.array([readings[form][place] for form in ids], pa.string())
                    for place, field in enumerate(READING)
                },
            },
        )

    def give(self, table, columns):
        self._executor.write(table, pa.table(columns))
        self._done.add(table)

    def rows(self, query, *tables):
        """A table's rows, or a query's after making `tables`."""
        for table in tables or (query,):
            self._make(self._graph.producers[table])
        result = self.connection.sql(query if tables else f"from {query}")
        row = namedtuple("Row", result.columns, rename=True)
        return [row(*values) for values in result.fetchall()]

    def _make(self, node):
        if node.name in self._done:
            return
        self._done.add(node.name)
        nodes = {each.name: each for each in self._graph.order}
        for parent in self._graph.parents[node.name]:
            self._make(nodes[parent])
        if isinstance(node, Model):
            self._executor.create(node)
        elif isinstance(node, Step):
            node.run(self._executor)


def _integers(values):
    return pa.array(values, pa.int32())


@pytest.fixture(scope="session")
def write_files(tmp_path_factory):
    """`write_files(patterns=[...])` gives a new folder with those lines as patterns.csv."""

    def write(**files):
        folder = tmp_path_factory.mktemp("seeds")
        for name, lines in files.items():
            (folder / f"{name}.csv").write_text("\n".join(lines), "utf-8")
        return folder

    return write


@pytest.fixture(scope="session")
def stage(tmp_path_factory):
    folder = tmp_path_factory.mktemp("scratch")
    return lambda sentences, readings, **options: Stage(folder, sentences, readings, **options)
