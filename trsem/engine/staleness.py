"""Which nodes of a graph differ from what a database holds."""

from collections.abc import Collection

import duckdb

from trsem.engine import state
from trsem.engine.database import SCHEMAS
from trsem.engine.graph import Graph, Node, Root, is_transient, kind, outputs
from trsem.engine.models import Kind, Model


class Staleness:
    """Compares fingerprints, parents first. `versions` are the fingerprints that children see."""

    def __init__(
        self, connection: duckdb.DuckDBPyConnection, graph: Graph, forced: Collection[str] = ()
    ) -> None:
        self.graph = graph
        self.records = state.read_records(connection)
        self.objects = state.existing_objects(connection)
        self.forced = forced
        self.versions: dict[str, str] = {}
        self.stale: set[str] = set()
        for node in graph.order:
            if not self.check(node):
                self.stale.add(node.name)

    def check(self, node: Node) -> bool:
        """Whether a node needs no run, given its parents' present versions."""
        fingerprint = self.graph.fingerprint(node, self.versions)
        self.versions[node.name] = fingerprint
        if isinstance(node, Root) or is_transient(node):
            return True
        if node.name in self.forced:
            self.versions[node.name] = "forced"
            return False
        if not self.is_intact(node) or self.records[node.name].fingerprint != fingerprint:
            return False
        self.versions[node.name] = self.records[node.name].version
        return True

    def is_intact(self, node: Node) -> bool:
        """Whether an earlier run finished, and nobody has dropped what it made."""
        record, place = self.records.get(node.name), kind(node)
        if record is None or place is None or not record.fingerprint:
            return False
        return place is Kind.AUDIT or all(
            (SCHEMAS[place], name) in self.objects for name in outputs(node)
        )

    def obsolete(self) -> list[state.Record]:
        """Records of nodes that are gone, or that now make something else."""
        return [
            record
            for record in self.records.values()
            if (node := self.graph.nodes.get(record.node)) is None
            or (kind(node), list(outputs(node))) != (record.kind, record.outputs)
        ]

    def outdated(self, wanted: set[str]) -> list[state.Record]:
        """Stale models that this build will not reach. Steps keep their tables, as caches."""
        names = (self.stale & self.records.keys()) - wanted
        return [self.records[name] for name in names if isinstance(self.graph.nodes[name], Model)]

    def has_work(self, wanted: set[str]) -> bool:
        return bool(self.stale & wanted or self.outdated(wanted) or self.obsolete())
