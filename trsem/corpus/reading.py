"""The documents of many files, in order, with each bad file set aside."""

import re
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Executor, Future
from contextlib import ExitStack
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from typing import TypeVar

from trsem.corpus.readers import Document, read_documents
from trsem.errors import TrsemError
from trsem.workers import worker_pool

# A worker returns its files whole, so large ones are streamed by this process instead.
_SMALL_FILE_BYTES = 2_000_000
_TASK_BYTES = 1_000_000
# Opening a file costs about as much as reading this many bytes.
_OPENING_BYTES = 2_000
_BYTES_WORTH_WORKERS = 20_000_000
_VISIBLE = re.compile(r"[^\s\x00-\x1f\xad\u200b-\u200f\ufeff]")

Item = TypeVar("Item")
Result = TypeVar("Result")


@dataclass(frozen=True)
class File:
    source_id: int
    path: Path
    bytes: int
    text_column: str | None
    alias: str | None = None  # what the user knows a temporary copy by


@dataclass(frozen=True)
class Failure:
    """Why a file is left out. Any documents that it gave before this are to be dropped."""

    message: str


@dataclass(frozen=True)
class Omission:
    """Why an archive's member or a sheet is left out, while the rest of its file is kept."""

    message: str


Event = tuple[int, Document | Failure | Omission]


def read_files(files: list[File], workers: int) -> Generator[Event, None, None]:
    """Each source's id with one of its documents, or with what went wrong, after the last."""
    small = sum(file.bytes + _OPENING_BYTES for file in files if _is_small(file))
    with ExitStack() as stack:
        is_worth_it = workers > 1 and small >= _BYTES_WORTH_WORKERS
        pool = stack.enter_context(worker_pool(workers)) if is_worth_it else None
        for is_small, run in groupby(files, _is_small):
            if pool and is_small:
                for events in in_order(pool, _read_whole, _tasks(run), 2 * workers):
                    yield from events
            else:
                for file in run:
                    yield from _read(file)


def in_order(
    pool: Executor, function: Callable[[Item], Result], items: Iterable[Item], ahead: int
) -> Iterator[Result]:
    """Like `pool.map`, but with at most `ahead` items in memory."""
    pending: deque[Future[Result]] = deque()
    try:
        for item in items:
            pending.append(pool.submit(function, item))
            while pending and (len(pending) >= ahead or pending[0].done()):
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    finally:
        for future in pending:
            future.cancel()


def is_visible(document: Document) -> bool:
    return bool(_VISIBLE.search(document.text))


def _is_small(file: File) -> bool:
    return file.bytes <= _SMALL_FILE_BYTES


def _tasks(files: Iterable[File]) -> Iterator[list[File]]:
    task, size = [], 0
    for file in files:
        task.append(file)
        size += file.bytes + _OPENING_BYTES
        if size >= _TASK_BYTES:
            yield task
            task, size = [], 0
    if task:
        yield task


def _read_whole(files: list[File]) -> list[Event]:
    return [event for file in files for event in _read(file)]


def _read(file: File) -> Iterator[Event]:
    name, has_text = file.alias or str(file.path), False
    omitted: list[str] = []
    try:
        for document in read_documents(file.path, file.text_column, warn=omitted.append):
            if is_visible(document):
                has_text = True
                yield file.source_id, document
    except TrsemError as error:
        yield file.source_id, Failure(str(error).replace(str(file.path), name))
    else:
        for message in omitted:
            yield file.source_id, Omission(message.replace(str(file.path), name))
        if not has_text:
            yield file.source_id, Failure(f"{name} holds no text.")
