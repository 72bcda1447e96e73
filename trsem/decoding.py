"""UTF-8, UTF-16 and Windows-1254 streams as UTF-8."""

import codecs
import re
from collections.abc import Iterator
from itertools import chain
from typing import IO

from trsem.streams import UnreadableError, blocks_of, from_blocks

_SAMPLE_BYTES = 1 << 14
_NOT_ASCII = re.compile(rb"[\x80-\xff]")
_LAST_LETTER = re.compile(rb"[\xc2-\xf4][\x80-\xbf]*\Z")
_CONTROL = re.compile(rb"[\x00-\x08\x0e-\x1a]")
_UTF8_TURKISH = re.compile("ı|ş|ğ|ü|ö|ç".encode())
_CANDIDATES = ("utf_8", "cp1254")
_WIDE_CANDIDATES = ("utf_16", "utf_16_le", "utf_16_be")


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


def decode_end(content: bytes) -> str:
    """The last part of a text, which may have been cut in the middle of a letter."""
    text, used = codecs.utf_8_decode(content, "strict", False)
    return text if used == len(content) else text + "\ufffd"
