"""A small project of models and steps, built as a real build does it."""

import duckdb
import pytest

from trsem.engine.database import Machine
from trsem.engine.duckdb_executor import DuckDBExecutor
from trsem.engine.graph import Graph
from trsem.engine.models import load_models
from trsem.engine.progress import Reporter
from trsem.engine.publishing import locked
from trsem.engine.runner import Runner

STAGES = ("early", "late")
MACHINE = Machine(threads=2, memory_bytes=300 * 10**6)


class Project:
    def __init__(self, folder):
        self.sql = folder / "sql"
        self.db = folder / "toy.duckdb"
        self.nodes = []
        self.variables = {}

    def write(self, **files):
        """`early__numbers="..."` writes early/numbers.sql."""
        for name, text in files.items():
            path = self.sql / f"{name.replace('__', '/')}.sql"
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, "utf-8")

    def graph(self):
        return Graph([*self.nodes, *load_models(self.sql, STAGES, self.variables)], STAGES)

    def lock(self):
        return locked(self.db, MACHINE)

    def build(self, until="late", forced=()):
        """The names of the nodes that ran, in order."""
        graph, reporter = self.graph(), Reporter(quiet=True)
        with self.lock() as workspace:
            connection = workspace.edit()
            executor = DuckDBExecutor(
                connection, graph, MACHINE, workspace.scratch, reporter, workspace.catalog
            )
            timings = Runner(connection, graph, executor, reporter, forced).run(graph.until(until))
            workspace.publish()
        return [timing.node for timing in timings]

    def query(self, sql):
        with duckdb.connect(self.db) as connection:
            return connection.execute(sql).fetchall()


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path)
