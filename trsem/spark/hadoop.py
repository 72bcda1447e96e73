"""The driver's small operations on a file system that only Spark can reach."""

import io
import shutil
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import IO, Any

from trsem.corpus.planning import Input
from trsem.corpus.readers.folders import is_left_out
from trsem.errors import TrsemError
from trsem.spark.session import Cluster, plain_failures


@dataclass(frozen=True)
class HadoopPath:
    """What a build needs of `pathlib.Path`, through the session's Hadoop FileSystem."""

    url: str
    cluster: Cluster = field(compare=False)

    def __str__(self) -> str:
        return self.url

    def __truediv__(self, name: str) -> "HadoopPath":
        separator = "" if self.url.endswith("/") else "/"
        return HadoopPath(f"{self.url}{separator}{name}", self.cluster)

    @property
    def name(self) -> str:
        return self.url.rpartition("/")[2]

    @property
    def parent(self) -> "HadoopPath":
        return HadoopPath(self.url.rpartition("/")[0], self.cluster)

    def exists(self) -> bool:
        return bool(self.call("exists"))

    def iterdir(self) -> Iterator["HadoopPath"]:
        return (self / status.getPath().getName() for status in self.call("listStatus"))

    def mkdir(self, parents: bool, exist_ok: bool) -> None:
        if not self.call("mkdirs"):
            raise OSError(f"{self} could not be made.")

    def rename(self, target: "Place") -> None:
        if not self.call("rename", self._java(str(target))):
            raise OSError(f"{self} could not be moved to {target}.")

    def open(self, mode: str) -> IO[bytes]:
        """For reading a little: the bytes pass from Java to Python as text."""
        size = self.call("getFileStatus").getLen()
        return io.BufferedReader(_Reader(self.call("open"), size))

    def read_bytes(self) -> bytes:
        with self.open("rb") as file:
            return file.read()

    def write_bytes(self, content: bytes) -> None:
        stream = self.call("create", True)
        try:
            stream.write(content)
        finally:
            stream.close()

    def download(self, target: Path) -> None:
        path = self._java(self.url)
        self._system(path).copyToLocalFile(False, path, self._java(url(target)), True)

    def upload(self, source: Path) -> None:
        path = self._java(self.url)
        self._system(path).copyFromLocalFile(False, True, self._java(url(source)), path)

    def call(self, method: str, *arguments: object) -> Any:
        """A method of FileSystem, with this path as its first argument."""
        path = self._java(self.url)
        return getattr(self._system(path), method)(path, *arguments)

    def _java(self, url: str) -> Any:
        return self.cluster.hadoop.path(url)

    def _system(self, path: Any) -> Any:
        return path.getFileSystem(self.cluster.hadoop.settings)


Place = Path | HadoopPath


class _Reader(io.RawIOBase):
    def __init__(self, stream: Any, size: int) -> None:
        self._stream = stream
        self._size = size
        self._position = 0

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        self._position = offset + (0, self._position, self._size)[whence]
        return self._position

    def readinto(self, buffer: Any) -> int:
        if self._position >= self._size:
            return 0
        self._stream.seek(self._position)
        content = self._stream.readNBytes(len(buffer))
        buffer[: len(content)] = content
        self._position += len(content)
        return len(content)

    def close(self) -> None:
        if not self.closed:
            super().close()
            self._stream.close()


def url(place: Place) -> str:
    """A bare path would mean HDFS on many clusters."""
    return f"file://{place.as_posix()}" if isinstance(place, Path) else place.url


def children(folder: Place) -> list[Place]:
    return list(folder.iterdir()) if folder.exists() else []


def remove(folder: Place) -> None:
    if isinstance(folder, Path):
        shutil.rmtree(folder, ignore_errors=True)
    elif folder.exists():
        folder.call("delete", True)


def fetched(folder: Place, scratch: Path) -> Path:
    """The folder where DuckDB can read it: itself, or a copy under `scratch`."""
    if isinstance(folder, Path):
        return folder
    copy = scratch / "fetched" / folder.name
    remove(copy)
    copy.parent.mkdir(parents=True, exist_ok=True)
    folder.download(copy)
    return copy


def send(file: Path, target: Place) -> None:
    """Move a file of the driver's to where the executors read it."""
    if isinstance(target, Path):
        shutil.move(file, target)
    else:
        target.upload(file)
        file.unlink()


@dataclass(frozen=True)
class ClusterFiles:
    """Finds the text that lies beside a cluster. A file goes by its full URL."""

    cluster: Cluster

    def full_name(self, url: str) -> str:
        with plain_failures(f"finding {url}", advice=""):
            return str(HadoopPath(url, self.cluster).call("makeQualified").toString())

    def inputs(self, url: str) -> list[Input]:
        """No shell can expand a pattern here, so Hadoop does."""
        path = HadoopPath(self.full_name(url), self.cluster)
        with plain_failures(f"listing {url}", advice=""):
            if path.exists():
                status = path.call("getFileStatus")
                if not status.isDirectory() and _is_hidden(path.name):
                    raise TrsemError(f"Spark reads no file that is named as {url} is. Rename it.")
                return list(self._walk(path, status))
            matches = {each.getPath().toString(): each for each in path.call("globStatus") or ()}
            if not matches:
                raise TrsemError(f"There is no file or folder {url}.")
            return list(self._walk_all(matches))

    def _walk(self, path: HadoopPath, status: Any) -> Iterator[Input]:
        if status.isDirectory():
            found = path.call("listStatus")
            yield from self._walk_all(
                {str(path / each.getPath().getName()): each for each in found}
            )
        else:
            yield Input(path.url, None, (status.getLen(), status.getModificationTime() * 10**6))

    def _walk_all(self, statuses: dict[str, Any]) -> Iterator[Input]:
        """In the order of a local folder."""
        for name in sorted(statuses, key=lambda name: name.split("/")):
            path = HadoopPath(name, self.cluster)
            if not (is_left_out(path.name) or _is_hidden(path.name)):
                yield from self._walk(path, statuses[name])


def _is_hidden(name: str) -> bool:
    """Spark's own rule, for Hadoop's marks and unfinished files."""
    is_mark = name.startswith("_") and "=" not in name
    return is_mark or name.startswith(".") or name.endswith("._COPYING_")
