"""The models and steps of a build, as rows."""

import pyarrow as pa

from trsem import pipeline
from trsem.engine.graph import Graph, Node, outputs
from trsem.engine.models import Model
from trsem.engine.nodes import Stream
from trsem.errors import TrsemError
from trsem.explore.spelling import not_among
from trsem.options import STAGES, Options

_TEXT, _NAMES = pa.string(), pa.list_(pa.string())
_SCHEMA = pa.schema({
    "name": _TEXT, "stage": _TEXT, "kind": _TEXT, "inputs": _NAMES, "outputs": _NAMES,
    "description": _TEXT, "sql": _TEXT,
})  # fmt: skip


def node_rows(reliability: str, name: str | None) -> pa.Table:
    """In the order of a build. With `name`, only what it is made from, and last itself."""
    nodes = [pipeline.stored_corpus(""), *pipeline.nodes(Options(reliability=reliability))]
    graph = Graph(nodes, STAGES)
    wanted = set(graph.nodes) if name is None else _upstream(graph, name)
    rows = [_row(graph, node) for node in graph.order if node.name in wanted]
    return pa.Table.from_pylist(rows, _SCHEMA)


def _upstream(graph: Graph, name: str) -> set[str]:
    known = graph.producers | graph.nodes
    key = name.lower().removeprefix("work.").removeprefix("main.")
    if key not in known:
        raise TrsemError(f"{not_among('model', name, known)} `trsem lineage` lists them.")
    wanted = {known[key].name}
    for node in reversed(graph.order):
        if node.name in wanted:
            wanted.update(graph.parents[node.name])
    return wanted


def _row(graph: Graph, node: Node) -> dict[str, object]:
    row: dict[str, object] = {
        "name": node.name,
        "stage": graph.stage(node),
        "kind": "stream" if isinstance(node, Stream) else "python",
        "inputs": graph.parents[node.name],
        "outputs": outputs(node),
    }
    if isinstance(node, Model):
        row |= {"kind": node.kind.value, "description": node.description, "sql": node.sql.strip()}
    return row
