"""Copies of the user's seeds and word list inside the database, for when the originals move."""

from pathlib import Path

import duckdb

from trsem.assets import statement
from trsem.engine.lineage import digest
from trsem.options import Options

# Dictionaries and WordNet are large, and their steps keep what they read from them.
_KEPT_OPTIONS = ("seeds", "add_seeds", "word_list")
_SEED_SUFFIXES = (".csv", ".tsv", ".xlsx", ".json", ".txt")
# A larger file in a seed folder is a corpus that happens to lie there.
_MOST_SEED_BYTES = 16 * 2**20


def signature(options: Options) -> str:
    """Changes whenever an original changes or goes."""
    files = [file for path in _kept_paths(options) for file in _files(path)]
    return digest([(file, file.stat().st_size, file.stat().st_mtime_ns) for file in files])


def keep(connection: duckdb.DuckDBPyConnection, options: Options) -> None:
    """Copy the originals that exist, and forget what the options no longer name."""
    paths = _kept_paths(options)
    moved = [str(path) for path in paths if not path.exists()]
    connection.execute(statement("statements/engine/forget_files"), [moved])
    for path in paths:
        for file in _files(path):
            row = [str(path), file.relative_to(path.parent).as_posix(), file.read_bytes()]
            connection.execute(statement("statements/engine/write_file"), row)


def restore(connection: duckdb.DuckDBPyConnection, options: Options, folder: Path) -> Options:
    """The options, with each path that is gone replaced by its copy, written under `folder`."""
    copies = {}
    for number, path in enumerate(_kept_paths(options)):
        if path.exists():
            continue
        copies[path] = place = folder / str(number)
        place.mkdir()
        files = connection.execute(statement("statements/engine/read_files"), [str(path)])
        for name, content in files.fetchall():
            copy = place / Path(name).name
            copy.write_bytes(content)
            if "/" not in name:
                copies[path] = copy
    return options.with_paths(lambda path: copies.get(path, path))


def _kept_paths(options: Options) -> list[Path]:
    return list(dict.fromkeys(path for name, path in options.paths() if name in _KEPT_OPTIONS))


def _files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path] if path.is_file() else []
    return sorted(
        file
        for file in path.iterdir()
        if file.suffix.lower() in _SEED_SUFFIXES
        and file.is_file()
        and file.stat().st_size <= _MOST_SEED_BYTES
    )
