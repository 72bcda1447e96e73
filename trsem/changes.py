"""The one way in which a database changes: lock, copy, run what is stale, audit, publish."""

import errno
import json
import tempfile
import time
from collections import ChainMap
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import BrokenExecutor
from contextlib import closing, contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import duckdb

from trsem import kept_files, pipeline
from trsem.assets import statement
from trsem.corpus import planning, sources
from trsem.engine import state
from trsem.engine.database import Machine, transaction
from trsem.engine.duckdb_executor import DuckDBExecutor
from trsem.engine.graph import Graph, definition, kind
from trsem.engine.models import STORED_SQL, BuildFault, Kind, Model
from trsem.engine.nodes import Context, Step
from trsem.engine.progress import Reporter
from trsem.engine.publishing import Workspace, locked
from trsem.engine.runner import Runner, Timing
from trsem.engine.staleness import Staleness
from trsem.errors import TrsemError
from trsem.options import STAGES, Options
from trsem.review import steps as review
from trsem.spark.choice import EngineChoice
from trsem.spark.folder import SETTING
from trsem.spark.hadoop import ClusterFiles
from trsem.spark.session import Cluster

# DuckDB and Arrow wrap a Ctrl-C in errors of their own.
_INTERRUPT_SIGNS = ("Query interrupted", "Interrupted!", "KeyboardInterrupt")
# Views read their tables afresh.
_RERUN = (Kind.TABLE, Kind.AUDIT)


class Change:
    """A locked database with its options and graph. Made by `changing`."""

    def __init__(
        self,
        workspace: Workspace,
        reporter: Reporter,
        given: Mapping[str, Any],
        reset: bool,
        unpacked: Path,
        engine: EngineChoice,
        cluster: Cluster,
    ) -> None:
        self.workspace = workspace
        self.timings: list[Timing] = []
        self.has_begun = False
        self._reporter = reporter
        connection = workspace.connection
        self._settings = state.read_settings(connection) if connection else {}
        self._cluster = cluster
        has_text = connection is not None and planning.has_corpus(connection)
        folder = self._settings.get(SETTING)
        self._folder = engine.work_folder(workspace.path, folder, has_text, cluster)
        self.remote_files = ClusterFiles(cluster) if self._folder else None
        remembered = Options.from_json("{}" if reset else self._settings.get("options", "{}"))
        self._options = replace(remembered, **given)
        self._files = kept_files.signature(self._options)
        # Views are spelt another way in a file that is named as the schema `work`.
        self._spelling = "guarded" if workspace.catalog == "work" else "plain"
        self._model_cache = ChainMap({}, json.loads(self._settings.get("models", "{}")))
        usable = self._options
        if connection:
            usable = kept_files.restore(connection, usable, unpacked)
        decisions = review.fingerprint(connection)
        self._nodes = pipeline.nodes(usable, self._model_cache, decisions, bool(self._folder))

    @property
    def last_stage(self) -> str:
        """How far the previous build went."""
        return self._settings.get("until", STAGES[-1])

    def graph(self) -> Graph:
        connection = self.workspace.connection
        fingerprint = sources.corpus_fingerprint(connection) if connection else ""
        return Graph([pipeline.stored_corpus(fingerprint), *self._nodes], STAGES)

    def has_work(self, until: str) -> bool:
        connection = self.workspace.connection
        if connection is None or self.workspace.is_editing or not self._is_remembered():
            return True
        graph = self.graph()
        return Staleness(connection, graph, self._forced(graph)).has_work(graph.until(until))

    def edit(self, name: str, stage: str, write: Callable[[Context], None]) -> None:
        """Change tables of the working copy from outside the graph, wholly or not at all."""
        executor = self._executor(self.graph())
        started = time.perf_counter()
        write(executor.context())
        self.has_begun = True
        self.timings.append(Timing(name, stage, time.perf_counter() - started))
        self._reporter.timing(name, self.timings[-1].seconds)

    def require_text(self) -> None:
        """A review can do without the work folder, and a build cannot.

        A remote one is looked for only once there is work for Spark.
        """
        connection, folder = self.workspace.connection, self._folder
        if folder and folder.is_local and connection and planning.has_corpus(connection):
            folder.require(folder.needed_by(connection))

    def read_text(self, context: Context, plan: sources.Plan) -> None:
        if self._folder:
            from trsem.spark.ingest import ingest

            ingest(context, plan, self._cluster, self._folder)
        else:
            sources.apply(context, plan)

    def publish(self, until: str) -> None:
        """Run what is stale, and replace the database."""
        graph = self.graph()
        wanted = graph.until(until)
        executor = self._executor(graph)
        connection = executor.connection
        self.has_begun = True
        if self._settings.get("spelling", self._spelling) != self._spelling:
            _outdate(connection, {node.name for node in graph.order if kind(node) in STORED_SQL})
        self._remember(connection, until)
        runner = Runner(connection, graph, executor, self._reporter, self._forced(graph))
        self.timings += runner.run(wanted)
        connection.execute("truncate work.build_timings")
        if self.timings:
            rows = [vars(timing) for timing in self.timings]
            connection.execute(statement("statements/engine/write_timings"), [rows])
        needed = self._folder.needed_by(connection) if self._folder else set()
        self.workspace.publish()
        if self._folder:
            self._folder.tidy(needed)

    def amend(self, write: Callable[[Context], None], step: str, barrier: str) -> None:
        """Publish a small edit at once: rerun `step` and its readers, short of the node `barrier`.

        No fingerprint is recorded, so the next build finds all of that stale, and does the rest.
        """
        graph, connection = self.graph(), self.workspace.connection
        names = {step}
        for node in graph.order:
            if node.name != barrier and names.intersection(graph.parents[node.name]):
                names.add(node.name)
        nodes = [node for node in graph.order if node.name in names and kind(node) in _RERUN]
        records = state.read_records(connection) if connection else {}
        is_built = all(
            node.name in records
            and (node.name == step or records[node.name].definition == definition(node))
            for node in nodes
        )
        if self.workspace.is_resumed or not is_built:
            raise TrsemError("The last build is unfinished or out of date. Run `trsem build`.")
        try:
            executor = self._executor(graph)
            write(executor)
            for node in nodes:
                if isinstance(node, Step):
                    node.run(executor)
                elif isinstance(node, Model):
                    executor.drop(node.kind, [node.name])
                    executor.create(node)
            Runner(executor.connection, graph, executor, self._reporter).describe()
            self.workspace.publish()
        except BaseException:
            # Half of an edit is not worth resuming.
            self.workspace.discard()
            raise

    def _forced(self, graph: Graph) -> set[str]:
        return pipeline.forced(self._options, graph)

    def _is_remembered(self) -> bool:
        stored = [self._settings.get(name) for name in ("options", "files", "spelling")]
        return stored == [self._options.to_json(), self._files, self._spelling]

    def _remember(self, connection: duckdb.DuckDBPyConnection, until: str) -> None:
        with transaction(connection):
            if not self._is_remembered():
                kept_files.keep(connection, self._options)
            state.write_setting(connection, "options", self._options.to_json())
            state.write_setting(connection, "files", self._files)
            state.write_setting(connection, "spelling", self._spelling)
            state.write_setting(connection, "until", until)
            state.write_setting(connection, "models", json.dumps(self._model_cache.maps[0]))

    def _executor(self, graph: Graph) -> DuckDBExecutor:
        workspace = self.workspace
        connection = workspace.edit()
        make: Callable[..., DuckDBExecutor] = DuckDBExecutor
        if self._folder:
            from trsem.spark.executor import SparkExecutor

            make = partial(SparkExecutor, self._cluster, self._folder)
        return make(
            connection,
            graph,
            workspace.machine,
            workspace.scratch,
            self._reporter,
            workspace.catalog,
        )


