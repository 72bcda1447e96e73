"""Plain text: a paragraph a line, hard-wrapped, or with a number before each line."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice, pairwise
from typing import IO

from trsem import decoding, streams
from trsem.corpus.readers.document import Document, Source
from trsem.corpus.readers.paragraphs import join_lines, paragraphs, split_lines
from trsem.grids import unquoted

PIECE_BYTES = streams.MEGABYTE

_CUTS = (b"\n\n", b"\n\r\n", b".\n", b".\r", b"\n", b"\r", b". ", b" ", b"\t")
_IDENTIFIER = re.compile(r'"?[\w.:+-]{0,40}\d"? *(?:\t\s*|$)')
_NUMBER = re.compile(r"(\d{1,12})(?:[.):]?(?:\s+|$)|[;,](?!\d))")


def read(source: Source) -> Iterator[Document]:
    return numbered(source.name, (_text(split_lines(piece)) for piece in pieces(source.stream)))


def numbered(name: str, texts: Iterable[str]) -> Iterator[Document]:
    """The pieces of one long text, named `a.txt`, `a.txt#2` and so on."""
    for number, text in enumerate(texts, 1):
        yield Document(name if number == 1 else f"{name}#{number}", text)


def pieces(stream: IO[bytes]) -> Iterator[str]:
    """The text in parts of bounded size, each cut at the best boundary near its end."""
    rest = b""
    while len(block := stream.read(PIECE_BYTES)) == PIECE_BYTES:
        cut = _last_cut(block)
        yield (rest + block[:cut]).decode()
        rest = block[cut:]
    yield decoding.decode_end(rest + block)


def _last_cut(block: bytes) -> int:
    for earliest in (len(block) * 15 // 16, 0):
        for mark in _CUTS if earliest == 0 else _CUTS[:4]:
            if (place := block.rfind(mark, earliest)) >= 0:
                return place + len(mark)
    raise streams.too_large("a word", PIECE_BYTES)


def _text(lines: list[str]) -> str:
    if prefix := _line_prefix(list(islice(filter(None, lines), 100))):
        return join_lines([_without(prefix, line) for line in lines])
    return paragraphs(lines)


def _without(prefix: re.Pattern[str], line: str) -> str:
    if not (match := prefix.match(line)):
        return line
    rest = line[match.end() :]
    # A spreadsheet that saved the file has quoted some sentences.
    return unquoted(rest) if rest.startswith('"') and match[0][-1] in "\t;," else rest


def _line_prefix(sample: list[str]) -> re.Pattern[str] | None:
    if sum("\t" in line and bool(_IDENTIFIER.match(line)) for line in sample) * 2 > len(sample):
        return _IDENTIFIER
    # Only numbers that count up are labels: a chronology's years belong to its sentences.
    numbers = [int(match[1]) for match in map(_NUMBER.match, sample) if match]
    steps = sum(later == earlier + 1 for earlier, later in pairwise(numbers))
    return _NUMBER if len(numbers) > 0.8 * len(sample) and steps * 2 >= len(numbers) else None
