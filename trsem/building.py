"""Builds a lexicon from text, and removes sources from one."""

import os
import time
from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from pathlib import Path

from trsem import assets, machine
from trsem.changes import Change, changing
from trsem.corpus import planning, sources
from trsem.engine.progress import Reporter
from trsem.engine.published import read_only
from trsem.errors import TrsemError
from trsem.location import database_path
from trsem.options import ENGINES, STAGES, check_given, choice
from trsem.spark.choice import EngineChoice
from trsem.summary import Summary, summarise

PathName = str | os.PathLike[str]
PathNames = PathName | Iterable[PathName]
_SAMPLE = "sample"


def build(
    paths: PathNames = (),
    db: PathName | None = None,
    *,
    sample: bool = False,
    wikipedia: bool = False,
    label: str | None = None,
    text_column: str | None = None,
    seeds: PathName | None = None,
    add_seeds: PathName | None = None,
    dictionaries: PathNames = (),
    bilinguals: PathNames = (),
    wordnet: PathName | None = None,
    word_list: PathName | None = None,
    reliability: str | None = None,
    reset: bool = False,
    retrain_vectors: bool = False,
    until: str = "lexicon",
    threads: int | None = None,
    memory_limit: str | None = None,
    engine: str | None = None,
    master: str | None = None,
    work_dir: PathName | None = None,
    quiet: bool = False,
) -> Summary:
    """Add or refresh these files, folders and URLs in `db`, and bring its lexicon up to date.

    The options from `seeds` to `reliability` stay as last given, until `reset` restores their
    defaults. On any failure the database stays as it was.
    """
    started = time.perf_counter()
    until = choice(until, STAGES, "until")
    given = check_given(
        {
            "seeds": seeds,
            "add_seeds": add_seeds,
            "dictionaries": _names(dictionaries),
            "bilinguals": _names(bilinguals),
            "wordnet": wordnet,
            "word_list": word_list,
            "reliability": reliability,
            "retrain_vectors": retrain_vectors,
        }
    )
    request = _request(_names(paths), sample, wikipedia, label, text_column)
    reporter = Reporter(quiet)
    path = database_path(db)
    chosen = EngineChoice(
        choice(engine, ENGINES, "engine") if engine else None,
        master,
        os.fspath(work_dir) if work_dir else None,
    )
    limits = machine.fit(threads, memory_limit)
    with changing(path, limits, reporter, given, reset, chosen) as change:
        return _update(change, request, until, path, reporter, started)


def remove_sources(names: PathNames, db: PathName | None = None, *, quiet: bool = False) -> Summary:
    """Remove sources by path, folder, URL or label, and rebuild as far as the last build went."""
    started = time.perf_counter()
    path = database_path(db)
    if not path.is_file():
        raise TrsemError(f"There is no database {path}. Name one with --db.")
    reporter = Reporter(quiet)
    with changing(path, machine.fit(), reporter) as change:
        request = sources.Request(remove=_names(names))
        return _update(change, request, change.last_stage, path, reporter, started)


def _update(
    change: Change,
    request: sources.Request,
    until: str,
    path: Path,
    reporter: Reporter,
    started: float,
) -> Summary:
    change.require_text()
    plan = _plan(change, request)
    if not plan.is_empty:
        change.edit("read_text", STAGES[0], partial(change.read_text, plan=plan))
    if change.has_work(until):
        change.publish(until)
    with read_only(change.workspace.path) as connection:
        seconds = time.perf_counter() - started
        return summarise(connection, path, change.timings, seconds, reporter.warnings)


def _request(
    paths: tuple[str, ...], sample: bool, wikipedia: bool, label: str | None, column: str | None
) -> sources.Request:
    if wikipedia:
        from trsem.corpus.download import WIKIPEDIA_URL

        paths += (WIKIPEDIA_URL,)
    if sample:
        label = label or (None if paths else _SAMPLE)
        paths += tuple(str(file) for file in sorted(assets.SAMPLE.glob("*.txt")))
    if not paths and (label or column):
        option = "--label" if label else "--text-column"
        raise TrsemError(f"{option} applies to the files named with it, and none is named.")
    return sources.Request(paths, label, column)


def _plan(change: Change, request: sources.Request) -> sources.Plan:
    """The sample's files go by names that do not depend on where trsem is installed."""
    connection = change.workspace.connection
    plan = sources.plan(connection, request, change.remote_files)
    kept = {source.source: source for source in plan.kept}
    inputs = []
    for item in plan.inputs:
        if item.path is None or item.path.parent != assets.SAMPLE:
            inputs.append(item)
            continue
        name = f"{_SAMPLE}/{item.path.name}"
        known = kept.get(name)
        is_same = known and known.digest == planning.file_digest(item.path)
        if not (known and is_same and request.label in (None, known.label)):
            inputs.append(replace(item, source=name))
    if connection is None or inputs:
        return replace(plan, inputs=tuple(inputs))
    is_empty = set(plan.kept) == set(planning.stored_sources(connection))
    return replace(plan, inputs=(), is_empty=is_empty)


def _names(paths: PathNames) -> tuple[str, ...]:
    if isinstance(paths, str | os.PathLike):
        return (os.fspath(paths),)
    return tuple(os.fspath(path) for path in paths)
