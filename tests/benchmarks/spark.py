"""Builds a corpus with both engines, compares the files, and measures shuffle and storage.

    python -m tests.benchmarks.spark OUTPUT_FOLDER PATH... [--kill-in MODEL]

Spark runs as a master and two workers, each a process on loopback. The builds run in the output
folder, so they use the trsem that is installed. One thread makes Word2Vec repeat itself exactly.
"""

import argparse
import json
import os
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

from tests.spark.comparison import differences
from trsem import pipeline
from trsem.engine.graph import Graph, outputs
from trsem.engine.quoting import literal
from trsem.options import STAGES, Options

_HOST = "127.0.0.1"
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
    build = [sys.executable, "-m", "trsem", "build", "--threads", "1"]
    build += [str(path.resolve()) for path in arguments.paths]

    peak = _on_spark([*build, "--db", "spark.duckdb"], output, arguments.kill_in)
    subprocess.run([*build, "--db", "alone.duckdb"], cwd=output, env=_ENVIRONMENT, check=True)
    _report(output, peak)
    _share_vectors(output)
    found = differences(output / "alone.duckdb", output / "spark.duckdb")
    unequal = {table: counts for table, counts in found.items() if counts[1]}
    print(f"{len(found)} tables, {sum(rows for rows, _ in found.values()):,} rows compared")
    sys.exit(f"(rows, unequal rows): {unequal}" if unequal else 0)


def _share_vectors(output: Path) -> None:
    """Rank again with DuckDB's context vectors, whose last digit varies from build to build."""
    graph = Graph([pipeline.stored_corpus(""), *pipeline.nodes(Options(), {}, "", True)], STAGES)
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
    again = [sys.executable, "-m", "trsem", "build", "--threads", "1", "--db", "spark.duckdb"]
    subprocess.run(again, cwd=output, env=_ENVIRONMENT, check=True)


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
    options = "".join(f"--conf spark.{name}={value} " for name, value in settings.items())
    environment = _ENVIRONMENT | {"PYSPARK_SUBMIT_ARGS": f"{options}pyspark-shell"}
    with ExitStack() as stack:
        stack.enter_context(_daemon(output / "master", "master.Master", "--port", str(port)))
        for folder in (output / "worker-1", output / "worker-2"):
            flags = ("--cores", "1", "--memory", "1g", "--work-dir", str(folder), master)
            worker = stack.enter_context(_daemon(folder, "worker.Worker", *flags))
        command = [*build, "--engine", "spark", "--master", master, "--work-dir", "work"]
        driver = subprocess.Popen(command, cwd=output, env=environment)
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


if __name__ == "__main__":
    main()
