"""Runs a command and measures its wall time and the memory of all its processes together."""

import subprocess
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import psutil


@dataclass(frozen=True)
class Run:
    seconds: float
    peak_bytes: int
    output: str

    def __str__(self) -> str:
        return f"{self.seconds:7.1f} s {self.peak_bytes / 1e9:5.2f} GB"


def measure(title: str, command: Sequence[str | Path]) -> Run:
    started, peak = time.perf_counter(), 0
    process = psutil.Popen([str(part) for part in command], stdout=subprocess.PIPE, text=True)
    while True:
        with suppress(psutil.Error):
            family = [process, *process.children(recursive=True)]
            peak = max(peak, sum(each.memory_info().rss for each in family))
        with suppress(subprocess.TimeoutExpired):
            output, _ = process.communicate(timeout=0.2)
            break
    if process.returncode:
        sys.exit(f"{title} failed")
    run = Run(time.perf_counter() - started, peak, output)
    print(f"{title:44}{run}", flush=True)
    return run


def build(title: str, database: Path, *arguments: str | Path) -> Run:
    return measure(title, [sys.executable, "-m", "trsem", "build", "--db", database, *arguments])
