"""Brings a database up to date with a graph, committing node by node."""

import time
import uuid
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace

import duckdb

from trsem.engine import state
from trsem.engine.database import SCHEMAS, transaction
from trsem.engine.executor import Executor
from trsem.engine.graph import Graph, Node, Root, definition, is_transient, kind, outputs
from trsem.engine.models import BuildFault, Kind, Model
from trsem.engine.nodes import Step
from trsem.engine.progress import Reporter
from trsem.engine.staleness import Staleness


@dataclass(frozen=True)
class Timing:
    node: str
    stage: str
    seconds: float


class Runner:
    """One pass over a graph. Nodes in `forced` run even if they are current."""

    def __init__(
        self,
        connection: duckdb.DuckDBPyConnection,
        graph: Graph,
        executor: Executor,
        reporter: Reporter,
        forced: Collection[str] = (),
    ) -> None:
        self._connection = connection
        self._graph = graph
        self._executor = executor
        self._reporter = reporter
        self._forced = forced
        self._staleness = Staleness(connection, graph, forced)
        self._scratch: set[str] = set()
        self._pending: set[str] = set()
        self._timings: list[Timing] = []

    def run(self, wanted: set[str]) -> list[Timing]:
        """Run the stale nodes among `wanted`, and drop the other stale models."""
        for record in self._staleness.obsolete():
            self._drop(record)
        self._pending = self._staleness.stale & wanted
        self._staleness.stale.clear()
        with self._reporter.progress("Building", len(self._pending)) as advance:
            for node in self._graph.order:
                if not self._staleness.check(node):
                    if node.name in wanted:
                        self._refresh(node)
                    else:
                        self._staleness.stale.add(node.name)
                if node.name in self._pending:
                    self._pending.remove(node.name)
                    self._drop_unneeded_scratch()
                    advance(1)
        for record in self._staleness.outdated(wanted):
            self._drop(record)
        self.describe()
        return self._timings

    def _refresh(self, node: Node) -> None:
        self._pending.add(node.name)
        if isinstance(node, Model):
            self._run_model(node)
        elif isinstance(node, Step):
            self._build_scratch_for(node)
            if self._is_fresh(node):
                earlier = self._staleness.records[node.name]
                self._record(node, earlier.version, earlier.seconds)
            else:
                self._run_step(node)

    def _run_model(self, model: Model) -> None:
        if model.name in self._staleness.records:
            self._drop(self._staleness.records[model.name])
        self._build_scratch_for(model)
        started = time.perf_counter()
        with self._running(model), transaction(self._connection):
            self._create(model)
            self._record(model, None, time.perf_counter() - started)

    def _create(self, model: Model) -> None:
        try:
            self._executor.create(model)
        except duckdb.CatalogException as error:
            if "already exists" not in str(error):
                raise
            raise BuildFault(
                f"The database holds your own {SCHEMAS[model.kind]}.{model.name}, and the build"
                " needs that name. Rename yours and build again."
            ) from error

    def _is_fresh(self, step: Step) -> bool:
        if not step.is_fresh or step.name in self._forced or not self._staleness.is_intact(step):
            return False
        if self._staleness.records[step.name].definition != definition(step):
            return False
        with _named_errors(step):
            return step.is_fresh(self._executor.context())

    def _run_step(self, step: Step) -> None:
        # Marked first, so that a kill leaves its tables out of date but known to be ours.
        state.write_record(self._connection, replace(self._new_record(step), fingerprint=""))
        with self._running(step):
            step.run(self._executor.context())
        # Such a step's tables are no function of its fingerprint, so each run is a new version.
        is_unique = step.is_fresh is not None or step.name in self._forced
        self._record(step, uuid.uuid4().hex if is_unique else None, self._timings[-1].seconds)

    def _new_record(self, node: Node) -> state.Record:
        fingerprint = self._graph.fingerprint(node, self._staleness.versions)
        return state.Record(
            node=node.name,
            kind=str(kind(node)),
            outputs=list(outputs(node)),
            definition=definition(node),
            fingerprint=fingerprint,
            version=fingerprint,
            stage=self._graph.stage(node),
            seconds=0.0,
        )

    def _record(self, node: Node, version: str | None, seconds: float) -> None:
        record = self._new_record(node)
        record = replace(record, version=version or record.version, seconds=seconds)
        state.write_record(self._connection, record)
        self._staleness.records[node.name] = record
        self._staleness.versions[node.name] = record.version

    def _drop(self, record: state.Record) -> None:
        with transaction(self._connection):
            self._executor.drop(Kind(record.kind), record.outputs)
            state.forget(self._connection, record.node)
        del self._staleness.records[record.node]

    def _build_scratch_for(self, reader: Node) -> None:
        needed = self._graph.transient_inputs(reader.name, self._scratch) - self._scratch
        for node in self._graph.order:
            if node.name in needed and isinstance(node, Model | Step):
                with self._running(node):
                    if isinstance(node, Step):
                        node.run(self._executor.context())
                    else:
                        self._executor.create(node)
                self._scratch.add(node.name)
                self._drop_unneeded_scratch()

    def _drop_unneeded_scratch(self) -> None:
        unneeded = set(self._scratch)
        for name in self._pending:
            if unneeded:
                unneeded -= self._graph.transient_inputs(name, self._scratch)
        for name in unneeded:
            self._executor.drop(Kind.SCRATCH, outputs(self._graph.nodes[name]))
        self._scratch -= unneeded

    def describe(self) -> None:
        """Put each built node's description on its tables."""
        comments = state.existing_objects(self._connection)
        with transaction(self._connection):
            for node in self._graph.order:
                place = kind(node)
                if place is None or place is Kind.AUDIT or is_transient(node):
                    continue
                if node.name not in self._staleness.records and not isinstance(node, Root):
                    continue
                for name, text in _descriptions(node).items():
                    if comments.get((SCHEMAS[place], name), text) != text:
                        self._executor.describe(place, name, text)

    @contextmanager
    def _running(self, node: Node) -> Iterator[None]:
        started = time.perf_counter()
        stage = self._graph.stage(node)
        with self._reporter.progress(f"{stage}: {node.name}", None), _named_errors(node):
            yield
        self._timings.append(Timing(node.name, stage, time.perf_counter() - started))
        self._reporter.timing(node.name, self._timings[-1].seconds)


def _descriptions(node: Node) -> dict[str, str]:
    if isinstance(node, Model):
        return {node.name: node.description}
    if isinstance(node, Root):
        return dict(node.tables)
    return dict(node.outputs) if isinstance(node, Step) else {}


@contextmanager
def _named_errors(node: Node) -> Iterator[None]:
    try:
        yield
    except duckdb.Error as error:
        noun = "Model" if isinstance(node, Model) else "Step"
        raise BuildFault(f"{noun} {node.name} failed: {' '.join(str(error).split())}") from error
