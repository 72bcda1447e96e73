"""Progress bars and warnings, on standard error."""

import os
import time
from collections.abc import Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeElapsedColumn

from trsem.engine.nodes import Advance
from trsem.terminal import printable

_LOG_INTERVAL_SECONDS = 30


class Reporter:
    """Bars on a terminal, and a line now and then in a log. Warnings are also collected."""

    def __init__(self, quiet: bool = False) -> None:
        self.warnings: list[str] = []
        self._quiet = quiet
        self._console = Console(
            stderr=True, markup=False, emoji=False, highlight=False, soft_wrap=True
        )
        self._bars = Progress(
            TextColumn("{task.description}", markup=False),
            BarColumn(),
            TaskProgressColumn(),
            TimeElapsedColumn(),
            console=self._console,
            transient=True,
            refresh_per_second=4,
            redirect_stdout=False,
            disable=quiet or not self._console.is_terminal,
        )

    @contextmanager
    def progress(self, title: str, total: float | None) -> Iterator[Advance]:
        task = self._bars.add_task(printable(title), total=total)
        done, logged = 0.0, time.monotonic()

        def advance(amount: float) -> None:
            nonlocal done, logged
            self._bars.advance(task, amount)
            done += amount
            if self._bars.disable and time.monotonic() - logged > _LOG_INTERVAL_SECONDS:
                logged = time.monotonic()
                self.note(f"{title}: {done / total:.0%}" if total else f"{title}: {done:,.0f}")

        if not self._bars.disable:
            self._bars.start()
        try:
            yield advance
        finally:
            self._bars.remove_task(task)
            if not self._bars.tasks and not self._bars.disable:
                self._bars.stop()

    def note(self, message: str) -> None:
        if not self._quiet:
            self._console.print(printable(message))

    def warn(self, message: str) -> None:
        self.warnings.append(message)
        self._console.print(printable(f"Warning: {message}"))

    def timing(self, node: str, seconds: float) -> None:
        if os.environ.get("TRSEM_TIMINGS") == "1":
            self._console.print(f"{seconds:8.2f} s  {node}")
