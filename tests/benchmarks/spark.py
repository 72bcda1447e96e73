"""Builds a corpus with both engines, compares the files, and measures shuffle and storage.

    python -m tests.benchmarks.spark OUTPUT_FOLDER PATH... [--kill-in MODEL]

Spark runs as a master and two workers, each a process on loopback. The builds run in the output
folder, so they use the trsem that is installed. One thread makes Word2Vec repeat itself exactly.
Spark finds the text and its work folder under viewfs://, a scheme that only Hadoop can resolve.
"""

import argparse
import json
import os
import shlex
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import duckdb
import pyspark

from tests.spark.comparison import differences, rows
from trsem import pipeline
from trsem.engine.graph import Graph, outputs
from trsem.engine.models import Model
from trsem.engine.quoting import literal
from trsem.options import STAGES, Options
from trsem.spark.placement import runs_on_spark

_HOST = "127.0.0.1"
_MOUNT = "viewfs://bench/root"
_MOUNTING = {"hadoop.fs.viewfs.mounttable.bench.link./root": "file:///"}
_BUILD = [sys.executable, "-m", "trsem", "build", "--threads", "1"]
_ENVIRONMENT = os.environ | {
    "SPARK_LOCAL_IP": _HOST,
    "SPARK_HOME": pyspark.__path__[0],
    "SPARK_MASTER_OPTS": "-Dspark.master.rest.enabled=false",
    "PYSPARK_PYTHON": sys.executable,
    "TRSEM_TIMINGS": "1",
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path)
    parser.add_argument("paths", type=Path, nargs="+")
    parser.add_argument("--kill-in", metavar="MODEL", help="kill a worker while it runs this model")
    arguments = parser.parse_args()
    output = arguments.output.resolve()
    (output / "events").mkdir(parents=True)
    paths = [str(path.resolve()) for path in arguments.paths]

    urls = [_MOUNT + path for path in paths]
    peak = _on_spark([*_BUILD, *urls, "--db", "spark.duckdb"], output, arguments.kill_in)
    alone = [*_BUILD, *paths, "--db", "alone.duckdb"]
    subprocess.run(alone, cwd=output, env=_ENVIRONMENT, check=True)
    _report(output, peak)
    _report_times(output)
    (output / "spark.duckdb.spark").symlink_to("work")
    with duckdb.connect(output / "spark.duckdb") as connection:
        connection.execute("update work.stored_sources set source = source[?:]", [len(_MOUNT) + 1])
    _compare(output, "Each with its own context vectors")
    _share_vectors(output)
    sys.exit(1 if _compare(output, "With the same context vectors") else 0)


def _compare(output: Path, title: str) -> dict[str, tuple[int, int]]:
    """The tables that differ, each with its rows and how many of them are unequal."""
    found = differences(output / "alone.duckdb", output / "spark.duckdb")
    # A remote file is known by its size and time, and a local one by its bytes.
    del found["stored_sources"]
    unequal = {table: counts for table, counts in found.items() if counts[1]}
    accepted = "select relation, word, related from relations where is_accepted"
    one, two = (set(rows(output / name, accepted)) for name in ("alone.duckdb", "spark.duckdb"))
    print(f"{title}: {len(found)} tables, {sum(size for size, _ in found.values()):,} rows")
    print(f"  accepted: {len(one):,} by DuckDB, {len(two):,} by Spark, {len(one & two):,} by both")
    print(f"  unequal tables: {unequal or 'none'}", flush=True)
    return unequal


def _graph() -> Graph:
    return Graph([pipeline.stored_corpus(""), *pipeline.nodes(Options(), {}, "", True)], STAGES)


def _submitting(settings: dict[str, object]) -> dict[str, str]:
    options = [f"--conf=spark.{name}={value}" for name, value in (_MOUNTING | settings).items()]
    return _ENVIRONMENT | {"PYSPARK_SUBMIT_ARGS": shlex.join([*options, "pyspark-shell"])}


def _share_vectors(output: Path) -> None:
    """Rank again with DuckDB's context vectors, whose last digit varies from build to build."""
    graph = _graph()
    with duckdb.connect(output / "spark.duckdb") as connection:
        connection.execute(f"attach {literal(output / 'alone.duckdb')} as alone (read_only)")
        for table in outputs(graph.nodes["smoothing"]):
            connection.execute(f"create or replace table work.{table} as from alone.work.{table}")
        readers = ["smoothing"]
        for node in graph.order:
            if set(readers).intersection(graph.parents[node.name]):
                readers.append(node.name)
        connection.execute(
            "update work.build_nodes set fingerprint = '' where node in ?", [readers[1:]]
        )
    subprocess.run([*_BUILD, "--db", "spark.duckdb"], cwd=output, env=_submitting({}), check=True)


