"""The files that a path stands for."""

import os
from pathlib import Path

from trsem import streams
from trsem.errors import TrsemError

_SYSTEM_NAMES = ("__macosx", "thumbs.db", "desktop.ini", "_success")


def is_left_out(name: str) -> bool:
    """Hidden files, what systems, Office and Spark leave in folders, and trsem's own databases."""
    is_hidden = name.startswith((".", "~$")) and name != ".."
    return is_hidden or name.lower() in _SYSTEM_NAMES or ".duckdb" in name.lower()


def find_files(path: Path) -> list[Path]:
    """The file itself, or every file under a folder, in an order that no system changes."""
    if path == streams.STANDARD_INPUT:
        return [path]
    if not path.exists():
        raise TrsemError(f"{path} does not exist.")
    if not path.is_dir():
        return [path]
    files: list[Path] = []
    visited = set()
    # A folder that cannot be listed stays in the list, so that reading it names the cause.
    walk = os.walk(path, onerror=lambda error: files.append(Path(error.filename)), followlinks=True)
    for folder, subfolders, names in walk:
        if (real := os.path.realpath(folder)) in visited:
            subfolders.clear()
            continue
        visited.add(real)
        subfolders[:] = sorted(name for name in subfolders if not is_left_out(name))
        files += (Path(folder, name) for name in names if not is_left_out(name))
    if not files:
        raise TrsemError(f"{path} holds no files to read.")
    return sorted(files, key=lambda file: file.parts)
