"""Which models run on Spark, as the graph tells."""

from trsem.engine.graph import Graph
from trsem.engine.models import Kind, Model
from trsem.engine.nodes import Stream
from trsem.spark.folder import CORPUS_TABLES


def is_corpus_sized(graph: Graph, table: str) -> bool:
    node = graph.producers.get(table)
    is_marked = isinstance(node, Model) and node.is_corpus_sized
    return is_marked or isinstance(node, Stream) or table in CORPUS_TABLES


def runs_on_spark(graph: Graph, model: Model) -> bool:
    """A view stays SQL in the file, and reads the Parquet from there."""
    return model.kind in (Kind.TABLE, Kind.SCRATCH) and any(
        is_corpus_sized(graph, reference.table) for reference in model.lineage.references
    )