def _on_spark(build: list[str], output: Path, kill_in: str | None) -> int:
    """The most bytes that the work folder held."""
    with socket.create_server((_HOST, 0)) as free:
        port = free.getsockname()[1]
    master = f"spark://{_HOST}:{port}"
    settings = {
        "driver.host": _HOST,
        "eventLog.enabled": "true",
        "eventLog.compress": "false",
        "eventLog.rolling.enabled": "false",
        "eventLog.dir": output / "events",
        "local.dir": output / "local",
    }
    with ExitStack() as stack:
        stack.enter_context(_daemon(output / "master", "master.Master", "--port", str(port)))
        for folder in (output / "worker-1", output / "worker-2"):
            flags = ("--cores", "1", "--memory", "1g", "--work-dir", str(folder), master)
            worker = stack.enter_context(_daemon(folder, "worker.Worker", *flags))
        work = f"{_MOUNT}{output / 'work'}"
        command = [*build, "--engine", "spark", "--master", master, "--work-dir", work]
        driver = subprocess.Popen(command, cwd=output, env=_submitting(settings))
        peak = 0
        while driver.poll() is None:
            peak = max(peak, _bytes(output / "work"))
            # With two tasks writing, each worker is in the middle of one.
            attempts = f"work/*/scratch/{kill_in}-*/_temporary/*/_temporary/attempt*"
            if kill_in and len(list(output.glob(attempts))) > 1:
                os.killpg(worker.pid, signal.SIGKILL)
                print(f"Killed a worker and its executor in {kill_in}", flush=True)
                kill_in = None
            time.sleep(0.2)
    if driver.returncode or kill_in:
        sys.exit("The Spark build failed." if driver.returncode else f"{kill_in} was never seen.")
    return peak


@contextmanager
def _daemon(folder: Path, name: str, *arguments: str) -> Iterator[subprocess.Popen[bytes]]:
    folder.mkdir()
    launcher = str(Path(pyspark.__path__[0], "bin", "spark-class"))
    command = [launcher, f"org.apache.spark.deploy.{name}", "--host", _HOST, "--webui-port", "0"]
    with (folder / "log").open("w") as log:
        process = subprocess.Popen(
            [*command, *arguments],
            cwd=folder,
            env=_ENVIRONMENT,
            stdout=log,
            stderr=log,
            start_new_session=True,
        )
    try:
        yield process
    finally:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()


def _bytes(folder: Path) -> int:
    total = 0
    for parent, _, names in os.walk(folder):
        for name in names:
            with suppress(FileNotFoundError):
                total += Path(parent, name).stat().st_size
    return total


def _report(output: Path, peak: int) -> None:
    with duckdb.connect(output / "spark.duckdb", read_only=True) as connection:
        [(words,)] = connection.sql("select words from work.corpus_coverage").fetchall()
    [log] = (output / "events").glob("app*")
    events = map(json.loads, log.read_text("utf-8").splitlines())
    tasks = [event for event in events if event["Event"] == "SparkListenerTaskEnd"]
    metrics = [task["Task Metrics"] for task in tasks if "Task Metrics" in task]
    failed = sum(task["Task End Reason"]["Reason"] != "Success" for task in tasks)
    print(f"{words:,} words, {len(tasks):,} tasks, of which {failed} failed and ran again")
    print(f"{sum(each['Executor Run Time'] for each in metrics) / 1000:.0f} s in tasks")
    sizes = {
        "shuffle": sum(each["Shuffle Write Metrics"]["Shuffle Bytes Written"] for each in metrics),
        "work folder at its peak": peak,
        "work folder afterwards": _bytes(output / "work"),
        "Spark's result file": (output / "spark.duckdb").stat().st_size,
        "DuckDB's result file": (output / "alone.duckdb").stat().st_size,
    }
    for name, size in sizes.items():
        print(f"{name}: {size / 1e6:,.0f} MB, {size / words:.1f} MB a million words")


def _report_times(output: Path) -> None:
    graph = _graph()
    models = [node for node in graph.order if isinstance(node, Model)]
    spread = {"read_text", "morphology", *(m.name for m in models if runs_on_spark(graph, m))}
    for name in ("spark.duckdb", "alone.duckdb"):
        timings = rows(output / name, "select node, seconds from work.build_timings")
        part = sum(seconds for node, seconds in timings if node in spread)
        total = sum(seconds for _, seconds in timings)
        print(f"{name}: {total:.0f} s, of which {part:.0f} s in the steps that Spark spreads")


if __name__ == "__main__":
    main()
