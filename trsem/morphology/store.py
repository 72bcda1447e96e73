"""Keeps zeyrek's analyses in the database, so that added text costs only its new spellings."""

import functools
import hashlib
from collections.abc import Iterator
from contextlib import ExitStack
from importlib.metadata import version
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from trsem.engine.nodes import Advance, Context
from trsem.morphology.analyser import BATCH, Analyser, Analyses
from trsem.morphology.arrays import runs
from trsem.morphology.queries import query
from trsem.threads import thread_pool
from trsem.workers import worker_pool

# A worker spends as long on loading the grammar as on analysing this many spellings.
SPELLINGS_PER_WORKER = 1_000_000

_FIELDS = ["entry_id", "suffixes_id", "cut"]
_DECIDING_MODULES = [
    "amendments",
    "analyser",
    "automaton",
    "chains",
    "dictionary",
    "facts",
    "repairs",
    "search",
]


@functools.cache
def grammar_version() -> str:
    """Stored analyses hold only while zeyrek and the code that produced them stay the same."""
    sources = [Path(__file__).with_name(f"{name}.py").read_bytes() for name in _DECIDING_MODULES]
    return hashlib.sha256(b"".join([version("zeyrek").encode(), *sources])).hexdigest()[:16]


def analyses_of(context: Context, analyser: Analyser, spellings: pa.Array) -> Analyses:
    """The analyses of the spellings, which afterwards are all that is stored."""
    stored, is_stored = _load(context, analyser, spellings)
    new = np.flatnonzero(~is_stored)
    with context.progress("Analysing words", len(new)) as advance:
        fresh = _analyse(analyser, spellings.take(new), context, advance).renumbered(new)
    analyses = Analyses.merge([stored, fresh]) if len(stored) else fresh
    _save(context, analyser, spellings, analyses)
    return analyses


def _analyse(
    analyser: Analyser, spellings: pa.Array, context: Context, advance: Advance
) -> Analyses:
    starts = range(0, len(spellings), BATCH)
    batches = [spellings[start : start + BATCH] for start in starts]
    workers = min(context.threads, len(spellings) // SPELLINGS_PER_WORKER)
    parts = []
    found: Iterator[Analyses]
    with ExitStack() as stack:
        if context.cluster_map or workers > 1:
            spread = context.cluster_map or stack.enter_context(worker_pool(workers)).map
            # A slice would be pickled with all of the array that it is cut from.
            results = spread(_analyse_in_worker, (pa.concat_arrays([each]) for each in batches))
            found = (analyser.adopt(*result) for result in results)
        else:
            # A second thread runs numpy while the first grows the automaton; more would queue.
            pool = stack.enter_context(thread_pool(min(context.threads, 2)))
            found = pool.map(lambda batch: analyser.analyse(batch.to_pylist()), batches)
        for start, part in zip(starts, found, strict=True):
            numbers = np.arange(start, min(start + BATCH, len(spellings)))
            parts.append(part.renumbered(numbers))
            advance(len(numbers))
    return Analyses.merge(parts)


_worker_analyser = functools.cache(Analyser)


def _analyse_in_worker(spellings: pa.Array) -> tuple[Analyses, list[str]]:
    analyser = _worker_analyser()
    return analyser.export(analyser.analyse(spellings.to_pylist()))


def _load(context: Context, analyser: Analyser, spellings: pa.Array) -> tuple[Analyses, np.ndarray]:
    is_stored = np.zeros(len(spellings), bool)
    if len(query(context.connection, "list_stored_analyses")) < 2:
        return Analyses.merge([]), is_stored
    suffixes = context.read("analysis_suffixes").sort_by("suffixes_id")
    if suffixes["grammar"].unique().to_pylist() != [grammar_version()]:
        return Analyses.merge([]), is_stored

    table = context.read("spelling_analyses")
    place = pc.index_in(table["spelling"], spellings)
    lists = table["analyses"].filter(place.is_valid()).combine_chunks()
    words = place.drop_null().to_numpy()
    is_stored[words] = True
    columns = [lists.flatten().field(name).to_numpy() for name in _FIELDS]
    stored = Analyses(words[pc.list_parent_indices(lists).to_numpy()], *columns)
    return analyser.adopt(stored, suffixes["suffixes"].to_pylist()), is_stored


def _save(context: Context, analyser: Analyser, spellings: pa.Array, analyses: Analyses) -> None:
    rows, suffixes = analyser.export(analyses)
    offsets = np.append(runs(rows.word, len(spellings))[0], len(rows)).astype(np.int32)
    members = pa.StructArray.from_arrays(
        [rows.entry.astype(np.int32), rows.suffixes, rows.cut], _FIELDS
    )
    lists = pa.ListArray.from_arrays(offsets, members)
    numbered_suffixes = {
        "suffixes_id": np.arange(len(suffixes), dtype=np.int32),
        "suffixes": pa.array(suffixes, pa.string()),
        "grammar": pa.repeat(grammar_version(), len(suffixes)),
    }
    # Emptied first and filled last, so that a kill in between leaves nothing that looks valid.
    context.write("analysis_suffixes", pa.table(numbered_suffixes)[:0])
    context.write("spelling_analyses", pa.table({"spelling": spellings, "analyses": lists}))
    context.write("analysis_suffixes", pa.table(numbered_suffixes))
