"""Word documents: body, tables, text boxes and notes."""

import zipfile
from collections.abc import Iterator
from typing import IO

from lxml import etree

from trsem.corpus.readers import plain
from trsem.corpus.readers.document import Document, Source
from trsem.corpus.readers.paragraphs import join_lines, split_lines
from trsem.corpus.readers.xml_stream import elements

_PARTS = ("word/document.xml", "word/footnotes.xml", "word/endnotes.xml")
_MARKS = {"tab": " ", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_CONTENT = [f"{{*}}{name}" for name in ("t", *_MARKS)]


def read(source: Source) -> Iterator[Document]:
    return plain.numbered(source.name, _pieces(source.stream))


def _pieces(file: IO[bytes]) -> Iterator[str]:
    lines: list[str] = []
    size = 0
    for text in _paragraphs(file):
        lines += split_lines(text)
        size += len(text) + 1
        if size > plain.PIECE_BYTES:
            yield join_lines(lines)
            lines, size = [], 0
    yield join_lines(lines)


def _paragraphs(file: IO[bytes]) -> Iterator[str]:
    with zipfile.ZipFile(file) as package:
        for part in filter(package.namelist().__contains__, _PARTS):
            with package.open(part) as stream:
                yield from map(_text, elements(stream, "p"))


def _text(paragraph: etree._Element) -> str:
    # Word stores a text box twice, and keeps moved text at its old place too.
    if next(paragraph.iterancestors("{*}Fallback"), None) is not None:
        return ""
    etree.strip_elements(paragraph, "{*}moveFrom")
    return "".join(
        _MARKS.get(node.tag.rpartition("}")[2], node.text or "")
        for node in paragraph.iter(*_CONTENT)
    )
