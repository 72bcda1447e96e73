"""What a build's arguments would change in the stored corpus, found without reading any text."""

import hashlib
import os
from collections import defaultdict
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Protocol

import duckdb
import xxhash

from trsem import urls
from trsem.assets import statement
from trsem.errors import TrsemError

STANDARD_INPUT = "-"
NO_TEXT = "The corpus is empty. Name a file or folder of Turkish text, or try --sample."


@dataclass(frozen=True)
class Request:
    """The sources to add or refresh, and those to remove (by path, folder, URL or label)."""

    paths: tuple[str, ...] = ()
    label: str | None = None
    text_column: str | None = None
    remove: tuple[str, ...] = ()


@dataclass(frozen=True)
class Source:
    """A row of stored_sources."""

    source_id: int
    source: str
    label: str | None
    text_column: str | None
    bytes: int
    modified: int
    digest: str


@dataclass(frozen=True)
class Input:
    """A file to read. With no `path`, a URL, `-` for standard input, or `-` and a pipe's name.

    A file that only a cluster can reach has its size and time of last change as `stamp`.
    """

    source: str
    path: Path | None
    stamp: tuple[int, int] | None = None


class RemoteFiles(Protocol):
    """A cluster's file systems."""

    def full_name(self, url: str) -> str:
        """With the host that `url` may leave out."""

    def inputs(self, url: str) -> list[Input]:
        """The file itself, or every file under a folder."""


@dataclass(frozen=True)
class Plan:
    """`kept` is the stored sources that stay, under their new names and labels."""

    request: Request
    inputs: tuple[Input, ...]
    kept: tuple[Source, ...]
    removed: tuple[Source, ...]
    unchanged_files: int
    is_empty: bool


def plan(
    connection: duckdb.DuckDBPyConnection | None,
    request: Request,
    remote: RemoteFiles | None = None,
) -> Plan:
    """Compare the request with the published database, if there is one. Nothing is written."""
    stored = stored_sources(connection) if connection else []
    removed = {source for name in request.remove for source in _named(name, stored, remote)}
    kept = {source.source: source for source in stored if source not in removed}
    named = {item.source: item for path in request.paths for item in _inputs(path, remote)}
    if not named and not kept:
        raise TrsemError("That would remove every source and leave no text." if stored else NO_TEXT)

    _follow_moves(named, kept)
    inputs = []
    for item in named.values():
        known = kept.get(item.source)
        if known and _is_unchanged(known, item, request):
            kept[item.source] = replace(known, label=request.label or known.label)
        else:
            inputs.append(item)
    return Plan(
        request,
        inputs=tuple(inputs),
        kept=tuple(kept.values()),
        removed=tuple(source for source in stored if source in removed),
        unchanged_files=len(named) - len(inputs),
        is_empty=not inputs and set(kept.values()) == set(stored),
    )


def has_corpus(connection: duckdb.DuckDBPyConnection) -> bool:
    return bool(connection.execute(statement("statements/has_corpus")).fetchall())


def stored_sources(connection: duckdb.DuckDBPyConnection) -> list[Source]:
    if not has_corpus(connection):
        return []
    rows = connection.execute(statement("statements/list_sources")).fetchall()
    return [Source(*row) for row in rows]


def file_digest(path: Path) -> str:
    """A hash of a file's bytes, or "" if it cannot be read: the reader will say why."""
    try:
        with path.open("rb") as file:
            return hashlib.file_digest(file, xxhash.xxh3_128).hexdigest()  # type: ignore[arg-type]
    except OSError:
        return ""


def file_stamp(path: Path) -> tuple[int, int]:
    """Size and time of last change."""
    try:
        status = path.stat()
    except OSError:
        return 0, 0
    return status.st_size, status.st_mtime_ns


def _inputs(name: str, remote: RemoteFiles | None) -> list[Input]:
    from trsem.corpus.download import is_url
    from trsem.corpus.readers import find_files

    if name == STANDARD_INPUT or is_url(name):
        return [Input(name, None)]
    path = urls.local_path(name)
    if path is None:
        return _remote_inputs(urls.checked_url(name), remote)
    if not name or not os.path.exists(path):  # noqa: PTH110 (this one never raises)
        raise TrsemError(f"There is no file or folder {name or repr(name)}.")
    if not path.is_dir() and not path.is_file():
        return [Input(STANDARD_INPUT + name, None)]
    files = find_files(path.resolve())
    if not files:
        raise TrsemError(f"The folder {name} holds no file to read.")
    return [
        Input(_source_name(file.resolve() if file.is_symlink() else file), file) for file in files
    ]


def _remote_inputs(url: str, remote: RemoteFiles | None) -> list[Input]:
    if remote is None:
        raise TrsemError(f"Only --engine spark reads {url}. Add that, or copy the files here.")
    if not (found := remote.inputs(url)):
        raise TrsemError(f"The folder {url} holds no file to read.")
    return found


def _source_name(path: Path) -> str:
    return os.fsencode(path).decode("utf-8", "backslashreplace")


def _named(name: str, stored: list[Source], remote: RemoteFiles | None) -> list[Source]:
    from trsem.corpus.download import is_url

    path, separator = name, "/"
    if local := urls.local_path(name):
        path, separator = _source_name(local.resolve()), os.sep
    elif remote and not is_url(name) and all(source.label != name for source in stored):
        path = remote.full_name(urls.checked_url(name))
    folder = path.rstrip(separator) + separator
    found = (
        [source for source in stored if source.source in (name, path)]
        or [source for source in stored if source.label == name]
        or [source for source in stored if name and source.source.startswith(folder)]
    )
    if not found:
        shown = urls.without_credentials(name)
        raise TrsemError(f"No source is named or labelled {shown}. `trsem sources` lists them.")
    return found


def _is_unchanged(known: Source, item: Input, request: Request) -> bool:
    if request.text_column not in (None, known.text_column):
        return False
    if (path := item.path) is None:
        return item.stamp == (known.bytes, known.modified)
    size, modified = file_stamp(path)
    return size == known.bytes and (modified == known.modified or file_digest(path) == known.digest)


def _follow_moves(named: dict[str, Input], kept: dict[str, Source]) -> None:
    """Rename each source whose file has gone and whose bytes are now named under a new path."""
    new = [(item.source, item.path) for item in named.values() if item.source not in kept]
    if not new:
        return
    gone = defaultdict(list)
    for source in kept.values():
        if Path(source.source).is_absolute() and not os.path.exists(source.source):  # noqa: PTH110
            gone[source.digest].append(source)
    sizes = {source.bytes for sources in gone.values() for source in sources}
    for name, path in new:
        if path and sizes and file_stamp(path)[0] in sizes and (same := gone[file_digest(path)]):
            moved = kept.pop(same.pop().source)
            kept[name] = replace(moved, source=name)
