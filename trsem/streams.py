"""Files as streams of bytes: opened, decompressed and held to the limits."""

import bz2
import gzip
import io
import lzma
import re
import shutil
import sys
import tempfile
import zipfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from itertools import chain
from pathlib import Path, PurePath
from typing import IO, Any

from trsem.errors import TrsemError

MEGABYTE = 1 << 20
BLOCK_BYTES = 1 << 18
MAX_DOCUMENT_BYTES = 64 * MEGABYTE
MAX_DOCUMENT_PARTS = 2_000_000
MAX_EXPANSION = 200
FREE_EXPANSION_BYTES = 128 * MEGABYTE
COMPRESSED_SUFFIXES = (".gz", ".bz2", ".xz", ".zst", ".zstd")
STANDARD_INPUT = Path("-")
ZIP_MAGIC = (b"PK\x03\x04", b"PK\x05\x06")

_HEAD_BYTES = 1 << 16
_LINE_COST = 16
_LINE_STRIDE = 61


class UnreadableError(Exception):
    """Why a file cannot be read; `naming` adds which file."""


@contextmanager
def naming(name: object) -> Iterator[None]:
    """Turn any failure to read into one line that names the file."""
    try:
        yield
    except TrsemError:
        raise
    except UnreadableError as error:
        raise TrsemError(f"{name} {error}") from error
    except UnicodeDecodeError as error:
        near = error.object[max(0, error.start - 30) : error.end + 10].decode(errors="replace")
        raise TrsemError(
            f"{name} is damaged or mixes encodings near {near!r}. Save it as UTF-8."
        ) from error
    except EOFError as error:
        raise TrsemError(f"{name} is cut short. Copy or download it again.") from error
    # Each format's library has errors of its own, and most raise built-in ones on damaged files.
    except Exception as error:
        cause = getattr(error, "strerror", None) or str(error) or type(error).__name__
        raise TrsemError(f"{name} cannot be read: {' '.join(cause.split())[:200]}") from error


def too_large(what: str, limit: int | None = None) -> UnreadableError:
    limit = limit or MAX_DOCUMENT_BYTES
    return UnreadableError(f"has {what} of over {limit // MEGABYTE} MB, the limit. Split it.")


def check_parts(count: int) -> None:
    """A parser spends a hundred bytes or more on each tag or value, however short it is."""
    if count > MAX_DOCUMENT_PARTS:
        raise UnreadableError(
            f"has a document of over {MAX_DOCUMENT_PARTS:,} tags or values, the limit. Split it."
        )


@dataclass
class Expansion:
    """How much one file has grown in unpacking. Archives within it share the one account."""

    packed: int = 0
    unpacked: int = 0

    def add(self, unpacked: int) -> None:
        self.unpacked += unpacked
        if self.unpacked > max(FREE_EXPANSION_BYTES, self.packed * MAX_EXPANSION):
            raise UnreadableError(
                f"grows over {MAX_EXPANSION} times when decompressed, which real text does not. "
                "If you trust it, decompress it first."
            )

    def add_file(self, file: IO[bytes], unpacked: int) -> None:
        """Count a file that states its own unpacked size."""
        self.packed = self.packed or file.seek(0, io.SEEK_END)
        self.add(unpacked)


class _Blocks(io.RawIOBase):
    def __init__(self, blocks: Iterator[bytes]) -> None:
        self._blocks = filter(None, blocks)
        self._rest = memoryview(b"")

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        rest = self._rest or memoryview(next(self._blocks, b""))
        size = min(len(buffer), len(rest))
        buffer[:size], self._rest = rest[:size], rest[size:]
        return size


def from_blocks(blocks: Iterator[bytes]) -> IO[bytes]:
    return io.BufferedReader(_Blocks(blocks), BLOCK_BYTES)


def blocks_of(stream: IO[bytes]) -> Iterator[bytes]:
    return iter(partial(stream.read, BLOCK_BYTES), b"")


def peek(stream: IO[bytes]) -> tuple[bytes, IO[bytes]]:
    """The first bytes, and a stream that still begins with them."""
    head = stream.read(_HEAD_BYTES)
    if isinstance(stream, io.BufferedReader) and stream.seekable():
        stream.seek(-len(head), io.SEEK_CUR)
        return head, stream
    return head, from_blocks(chain([head], blocks_of(stream)))


@contextmanager
def open_bytes(path: Path) -> Iterator[IO[bytes]]:
    if path == STANDARD_INPUT:
        yield sys.stdin.buffer
    else:
        with path.open("rb") as stream:
            yield stream


@contextmanager
def seekable(stream: IO[bytes]) -> Iterator[IO[bytes]]:
    """The stream as a real file, for formats that keep their index at the end."""
    if stream.seekable():
        yield stream
        return
    with tempfile.TemporaryFile() as file:
        shutil.copyfileobj(stream, file)
        file.seek(0)
        yield file


def open_zip(file: IO[bytes], expansion: Expansion) -> zipfile.ZipFile:
    if not zipfile.is_zipfile(file):
        raise EOFError
    archive = zipfile.ZipFile(file)
    # zipfile never gives more than a member's stated size, so the statement can be trusted.
    expansion.add_file(file, sum(info.file_size for info in archive.infolist()))
    return archive


def plain_suffix(name: str) -> str:
    """The suffix under any compression: `.csv` of `a.CSV.gz`."""
    path = PurePath(name.lower())
    while path.suffix in COMPRESSED_SUFFIXES:
        path = path.with_suffix("")
    return path.suffix


def _open_zstd(stream: IO[bytes]) -> Any:
    if sys.version_info >= (3, 14):
        from compression import zstd
    else:
        from backports import zstd
    return zstd.open(stream)


_DECOMPRESSORS: dict[bytes, Callable[[IO[bytes]], Any]] = {
    rb"\x1f\x8b": gzip.open,
    rb"BZh\d(1AY&SY|\x17rE8P)": bz2.open,
    rb"\xfd7zXZ\x00": lzma.open,
    rb"\x28\xb5\x2f\xfd|[\x50-\x5f]\x2a\x4d\x18": _open_zstd,
}


def decompressed(head: bytes, stream: IO[bytes], expansion: Expansion) -> IO[bytes] | None:
    """The content of a compressed stream, known by its first bytes; None for any other."""
    for magic, decompressor in _DECOMPRESSORS.items():
        if re.match(magic, head):
            return from_blocks(_expand(stream, decompressor, expansion))
    return None


def _expand(
    stream: IO[bytes], decompressor: Callable[[IO[bytes]], Any], expansion: Expansion
) -> Iterator[bytes]:
    def counted() -> Iterator[bytes]:
        for block in blocks_of(stream):
            expansion.packed += len(block)
            yield block

    is_outermost = not expansion.packed
    for block in blocks_of(decompressor(from_blocks(counted()) if is_outermost else stream)):
        # A flood of empty lines costs far more time than its bytes suggest. Every few bytes are
        # enough to see one.
        expansion.add(len(block) + _LINE_COST * _LINE_STRIDE * block[::_LINE_STRIDE].count(b"\n"))
        yield block


def lines_of(stream: IO[bytes]) -> Iterator[bytes]:
    for line in iter(partial(stream.readline, MAX_DOCUMENT_BYTES + 1), b""):
        if len(line) > MAX_DOCUMENT_BYTES:
            raise too_large("a line")
        yield line


def read_whole(stream: IO[bytes], limit: int | None = None) -> bytes:
    limit = limit or MAX_DOCUMENT_BYTES
    content = bytearray()
    for block in blocks_of(stream):
        content += block
        if len(content) > limit:
            raise too_large("a document", limit)
    return bytes(content)
