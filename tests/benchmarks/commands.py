"""Time the reading commands, the Python lookup and each public view filtered on one word.

    python -m tests.benchmarks.commands DATABASE [--word meyve] [--related elma] [--only PART]

Each figure is the median of `--runs` after one to warm up, in wall and in CPU time.
"""

import argparse
import os
import shlex
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from tempfile import TemporaryDirectory

from trsem import Lexicon

PATTERNS = ("X ve benzeri Y+Pl", "X+List gibi Y+Pl", "X ve Y", "X+Gen Y+P3sg")
WORD_COLUMNS = ("word", "lemma", "hypernym", "whole", "x", "form", "term")


def cpu_seconds() -> float:
    children = os.times()
    return time.process_time() + children.children_user + children.children_system


def measure(name: str, action: Callable[[], object], runs: int) -> None:
    walls, cpus = [], []
    for _ in range(runs):
        wall, cpu = time.perf_counter(), cpu_seconds()
        action()
        walls.append(time.perf_counter() - wall)
        cpus.append(cpu_seconds() - cpu)
    wall, cpu = (1000 * statistics.median(each) for each in (walls, cpus))
    print(f"{wall:9.1f} ms wall {cpu:9.1f} ms CPU  {name}", flush=True)


def time_commands(given: argparse.Namespace) -> None:
    word, related = given.word, given.related
    commands = [
        ["--help"],
        ["lookup", word],
        ["lookup", word.replace("i", "İ").upper()],
        ["why", word, related],
        ["sketch", word],
        ["sketch", word, related],
        ["similar", word],
        ["tree", word],
        ["patterns"],
        ["patterns", "--discovered"],
        ["schema"],
        *(["match", pattern] for pattern in PATTERNS),
        ["match", PATTERNS[0], "--concordance"],
    ]
    with TemporaryDirectory() as bytecode:
        # pip compiles what it installs, but a checkout or another installer may not have.
        environment = os.environ | {"TRSEM_DB": given.database, "PYTHONPYCACHEPREFIX": bytecode}
        environment.pop("PYTHONDONTWRITEBYTECODE", None)
        for command in commands:
            line = [sys.executable, "-m", "trsem", *command]
            run = partial(subprocess.run, line, env=environment, check=True, capture_output=True)
            run()
            measure(shlex.join(["trsem", *command]), run, given.runs)


def time_python(given: argparse.Namespace) -> None:
    with Lexicon(given.database) as lexicon:
        query = "select word from relations where is_accepted group by word order by hash(word)"
        words = [word for (word,) in lexicon.sql(query).limit(200).fetchall()]
        # No word is asked for twice, so that nothing comes from a cache.
        each = iter(words)
        measure("Lexicon.lookup", lambda: lexicon.lookup(next(each)).fetchall(), len(words))
        each = iter(words)
        plain = partial(lexicon.connection.execute, "from relations where word = ?")
        measure("relations, by SQL", lambda: plain([next(each)]).fetchall(), len(words))


def time_views(given: argparse.Namespace) -> None:
    with Lexicon(given.database) as lexicon:
        for view, kind, columns, _ in lexicon.schema().fetchall():
            column = next((name for name in WORD_COLUMNS if name in columns.split(", ")), None)
            if kind == "view" and column:
                rows = lexicon.sql(f"from {view} where {column} = ?", [given.word])
                rows.to_arrow_table()
                measure(f"{view} by {column}", rows.to_arrow_table, given.runs)


def main() -> None:
    parts = {"commands": time_commands, "python": time_python, "views": time_views}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("database")
    parser.add_argument("--word", default="meyve")
    parser.add_argument("--related", default="elma")
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--only", choices=parts)
    given = parser.parse_args()
    for name, part in parts.items():
        if given.only in (None, name):
            part(given)


if __name__ == "__main__":
    main()
