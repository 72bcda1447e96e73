"""Files as streams of bytes: decompressed, and turned into UTF-8."""

import bz2
import codecs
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
from functools import partial
from itertools import chain
from pathlib import Path, PurePath
from typing import IO, Any

from trsem.errors import TrsemError

MEGABYTE = 1 << 20
BLOCK_BYTES = 1 << 18
MAX_DOCUMENT_BYTES = 64 * MEGABYTE
MAX_EXPANSION = 200
FREE_EXPANSION_BYTES = 128 * MEGABYTE
COMPRESSED_SUFFIXES = (".gz", ".bz2", ".xz", ".zst", ".zstd")
STANDARD_INPUT = Path("-")
ZIP_MAGIC = (b"PK\x03\x04", b"PK\x05\x06")

_HEAD_BYTES = 1 << 16
_SAMPLE_BYTES = 1 << 14
_NOT_ASCII = re.compile(rb"[\x80-\xff]")
_LAST_LETTER = re.compile(rb"[\xc2-\xf4][\x80-\xbf]*\Z")
_CONTROL = re.compile(rb"[\x00-\x08\x0e-\x1a]")
_UTF8_TURKISH = re.compile("ı|ş|ğ|ü|ö|ç".encode())
_CANDIDATES = ("utf_8", "cp1254")
_WIDE_CANDIDATES = ("utf_16", "utf_16_le", "utf_16_be")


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


def too_large(what: str, limit: int = MAX_DOCUMENT_BYTES) -> UnreadableError:
    return UnreadableError(f"has {what} of over {limit // MEGABYTE} MB, the limit. Split it.")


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


def open_zip(file: IO[bytes]) -> zipfile.ZipFile:
    if not zipfile.is_zipfile(file):
        raise EOFError
    archive = zipfile.ZipFile(file)
    # zipfile never gives more than a member's stated size, so the statement can be trusted.
    unpacked = sum(info.file_size for info in archive.infolist())
    check_expansion(file.seek(0, io.SEEK_END), unpacked)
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


def check_expansion(packed: int, unpacked: int) -> None:
    if unpacked > max(FREE_EXPANSION_BYTES, packed * MAX_EXPANSION):
        raise UnreadableError(
            f"grows over {MAX_EXPANSION} times when decompressed, which real text does not. "
            "If you trust it, decompress it first."
        )


def decompressed(head: bytes, stream: IO[bytes]) -> IO[bytes] | None:
    """The content of a compressed stream, known by its first bytes; None for any other."""
    for magic, decompressor in _DECOMPRESSORS.items():
        if re.match(magic, head):
            return from_blocks(_expand(stream, decompressor))
    return None


def _expand(stream: IO[bytes], decompressor: Callable[[IO[bytes]], Any]) -> Iterator[bytes]:
    packed = unpacked = 0

    def counted() -> Iterator[bytes]:
        nonlocal packed
        for block in blocks_of(stream):
            packed += len(block)
            yield block

    for block in blocks_of(decompressor(from_blocks(counted()))):
        unpacked += len(block)
        check_expansion(packed, unpacked)
        yield block


def as_utf8(stream: IO[bytes]) -> IO[bytes]:
    """UTF-8, UTF-16 or Windows-1254 text as UTF-8 without a byte order mark."""
    return from_blocks(_utf8_blocks(blocks_of(stream)))


def _utf8_blocks(blocks: Iterator[bytes]) -> Iterator[bytes]:
    block = next(blocks, b"")
    is_wide = block.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    is_wide = is_wide or _has_zero_halves(block[:1024])
    if is_wide:
        encoding = _encoding(_whole_units(block[:_SAMPLE_BYTES]), _WIDE_CANDIDATES)
    else:
        _refuse_binary(block)
        # ASCII reads the same in both candidates, so the choice waits for the first other byte.
        while block and block.isascii():
            yield block
            block = next(blocks, b"")
        if not (first := _NOT_ASCII.search(block)):
            return
        block += next(blocks, b"")
        sample = block[first.start() : first.start() + _SAMPLE_BYTES]
        whole_letters = sample[:-3] + _LAST_LETTER.sub(b"", sample[-3:])
        encoding = _encoding(sample if whole_letters.isascii() else whole_letters, _CANDIDATES)
    if encoding == "utf_8":
        yield block.removeprefix(codecs.BOM_UTF8)
        yield from blocks
        return
    decoder = codecs.getincrementaldecoder(encoding)()
    for each in chain([block], blocks):
        if not is_wide and len(_UTF8_TURKISH.findall(each)) > 2:
            raise UnreadableError("is damaged UTF-8 or mixes encodings. Save it as UTF-8.")
        yield decoder.decode(each).encode()


def _has_zero_halves(sample: bytes) -> bool:
    """In UTF-16 most Latin letters have a zero byte, always on the same side."""
    return abs(sample[::2].count(0) - sample[1::2].count(0)) * 4 > len(sample)


def _whole_units(sample: bytes) -> bytes:
    """A UTF-16 sample that ends in neither half a unit nor half an emoji."""
    end = len(sample) // 2 * 2
    while end > 2 and any(0xD8 <= byte <= 0xDF for byte in sample[end - 2 : end]):
        end -= 2
    return sample[:end]


def _refuse_binary(block: bytes) -> None:
    if block.startswith(b"\xd0\xcf\x11\xe0"):
        raise UnreadableError("is an old or locked Office file. Save it as .docx or .xlsx.")
    sample = block[:1024]
    if len(_CONTROL.findall(sample)) > 2 + len(sample) // 30:
        raise UnreadableError("is not text, nor any other format that trsem reads.")


def _encoding(sample: bytes, candidates: tuple[str, ...]) -> str:
    from charset_normalizer import from_bytes

    matches = from_bytes(
        sample,
        steps=1,
        chunk_size=128,
        threshold=100,
        cp_isolation=list(candidates),
        preemptive_behaviour=False,
    )
    if not (best := matches.best()):
        raise UnreadableError("is not in UTF-8, UTF-16 or Windows-1254. Save it as UTF-8.")
    # Other text is valid UTF-8 only by rare chance, however untidy it looks.
    return "utf_8" if any("utf_8" in m.could_be_from_charset for m in matches) else best.encoding


def lines_of(stream: IO[bytes]) -> Iterator[bytes]:
    for line in iter(partial(stream.readline, MAX_DOCUMENT_BYTES + 1), b""):
        if len(line) > MAX_DOCUMENT_BYTES:
            raise too_large("a line")
        yield line


def read_whole(stream: IO[bytes], limit: int = MAX_DOCUMENT_BYTES) -> bytes:
    content = bytearray()
    for block in blocks_of(stream):
        content += block
        if len(content) > limit:
            raise too_large("a document", limit)
    return bytes(content)


def decode_end(content: bytes) -> str:
    """The last part of a text, which may have been cut in the middle of a letter."""
    text, used = codecs.utf_8_decode(content, "strict", False)
    return text if used == len(content) else text + "\ufffd"
