"""Runs the resources' steps and models alone, through the real engine, on tables that are given."""

from functools import cache

from trsem import assets
from trsem.engine import database, state
from trsem.engine.duckdb_executor import DuckDBExecutor
from trsem.engine.graph import Graph, Root
from trsem.engine.models import load_models
from trsem.engine.progress import Reporter
from trsem.engine.runner import Runner
from trsem.resources.steps import nodes

_PAIRS = "select 0 as word_id, 0 as related_id where false"
_EMPTY = {
    "words": "select 0 as word_id, '' as word, '' as pos where false",
    "readings": "select '' as word, '' as lemma where false",
    "synonym_candidates": _PAIRS,
    "wordnet_candidates": _PAIRS,
}


@cache
def _models():
    shared = load_models(assets.SQL, [], {})
    names = "tr_lower", "tr_fold", "definitions", "translations"
    wanted = [each for each in shared if each.name in names]
    return load_models(assets.SQL / "lexicon", ["resources"], {}) + wanted


class Stage:
    def __init__(self, folder, threads=1):
        self.folder = folder
        self.machine = database.Machine(threads, 2**30)
        self.connection = database.connect(folder / "stage.duckdb", folder, self.machine)
        self.reporter = Reporter(quiet=True)
        self.versions = dict.fromkeys(_EMPTY, 0)
        state.create_tables(self.connection)
        self.give(**_EMPTY)

    def give(self, **tables):
        """Each is a SELECT or an Arrow table, and takes the place of any model of its name."""
        for name, rows in tables.items():
            source = self.connection.sql if isinstance(rows, str) else self.connection.from_arrow
            self.connection.execute(f"drop table if exists work.{name}")
            source(rows).create(f"work.{name}")
            self.versions[name] = self.versions.get(name, 0) + 1

    def build(self, dictionaries=(), bilinguals=(), wordnet=None, only=None):
        """`only` names the nodes to run, if not all. Returns how long each took."""
        roots = [Root(f"given_{name}", {name: ""}, str(n)) for name, n in self.versions.items()]
        models = [model for model in _models() if model.name not in self.versions]
        steps = nodes(dictionaries, bilinguals, wordnet)
        graph = Graph([*roots, *steps, *models], ["resources", "lexicon"])
        executor = DuckDBExecutor(self.connection, graph, self.machine, self.folder, self.reporter)
        runner = Runner(self.connection, graph, executor, self.reporter)
        return runner.run(set(only or graph.nodes))

    def rows(self, query):
        return self.connection.sql(query).to_arrow_table().to_pylist()
