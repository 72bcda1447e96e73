"""Carrying out a plan on Spark. Only new and changed files are read; all are numbered afresh."""

from dataclasses import replace
from functools import partial
from pathlib import Path

import duckdb
import pyarrow as pa

from trsem.corpus import store
from trsem.corpus.ingest import describe_source, report_failures
from trsem.corpus.planning import NO_TEXT, Plan, Source, stored_sources
from trsem.corpus.reading import File
from trsem.corpus.sources import corpus_fingerprint
from trsem.engine import state
from trsem.engine.database import transaction
from trsem.engine.nodes import Context
from trsem.errors import TrsemError
from trsem.spark import tables
from trsem.spark.folder import CORPUS_TABLES, SETTING, WorkFolder
from trsem.spark.session import Cluster, plain_failures
from trsem.spark.texts import tokenise

_BYTES_PER_TASK = 1_000_000


def ingest(context: Context, plan: Plan, cluster: Cluster, folder: WorkFolder) -> None:
    connection = context.connection
    with plain_failures("reading the text"), context.progress("Reading text", None):
        from trsem.spark.corpus import CorpusBuilder

        sources = _read(context, plan, cluster, folder)
        with transaction(connection):
            if not (earlier := corpus_fingerprint(connection)):
                store.run(connection, "create_corpus")
            rows = pa.Table.from_pylist([vars(source) for source in sources])
            store.run(connection, "replace_sources", current_sources=rows)
            revision = corpus_fingerprint(connection)
            target, scratch = folder.corpus(revision), folder.scratch / revision
            CorpusBuilder(cluster, folder.texts(sources), target, scratch).build()
            _load(connection, target, scratch, "view" if earlier else "table")
            state.write_setting(connection, SETTING, str(folder.path))


def _read(context: Context, plan: Plan, cluster: Cluster, folder: WorkFolder) -> list[Source]:
    """The sources that the corpus is to hold."""
    sources = {source.source: source for source in plan.kept}
    next_id = max((each.source_id for each in stored_sources(context.connection)), default=0) + 1
    incoming, files = [], []
    for source_id, item in enumerate(plan.inputs, next_id):
        if item.path is None:
            raise TrsemError(f"Spark reads only files and folders. Save {item.source} to a file.")
        source = describe_source(source_id, item, item.path, plan, sources, digest="")
        incoming.append(source)
        files.append(File(source_id, item.path, source.bytes, source.text_column))
    tasks = min(len(files), 1 + sum(file.bytes for file in files) // _BYTES_PER_TASK)
    reading = cluster.session.sparkContext.parallelize(files, max(tasks, 1))
    outcomes = reading.map(partial(tokenise, folder)).collect()
    report_failures(context, plan, [outcome.failure for outcome in outcomes if outcome.failure])
    for source, outcome in zip(incoming, outcomes, strict=True):
        for omission in outcome.omissions:
            context.warn(f"Left out: {omission}")
        if not outcome.failure:
            sources[source.source] = replace(source, digest=outcome.digest)
    if not sources:
        raise TrsemError(NO_TEXT)
    kept = sorted(sources.values(), key=lambda source: source.source_id)
    if not all(text.is_dir() for text in folder.texts(kept).values()):
        raise TrsemError(f"The executors do not share {folder.path.parent}. Check --work-dir.")
    return kept


def _load(connection: duckdb.DuckDBPyConnection, target: Path, scratch: Path, old: str) -> None:
    """The forms enter the database, and the rest become views of the Parquet."""
    for name in CORPUS_TABLES:
        connection.execute(f"drop {old} work.{name}")
        connection.execute(f"create view work.{name} as from {tables.scan(target / name)}")
    for name in ("first_forms", "form_counts"):
        connection.execute(
            f"create or replace temp view {name} as from {tables.scan(scratch / name)}"
        )
    store.run(connection, "spark/load_forms")
    connection.execute("drop view temp.first_forms; drop view temp.form_counts")
