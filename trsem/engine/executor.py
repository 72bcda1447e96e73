"""What the runner asks of a database engine."""

from collections.abc import Iterable
from typing import Protocol

from trsem.engine.models import Kind, Model
from trsem.engine.nodes import Context


class Executor(Protocol):
    """Runs single nodes. Order, staleness and state are the runner's business."""

    def context(self) -> Context:
        """What a Python step works with."""

    def create(self, model: Model) -> None:
        """Make a model's table, view or macro, or raise if an audit returns a row."""

    def drop(self, kind: Kind, names: Iterable[str]) -> None:
        """Remove these objects if they exist."""

    def describe(self, kind: Kind, name: str, description: str) -> None:
        """Say what one row of a stored object is."""
