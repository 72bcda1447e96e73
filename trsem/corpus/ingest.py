"""Carrying out a plan: read, tokenise and store, all in one transaction."""

import shutil
import sys
from collections.abc import Generator
from contextlib import closing, nullcontext, suppress
from dataclasses import replace
from pathlib import Path

import duckdb
import pyarrow as pa

from trsem.assets import statement
from trsem.corpus import store
from trsem.corpus.batches import Batch, batches
from trsem.corpus.planning import (
    NO_TEXT,
    STANDARD_INPUT,
    Input,
    Plan,
    Source,
    file_digest,
    file_stamp,
    stored_sources,
)
from trsem.corpus.readers import Document
from trsem.corpus.reading import Failure, File, Omission, in_order, read_files
from trsem.corpus.sentences import SentenceBatch, split_sentences
from trsem.engine.nodes import Advance, Context
from trsem.errors import TrsemError
from trsem.threads import thread_pool

# What one batch needs while it is tokenised, with its share of those waiting.
_BYTES_PER_THREAD = 500_000_000
_MAX_THREADS = 6


def ingest(context: Context, plan: Plan) -> None:
    connection = context.connection
    connection.begin()
    try:
        store.run(connection, "create_corpus")
        is_whole = _change(context, plan)
        connection.commit()
    except BaseException:
        with suppress(duckdb.Error):  # a failed commit has rolled back already
            connection.rollback()
        raise
    finally:
        with suppress(OSError):
            _downloads(context).rmdir()
    if is_whole:
        shutil.rmtree(_downloads(context), ignore_errors=True)


def _downloads(context: Context) -> Path:
    # Every build empties the scratch folder, and a broken download should outlive that.
    return context.scratch.with_name(f"{context.scratch.name}-downloads")


def _change(context: Context, plan: Plan) -> bool:
    """Whether every input could be read."""
    before = stored_sources(context.connection)
    sources = {source.source: source for source in plan.kept}
    next_id = max((source.source_id for source in before), default=0) + 1
    incoming: dict[int, Source] = {}
    files, failures = [], {}
    for source_id, item in enumerate(plan.inputs, next_id):
        try:
            path = item.path or _spool(context, item, source_id)
        except TrsemError as error:
            failures[source_id] = str(error)
            continue
        source = describe_source(source_id, item, path, plan, sources, file_digest(path))
        known = sources.get(source.source)
        if known and (known.digest, known.text_column) == (source.digest, source.text_column):
            sources[source.source] = replace(known, label=source.label)
        else:
            incoming[source_id] = source
            files.append(File(source_id, path, source.bytes, source.text_column, _alias(item)))

    if files:
        _add_text(context, files, failures)
    report_failures(context, plan, list(failures.values()))
    # A changed file takes the place of its old text only once it has been read to the end.
    sources |= {new.source: new for new in incoming.values() if new.source_id not in failures}
    if not sources:
        raise TrsemError(NO_TEXT)
    after = sorted(sources.values(), key=lambda source: source.source_id)
    written = {source.source_id for source in before} | incoming.keys()
    store.drop_sources(context.connection, sorted(written - {kept.source_id for kept in after}))
    if after != before:
        rows = pa.Table.from_pylist([vars(source) for source in after])
        store.run(context.connection, "replace_sources", current_sources=rows)
    return not failures


def _alias(item: Input) -> str | None:
    if item.path:
        return None
    return item.source.removeprefix(STANDARD_INPUT) or "standard input"


def _spool(context: Context, item: Input, source_id: int) -> Path:
    """A file with the bytes of a URL, a pipe or standard input."""
    if not item.source.startswith(STANDARD_INPUT):
        from trsem.corpus.download import fetch

        return fetch(item.source, _downloads(context), context.progress)
    path = context.scratch / f"input-{source_id}" / "standard input"
    path.parent.mkdir(parents=True, exist_ok=True)
    pipe = item.source.removeprefix(STANDARD_INPUT)
    with (
        Path(pipe).open("rb") if pipe else nullcontext(sys.stdin.buffer) as stream,
        path.open("wb") as file,
    ):
        shutil.copyfileobj(stream, file)
    return path


def describe_source(
    source_id: int, item: Input, path: Path, plan: Plan, sources: dict[str, Source], digest: str
) -> Source:
    size, modified = item.stamp or file_stamp(path)
    # Piped text has no name but its content, so that one pipe never replaces another's text.
    name = f"stdin:{digest[:12]}" if item.source.startswith(STANDARD_INPUT) else item.source
    known = sources.get(name)
    label = plan.request.label or (known.label if known else None)
    text_column = plan.request.text_column or (known.text_column if known else None)
    is_copy = not (item.path or item.stamp)
    return Source(source_id, name, label, text_column, size, 0 if is_copy else modified, digest)


def report_failures(context: Context, plan: Plan, failures: list[str]) -> None:
    if failures and len(failures) == len(plan.inputs) + plan.unchanged_files:
        others = f" Nor could the other {len(failures) - 1} be read." if failures[1:] else ""
        raise TrsemError(failures[0] + others)
    for failure in failures:
        context.warn(f"Left out: {failure}")


def _add_text(context: Context, files: list[File], failures: dict[int, str]) -> None:
    """Read here, tokenise on several threads and write on one, each in the files' order.

    Threads serve, since Arrow, numpy and DuckDB do most of the work without Python's lock, and
    sending a batch to a process and back costs a quarter as much as tokenising it.
    """
    threads = max(1, min(context.threads, _MAX_THREADS, context.memory_bytes // _BYTES_PER_THREAD))
    [(first_id,)] = context.connection.execute(statement("statements/next_document")).fetchall()
    writer = store.CorpusWriter(context.connection)
    total = sum(file.bytes for file in files) if len(files) > 1 else None
    with (
        context.progress("Reading text", total) as advance,
        store.appending(context.connection, context.memory_bytes),
        thread_pool(threads) as tokenisers,
        thread_pool(1) as writing,
        closing(_documents(context, files, failures, advance)) as documents,
    ):
        split = in_order(tokenisers, _split, batches(documents, first_id), threads + 1)
        for _ in in_order(writing, lambda both: writer.add(*both), split, 2):
            pass
    writer.finish()


def _split(batch: Batch) -> tuple[Batch, SentenceBatch]:
    return replace(batch, texts=[]), split_sentences(batch.texts)


def _documents(
    context: Context, files: list[File], failures: dict[int, str], advance: Advance
) -> Generator[tuple[int, Document], None, None]:
    # A compressed file holds more characters than bytes, so its bar waits at the file's end.
    unread = {file.source_id: file.bytes for file in files}
    with closing(read_files(files, context.threads)) as events:
        for source_id, event in events:
            if isinstance(event, Failure):
                failures[source_id] = event.message
                continue
            if isinstance(event, Omission):
                context.warn(f"Left out: {event.message}")
                continue
            step = min(len(event.text), unread[source_id])
            unread[source_id] -= step
            if step:
                advance(step)
            yield source_id, event
