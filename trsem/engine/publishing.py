"""One writer at a time changes a working copy, and publishes it by rename."""

import os
import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

import duckdb
import filelock

from trsem.engine import database, state
from trsem.engine.database import STORAGE_VERSION, Machine
from trsem.engine.interrupts import on_interrupt
from trsem.engine.models import BuildFault
from trsem.engine.published import FORMAT_VERSION, attach, check_format, read_only
from trsem.engine.quoting import literal
from trsem.errors import TrsemError

_MOST_FREE_SHARE = 0.25
_LEAST_FREE_BYTES = 16 * 2**20


class Workspace:
    """The published file, and the working copy beside it. Made by `locked`."""

    def __init__(self, path: Path, machine: Machine, stack: ExitStack) -> None:
        self.path = path
        self.machine = machine
        self.folder = path.with_name(f"{path.name}.build")
        self.scratch = self.folder / "scratch"
        self._copy = self.folder / "trsem_build.duckdb"
        self._origin = self.folder / "origin"
        self._working: duckdb.DuckDBPyConnection | None = None
        self._published: duckdb.DuckDBPyConnection | None = None
        self._file: BinaryIO | None = None
        self._hold = stack.enter_context(ExitStack())
        stack.callback(self._close)
        stack.enter_context(on_interrupt(self._interrupt))
        self._hold_published()
        self.is_resumed = self._resume()

    @property
    def connection(self) -> duckdb.DuckDBPyConnection | None:
        """The newest state: the working copy, else the published file (read-only), else none."""
        return self._working or self._published

    @property
    def catalog(self) -> str:
        """What DuckDB calls the published file when it is opened directly."""
        return self.path.name.lstrip(".").partition(".")[0].lower()

    @property
    def is_editing(self) -> bool:
        return self._working is not None

    def edit(self) -> duckdb.DuckDBPyConnection:
        """The working copy, made on first use."""
        if self._working is None:
            self.scratch.mkdir(parents=True, exist_ok=True)
            if self._file:
                with self._copy.open("wb") as copy:
                    self._file.seek(0)
                    shutil.copyfileobj(self._file, copy, 2**20)
                shutil.copymode(self.path, self._copy)
            self._working = database.connect(self._copy, self.scratch, self.machine)
            state.create_tables(self._working)
            state.write_setting(self._working, "format_version", str(FORMAT_VERSION))
            # Written last: only a whole copy may be resumed.
            self._origin.write_text(self._stamp, "utf-8")
        return self._working

    def publish(self) -> None:
        connection = self.edit()
        connection.execute("checkpoint")
        finished = self._compacted(connection) or self._copy
        self._close()
        if _stamp(self.path) != self._stamp:
            raise BuildFault(f"{self.path} was changed or replaced meanwhile. Build again.")
        if self._file:
            shutil.copymode(self.path, finished)
        if os.name == "nt":
            # Windows renames over no open file, not even our own.
            self._hold.close()
        try:
            finished.replace(self.path)
        except OSError as error:
            raise BuildFault(
                f"The build is finished and kept, but {self.path} could not be replaced"
                f" ({error.strerror}). Close the programs that have it open and run `trsem build`."
            ) from error
        self._hold.close()
        self._published = self._file = None
        shutil.rmtree(self.scratch, ignore_errors=True)
        self.discard()

    def discard(self) -> None:
        """Remove the working copy, and nothing that is not ours."""
        self._close()
        self._origin.unlink(missing_ok=True)
        for path in (self._copy, _log(self._copy)):
            path.unlink(missing_ok=True)
        self._clear_scratch()
        with suppress(OSError):
            self.folder.rmdir()

    def _clear_scratch(self) -> None:
        """Downloads stay until they are published, since they are slow to fetch again."""
        for path in self.scratch.glob("*"):
            if path.is_file():
                path.unlink()
            elif path.name != "downloads" or not any(path.iterdir()):
                shutil.rmtree(path, ignore_errors=True)
        with suppress(OSError):
            self.scratch.rmdir()

    def _interrupt(self) -> None:
        if working := self._working:
            with suppress(duckdb.Error):
                working.interrupt()

    def _close(self) -> None:
        working, self._working = self._working, None
        if working:
            with suppress(duckdb.Error):
                working.close()

    def _hold_published(self) -> None:
        """While it is open read-only, nobody can write what the rename would then lose."""
        if self.path.is_file() and self.path.stat().st_size:
            if _log(self.path).exists():
                self._fold_in_log()
            # Closing any handle on a file ends this process's POSIX locks on it, so the one
            # that the copy reads from stays open for as long as the lock is needed.
            self._file = self._hold.enter_context(self.path.open("rb"))
            self._published = self._hold.enter_context(read_only(self.path))
        self._stamp = _stamp(self.path)

    def _fold_in_log(self) -> None:
        """A client that crashed leaves its last writes beside the file."""
        with read_only(self.path):
            pass
        with duckdb.connect() as connection:
            attach(connection, self.path, "read_only false")
            connection.execute("checkpoint trsem_published")

    def _resume(self) -> bool:
        is_whole = self._origin.is_file() and self._copy.is_file()
        if is_whole and self._origin.read_text("utf-8") == self._stamp:
            self._clear_scratch()
            self.scratch.mkdir(exist_ok=True)
            # A copy that will not open is no loss: the published file is whole.
            with suppress(duckdb.IOException, duckdb.SerializationException):
                self._working = database.connect(self._copy, self.scratch, self.machine)
                check_format(self._working, self._copy)
                return True
        self.discard()
        return False

    def _compacted(self, connection: duckdb.DuckDBPyConnection) -> Path | None:
        """A fresh copy, if dropped tables left much of the file empty: it never shrinks."""
        [(block_size, total, free)] = (
            connection.sql("call pragma_database_size()")
            .filter("database_name = current_database()")
            .select("block_size, total_blocks, free_blocks")
            .fetchall()
        )
        if free < _MOST_FREE_SHARE * total or free * block_size < _LEAST_FREE_BYTES:
            return None
        path = self.scratch / "compact.duckdb"
        try:
            connection.execute(
                f"attach {literal(path)} as compact (storage_version '{STORAGE_VERSION}');"
                f"copy from database {self._copy.stem} to compact; checkpoint compact"
            )
        except duckdb.Error:
            # Too little room, or an analyst's object that cannot be copied: stay roomy.
            return None
        return path


@contextmanager
def locked(path: Path, machine: Machine) -> Iterator[Workspace]:
    """Take the one lock on a database. What is left unpublished is resumed by the next holder."""
    path = path.expanduser().resolve()
    if path.exists() and not path.is_file():
        raise TrsemError(f"{path} is not a file. Name a database file with --db.")
    if "?" in str(path).removeprefix("\\\\?"):
        raise TrsemError(f"DuckDB cannot write under a path with a ? in it. Change --db: {path}")
    path.parent.mkdir(parents=True, exist_ok=True)
    lock = filelock.FileLock(path.with_name(f"{path.name}.lock"), blocking=False)
    with ExitStack() as stack:
        try:
            stack.enter_context(lock)
        except filelock.Timeout as error:
            raise TrsemError(f"Another trsem is changing {path}. Wait for it to end.") from error
        yield Workspace(path, machine, stack)


def _log(path: Path) -> Path:
    return path.with_name(f"{path.name}.wal")


def _stamp(path: Path) -> str:
    if not path.exists():
        return "absent"
    status = path.stat()
    return f"{status.st_size} {status.st_mtime_ns}"
