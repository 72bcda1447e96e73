"""Put a finished file in place without destroying anything of the user's."""

import re
import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import duckdb

from trsem.assets import statement
from trsem.errors import TrsemError

Recogniser = Callable[[Path], bool]


def starts_with(pattern: str) -> Recogniser:
    """Know an earlier export by a regular expression for its first lines."""

    def recognise(path: Path) -> bool:
        with path.open("rb") as file:
            return re.match(pattern.encode(), file.read(4096)) is not None

    return recognise


@contextmanager
def destination(
    connection: duckdb.DuckDBPyConnection,
    output: Path | None,
    is_earlier_export: Recogniser,
    force: bool,
) -> Iterator[Path]:
    """A path to write to. It becomes `output`, or goes to standard output, only on success."""
    try:
        if output is None or output.is_char_device() or output.is_fifo():
            with _streamed(output) as draft:
                yield draft
        else:
            _check(connection, output, is_earlier_export, force)
            with _renamed(output.resolve()) as draft:
                yield draft
    except BrokenPipeError:
        raise  # `| head` is no fault, and the command line ends quietly on it.
    except OSError as error:
        raise TrsemError(f"Cannot write {output or 'the export'}: {error.strerror}.") from error


def _check(
    connection: duckdb.DuckDBPyConnection, output: Path, is_earlier_export: Recogniser, force: bool
) -> None:
    if output.is_dir():
        raise TrsemError(f"{output} is a folder. Give --output the name of a file.")
    if not output.parent.is_dir():
        raise TrsemError(f"There is no folder {output.parent}. Make it, or change --output.")
    if not output.exists():
        return
    for (path,) in connection.execute(statement("queries/exports/database_files")).fetchall():
        if Path(path).exists() and output.samefile(path):
            raise TrsemError(f"{output} is the database itself. Choose another --output.")
    if not (force or output.stat().st_size == 0 or is_earlier_export(output)):
        raise TrsemError(
            f"{output} exists, and nothing marks it as trsem's earlier output of this kind. "
            "Choose another --output, or replace it with --force."
        )


@contextmanager
def _renamed(target: Path) -> Iterator[Path]:
    # A folder beside the target: a rename cannot cross disks, and a file made in the ordinary
    # way gets the user's usual permissions, which a named temporary file does not.
    with TemporaryDirectory(prefix=".trsem-", dir=target.parent) as folder:
        draft = Path(folder, "draft")
        yield draft
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)


@contextmanager
def _streamed(device: Path | None) -> Iterator[Path]:
    with TemporaryDirectory(prefix="trsem-") as folder:
        draft = Path(folder, "draft")
        yield draft
        with draft.open("rb") as source:
            if device is None:
                sys.stdout.flush()
                shutil.copyfileobj(source, sys.stdout.buffer)
                sys.stdout.buffer.flush()
            else:
                with device.open("wb") as sink:
                    shutil.copyfileobj(source, sink)
