"""Documents from files as people keep them."""

from collections.abc import Iterator
from pathlib import Path

from trsem import streams
from trsem.corpus.readers import containers
from trsem.corpus.readers.document import Document, Source
from trsem.corpus.readers.folders import find_files

__all__ = ["Document", "find_files", "read_documents"]


def read_documents(path: Path, text_column: str | None = None) -> Iterator[Document]:
    """The documents of one file that hold any text. `Path("-")` is standard input.

    A TrsemError names the file and the cause, and may come after some documents.
    """
    if path == streams.STANDARD_INPUT:
        label = name = "standard input"
    else:
        # Linux allows names that are not Unicode, and a database does not.
        label, name = (text.encode(errors="replace").decode() for text in (str(path), path.name))
    with streams.naming(label), streams.open_bytes(path) as stream:
        for document in containers.read(Source(label, name, stream, text_column)):
            if document.text:
                yield document