def _outdate(connection: duckdb.DuckDBPyConnection, nodes: set[str]) -> None:
    records = state.read_records(connection)
    with transaction(connection):
        for name in nodes & records.keys():
            state.write_record(connection, replace(records[name], fingerprint=""))


@contextmanager
def changing(
    db: Path,
    machine: Machine,
    reporter: Reporter,
    given: Mapping[str, Any] | None = None,
    reset: bool = False,
    engine: EngineChoice | None = None,
) -> Iterator[Change]:
    """Lock `db`. Its remembered options hold, unless `given` replaces or `reset` forgets them."""
    engine = engine or EngineChoice()
    with (
        _plain_faults(db),
        locked(db, machine) as workspace,
        tempfile.TemporaryDirectory(prefix="trsem-") as unpacked,
        closing(Cluster(engine.master, machine.threads, machine.memory_bytes)) as cluster,
    ):
        if workspace.is_resumed:
            reporter.note("Resuming the build that did not finish.")
        change = Change(workspace, reporter, given or {}, reset, Path(unpacked), engine, cluster)
        try:
            yield change
        except TrsemError as error:
            # Refused input must not wait in the working copy for the next build to meet again.
            holds_only_earlier_work = workspace.is_resumed and not change.has_begun
            if not (holds_only_earlier_work or isinstance(error, BuildFault)):
                workspace.discard()
            raise


@contextmanager
def _plain_faults(db: Path) -> Iterator[None]:
    """What the machine can do to a build, said in one line."""
    try:
        yield
    except (BuildFault, duckdb.Error, OSError, MemoryError, BrokenExecutor, RuntimeError) as error:
        text = " ".join(str(error).split())
        if any(sign in text for sign in _INTERRUPT_SIGNS):
            raise KeyboardInterrupt from error
        safe = f"{db} is as it was, and the next build resumes."
        if _is_disk_full(error, text):
            raise BuildFault(f"The disk is full. Free some space: {safe}") from error
        if isinstance(error, MemoryError | BrokenExecutor) or "Out of Memory" in text:
            raise BuildFault(
                f"The build ran out of memory or lost a worker ({text[:120]})."
                f" Try another --memory-limit or fewer --threads: {safe}"
            ) from error
        if isinstance(error, OSError | duckdb.Error):
            raise BuildFault(f"The build of {db} failed: {text}") from error
        raise


def _is_disk_full(error: BaseException, text: str) -> bool:
    signs = ("No space left", "not enough space", "quota exceeded", "File too large")
    return getattr(error, "errno", None) == errno.ENOSPC or any(sign in text for sign in signs)
