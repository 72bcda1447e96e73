"""Models, steps and streams as one ordered graph."""

import graphlib
import heapq
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from trsem.engine.lineage import digest
from trsem.engine.models import STORED_SQL, BuildFault, Kind, Model
from trsem.engine.nodes import Step, Stream


@dataclass(frozen=True)
class Root:
    """Described tables in `work` that are written outside the graph, and their fingerprint."""

    name: str
    tables: Mapping[str, str]
    fingerprint: str


Node = Model | Step | Stream | Root


class Graph:
    """`order` has parents first, and otherwise earlier stages first."""

    def __init__(self, nodes: Iterable[Node], stages: Sequence[str]) -> None:
        self.stages = tuple(stages)
        self.nodes: dict[str, Node] = {}
        self.producers: dict[str, Node] = {}
        for node in nodes:
            self._add(node)
        self._missing: dict[str, list[str]] = {}
        self.parents = {name: self._find_parents(node) for name, node in self.nodes.items()}
        self._stage_numbers: dict[str, int] = {}
        self.order = self._sort()
        for node in self.order:
            self._check_lasts(node)

    def stage(self, node: Node) -> str:
        return self.stages[self._stage_numbers[node.name]]

    def until(self, stage: str) -> set[str]:
        """The nodes of the stages up to `stage`, and all that they need."""
        last = self.stages.index(stage)
        wanted = {name for name, number in self._stage_numbers.items() if number <= last}
        for node in reversed(self.order):
            if node.name in wanted:
                wanted.update(self.parents[node.name])
        for name, missing in self._missing.items():
            if name in wanted:
                raise BuildFault(f"{name} reads {', '.join(missing)}, which nothing makes.")
        return wanted

    def transient_inputs(self, name: str, built: set[str]) -> set[str]:
        """The scratch tables and streams that a node needs, given those already built."""
        found: set[str] = set()
        for parent in self.parents[name]:
            if is_transient(self.nodes[parent]):
                found.add(parent)
                if parent not in built:
                    found |= self.transient_inputs(parent, built)
        return found

    def fingerprint(self, node: Node, known: Mapping[str, str]) -> str:
        return digest(definition(node), [known[parent] for parent in self.parents[node.name]])

    def _add(self, node: Node) -> None:
        for name in outputs(node):
            if name in self.producers:
                raise BuildFault(f"Two models or steps make {name}. Rename one.")
            self.producers[name] = node
        if self.nodes.setdefault(node.name, node) is not node:
            raise BuildFault(f"Two models or steps are named {node.name}. Rename one.")

    def _find_parents(self, node: Node) -> tuple[str, ...]:
        names = set(_inputs(node))
        if missing := sorted(names - self.producers.keys()):
            self._missing[node.name] = missing
            names.difference_update(missing)
        if isinstance(node, Model):
            called = (self.producers.get(name) for name in node.lineage.functions)
            names |= {macro.name for macro in called if macro and kind(macro) is Kind.MACRO}
        parents = {self.producers[name].name for name in names}
        # A step may read its own earlier output.
        return tuple(sorted(parents - {node.name} if isinstance(node, Step) else parents))

    def _sort(self) -> list[Node]:
        sorter = graphlib.TopologicalSorter(self.parents)
        try:
            sorter.prepare()
        except graphlib.CycleError as error:
            raise BuildFault(f"Models read each other: {' -> '.join(error.args[1])}.") from error
        order: list[Node] = []
        ready: list[tuple[int, int, str]] = []
        while sorter.is_active():
            for name in sorter.get_ready():
                self._stage_numbers[name] = self._stage_number(self.nodes[name])
                # The newest first, so that a scratch table's readers follow it and free it early.
                heapq.heappush(ready, (self._stage_numbers[name], -len(order), name))
            *_, name = heapq.heappop(ready)
            order.append(self.nodes[name])
            sorter.done(name)
        return order

    def _stage_number(self, node: Node) -> int:
        if isinstance(node, Model | Step) and node.stage:
            return self.stages.index(node.stage)
        if node.name in self._missing:
            return len(self.stages) - 1
        return max((self._stage_numbers[name] for name in self.parents[node.name]), default=0)

    def _check_lasts(self, node: Node) -> None:
        if kind(node) in STORED_SQL:
            for parent in self.parents[node.name]:
                if is_transient(self.nodes[parent]):
                    raise BuildFault(f"{node.name} is stored, but reads {parent}, which is not.")


def kind(node: Node) -> Kind | None:
    """What a node's outputs are in the database."""
    if isinstance(node, Stream):
        return None
    if isinstance(node, Step) and node.is_scratch:
        return Kind.SCRATCH
    return node.kind if isinstance(node, Model) else Kind.TABLE


def is_transient(node: Node) -> bool:
    return kind(node) in (None, Kind.SCRATCH)


def outputs(node: Node) -> tuple[str, ...]:
    if isinstance(node, Step):
        return tuple(node.outputs)
    return tuple(node.tables) if isinstance(node, Root) else (node.name,)


def definition(node: Node) -> str:
    """What a node is, apart from its inputs."""
    if isinstance(node, Model):
        return node.definition
    if isinstance(node, Root):
        return node.fingerprint
    return digest(node.name, outputs(node), dict(node.settings))


def _inputs(node: Node) -> Iterable[str]:
    if isinstance(node, Model):
        return (reference.table for reference in node.lineage.references)
    if isinstance(node, Stream):
        return (node.source, *node.inputs)
    return () if isinstance(node, Root) else node.inputs
