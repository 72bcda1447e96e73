"""What a build leaves: its counts and times."""

import json
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import duckdb

from trsem.assets import statement
from trsem.engine.runner import Timing
from trsem.engine.state import read_records, read_settings
from trsem.options import STAGES

# The documents and sentences of a corpus that only a cluster can count.
SIZE_SETTING = "corpus_size"


@dataclass(frozen=True)
class Summary:
    """`words` counts distinct sentences only. `timings` is empty if nothing had to run."""

    db: Path
    sources: int
    documents: int
    sentences: int
    words: int
    understood_share: float
    pairs: Mapping[str, int]
    timings: tuple[Timing, ...]
    seconds: float
    warnings: tuple[str, ...]

    def __str__(self) -> str:
        opening = f"Built {self.db}" if self.timings else f"{self.db} is up to date: checked"
        lines = [
            f"{opening} in {self.seconds:.1f} s.",
            f"  Text:  {_counted(self.sources, 'source')}, {_counted(self.documents, 'document')},"
            f" {_counted(self.sentences, 'distinct sentence')}, {_counted(self.words, 'word')},"
            f" {self.understood_share:.1%} understood as Turkish",
        ]
        if self.pairs:
            lines.append("  Pairs: " + ", ".join(f"{n:,} {name}" for name, n in self.pairs.items()))
        if times := self.stage_seconds():
            lines.append("  Time:  " + ", ".join(f"{name} {s:.1f} s" for name, s in times.items()))
        if self.warnings:
            lines.append(f"  See {_counted(len(self.warnings), 'warning')} above.")
        return "\n".join(lines)

    def stage_seconds(self) -> dict[str, float]:
        seconds: dict[str, float] = defaultdict(float)
        for timing in self.timings:
            seconds[timing.stage] += timing.seconds
        return {stage: seconds[stage] for stage in STAGES if stage in seconds}


def summarise(
    connection: duckdb.DuckDBPyConnection,
    db: Path,
    timings: Sequence[Timing],
    seconds: float,
    warnings: Sequence[str],
) -> Summary:
    size = json.loads(read_settings(connection).get(SIZE_SETTING, "{}"))
    counting = statement(f"statements/{'spark' if size else 'engine'}/count_corpus")
    [corpus] = connection.execute(counting, size).fetchall()
    sources, documents, sentences, words, share = corpus
    pairs = {}
    if "relations" in read_records(connection):
        pairs = dict(connection.execute(statement("statements/engine/count_pairs")).fetchall())
    return Summary(
        db, sources, documents, sentences, words, share, pairs, (*timings,), seconds, (*warnings,)
    )


def _counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
