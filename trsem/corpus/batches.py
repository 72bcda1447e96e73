"""Documents of any size, gathered into batches of one size."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from trsem.corpus.lists import MARKER
from trsem.corpus.readers import Document

# Spark keeps a sentence's place in its batch in 24 bits, and a sentence may be two characters.
BATCH_CHARACTERS = 18_000_000

_PART_CHARACTERS = 1_000_000
# What a document costs beside its text, so that a batch of tiny ones is bounded too.
_DOCUMENT_CHARACTERS = 100
# From the best place to cut a long text to the worst. A list stays with the line above it.
_CUTS = [
    re.compile(rf"\n(?=[ \t]*\S)(?!{MARKER})"),
    re.compile(r"\n"),
    re.compile(r"[a-zçğıöşü]{6}[.!?] (?=[A-ZÇĞİÖŞÜ])"),
    re.compile(r" "),
]


@dataclass(frozen=True)
class DocumentRow:
    document_id: int
    source_id: int
    name: str
    metadata: dict[str, str]


@dataclass
class Batch:
    """Texts, the document of each, and the documents that begin here."""

    texts: list[str] = field(default_factory=list)
    document_ids: list[int] = field(default_factory=list)
    documents: list[DocumentRow] = field(default_factory=list)
    size: int = 0


def batches(documents: Iterable[tuple[int, Document]], first_id: int) -> Iterator[Batch]:
    """Number the documents, which come with their sources' ids, and gather their text."""
    batch = Batch()
    for document_id, (source_id, document) in enumerate(documents, first_id):
        batch.documents.append(
            DocumentRow(document_id, source_id, document.name, document.metadata)
        )
        batch.size += _DOCUMENT_CHARACTERS + sum(map(len, document.metadata.values()))
        for part in _parts(document.text):
            batch.texts.append(part)
            batch.document_ids.append(document_id)
            batch.size += len(part)
            if batch.size >= BATCH_CHARACTERS:
                yield batch
                batch = Batch()
    if batch.texts:
        yield batch


def _parts(text: str) -> Iterator[str]:
    start = 0
    while len(text) - start > 3 * _PART_CHARACTERS:
        earliest, latest = start + _PART_CHARACTERS, start + 3 * _PART_CHARACTERS
        cuts = (cut.search(text, earliest, latest) for cut in _CUTS)
        end = next((cut.end() for cut in cuts if cut), latest)
        yield text[start:end]
        start = end
    yield text[start:]
