"""Carrying out a plan on Spark. Only new and changed files are read; all are numbered afresh."""

import json
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import duckdb
import pyarrow as pa

from trsem import urls
from trsem.corpus import store
from trsem.corpus.ingest import describe_source, report_failures
from trsem.corpus.planning import NO_TEXT, Plan, Source, stored_sources
from trsem.corpus.reading import File
from trsem.corpus.sources import corpus_fingerprint
from trsem.engine import state
from trsem.engine.database import transaction
from trsem.engine.nodes import Context
from trsem.errors import TrsemError
from trsem.spark import tables, views
from trsem.spark.folder import CORPUS_TABLES, SETTING, WorkFolder
from trsem.spark.hadoop import HadoopPath
from trsem.spark.session import Cluster, plain_failures
from trsem.summary import SIZE_SETTING

if TYPE_CHECKING:
    from pyspark.sql import DataFrame


def ingest(context: Context, plan: Plan, cluster: Cluster, folder: WorkFolder) -> None:
    connection = context.connection
    for item in plan.inputs:
        if not (item.path or item.stamp):
            name = urls.without_credentials(item.source)
            raise TrsemError(f"Spark reads only files and folders. Save {name} to a file.")
    with plain_failures(f"opening {folder.path}", "Check --work-dir and Spark's settings."):
        if corpus_fingerprint(connection):
            folder.require(folder.needed_by(connection))
        folder.path.mkdir(parents=True, exist_ok=True)
    with plain_failures("reading the text"), context.progress("Reading text", None):
        from trsem.spark.corpus import CorpusBuilder

        sources = _read(context, plan, cluster, folder)
        if sources == stored_sources(connection):
            return
        with transaction(connection):
            if not (earlier := corpus_fingerprint(connection)):
                store.run(connection, "create_corpus")
            rows = pa.Table.from_pylist([vars(source) for source in sources])
            store.run(connection, "replace_sources", current_sources=rows)
            revision = corpus_fingerprint(connection)
            target, scratch = folder.corpus(revision), folder.scratch / f"corpus-{revision}"
            builder = CorpusBuilder(cluster, folder.texts(sources).values(), target, scratch)
            _load_forms(connection, builder.build(context.scratch))
            corpus = {name: tables.read(cluster.session, target / name) for name in CORPUS_TABLES}
            _show(connection, folder, revision, corpus, "view" if earlier else "table")
            state.write_setting(connection, SETTING, str(folder.path))


def _read(context: Context, plan: Plan, cluster: Cluster, folder: WorkFolder) -> list[Source]:
    """The sources that the corpus is to hold."""
    from trsem.spark.tokenising import Text, tokenise

    sources = {source.source: source for source in plan.kept}
    next_id = max((each.source_id for each in stored_sources(context.connection)), default=0) + 1
    incoming, texts = [], []
    for source_id, item in enumerate(plan.inputs, next_id):
        place = item.path or HadoopPath(item.source, cluster)
        path, alias = (item.path, None) if item.path else (Path(place.name), item.source)
        source = describe_source(source_id, item, path, plan, sources, digest="")
        incoming.append(source)
        file = File(source_id, path, source.bytes, source.text_column, alias)
        texts.append(Text(file, place, source.modified))
    outcomes = tokenise(cluster, folder, texts)
    report_failures(context, plan, [outcome.failure for outcome in outcomes if outcome.failure])
    for source, outcome in zip(incoming, outcomes, strict=True):
        for omission in outcome.omissions:
            context.warn(f"Left out: {omission}")
        if not outcome.failure:
            sources[source.source] = replace(source, digest=outcome.digest)
    if not sources:
        raise TrsemError(NO_TEXT)
    return sorted(sources.values(), key=lambda source: source.source_id)


def _load_forms(connection: duckdb.DuckDBPyConnection, parts: Mapping[str, Path]) -> None:
    for name, folder in parts.items():
        connection.execute(f"create or replace temp view {name} as from {views.scan(folder)}")
    store.run(connection, "spark/load_forms")
    for name in parts:
        connection.execute(f"drop view temp.{name}")


def _show(
    connection: duckdb.DuckDBPyConnection,
    folder: WorkFolder,
    revision: str,
    corpus: Mapping[str, "DataFrame"],
    old: str,
) -> None:
    """The corpus's tables become views of the Parquet."""
    from pyspark.sql.pandas.types import to_arrow_schema

    for name, rows in corpus.items():
        files = folder.readable_corpus(revision) / name
        query = f"from {views.scan(files)}"
        if not folder.is_local:
            empty = connection.from_arrow(to_arrow_schema(rows.schema).empty_table())
            query = views.once_copied(files, zip(empty.columns, empty.types, strict=True))
        connection.execute(f"drop {old} work.{name}")
        connection.execute(f"create view work.{name} as {query}")
    if not folder.is_local:
        size = {name: corpus[f"stored_{name}"].count() for name in ("documents", "sentences")}
        state.write_setting(connection, SIZE_SETTING, json.dumps(size))
