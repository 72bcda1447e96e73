"""The text layer of a PDF."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from statistics import median_low

import pypdfium2

from trsem import streams
from trsem.corpus.readers.document import Document, Source
from trsem.corpus.readers.paragraphs import unwrap
from trsem.streams import UnreadableError

# PDFium ends a line that a hyphen broke with U+FFFE and no line break.
_LINE = re.compile(r"\S[^\r\n\ufffe]*\ufffe?")
_PAGE_NUMBER = re.compile(r"(?i)(sayfa|page)?[\s\d/–-]*\d[\s–-]*")
_DIGITS = re.compile(r"\d+")
_PARAGRAPH_GAP = 1.25


def read(source: Source) -> Iterator[Document]:
    pages, size = [], 0
    with pypdfium2.PdfDocument(source.stream) as file:
        for page in file:
            pages.append(_lines(page.get_textpage()))
            page.close()
            size += sum(map(len, pages[-1]))
            if size > streams.MAX_DOCUMENT_BYTES:
                raise streams.too_large("a document")
    if not size:
        raise UnreadableError("has no text layer. Run OCR on it first.")
    metadata = {"pages": str(len(pages)), "pages_without_text": str(pages.count([]))}
    running = _running_lines(pages)
    lines = [line for page in pages for line in _body(page, running)]
    yield Document(source.name, unwrap(lines), metadata)


def _lines(page: pypdfium2.PdfTextPage) -> list[str]:
    """A page's lines, with an empty one where spacing or type size marks a new paragraph."""
    found = list(_LINE.finditer(page.get_text_range()))
    last = page.count_chars() - 1
    boxes = [page.get_charbox(min(line.start(), last), loose=True) for line in found]
    drops = [above[1] - below[1] for above, below in pairwise(boxes)]
    heights = [top - bottom for _, bottom, _, top in boxes]
    steps = sorted(drop for drop, height in zip(drops, heights, strict=False) if drop > height / 2)
    pitch = median_low(steps[: len(steps) // 2 + 1]) if steps else 0
    lines = []
    for index, line in enumerate(found):
        if index and not line[0][0].islower():
            is_resized = abs(heights[index] - heights[index - 1]) > 0.15 * heights[index]
            if is_resized or drops[index - 1] > _PARAGRAPH_GAP * pitch:
                lines.append("")
        lines.append(line[0].rstrip().replace("\ufffe", "-"))
    return lines


def _running_lines(pages: list[list[str]]) -> set[str]:
    """Headers and footers: lines at the edge of many pages that differ only in a number."""
    counts: Counter[str] = Counter()
    for page in pages:
        lines = list(filter(None, page))
        counts.update({_DIGITS.sub("", line) for line in lines[:2] + lines[-2:]})
    least = max(3, len(pages) * 0.4)
    return {line for line, count in counts.items() if count >= least and not line.endswith(".")}


def _body(page: list[str], running: set[str]) -> list[str]:
    lines = list(page)
    for edge in (0, -1):
        while lines and (
            not lines[edge]
            or _PAGE_NUMBER.fullmatch(lines[edge])
            or _DIGITS.sub("", lines[edge]) in running
        ):
            del lines[edge]
    return lines
