"""Documents from files as people keep them."""

from collections.abc import Callable, Iterator
from pathlib import Path

from trsem import streams
from trsem.corpus.readers import containers
from trsem.corpus.readers.document import Document, Source
from trsem.corpus.readers.folders import find_files
from trsem.errors import TrsemError

__all__ = ["Document", "find_files", "read_documents"]


def read_documents(
    path: Path, text_column: str | None = None, warn: Callable[[str], None] | None = None
) -> Iterator[Document]:
    """The documents of one file that hold any text. `Path("-")` is standard input.

    A TrsemError names the file and the cause, and may come after some documents. Given `warn`,
    unreadable members or sheets of a file that has other text are told to it at the end instead.
    """
    if path == streams.STANDARD_INPUT:
        label = name = "standard input"
    else:
        # Linux allows names that are not Unicode, and a database does not.
        label, name = (text.encode(errors="replace").decode() for text in (str(path), path.name))
    left_out: list[str] = []
    has_text = False
    with streams.naming(label), streams.open_bytes(path) as stream:
        for document in containers.read(Source(label, name, stream, text_column, left_out.append)):
            if document.text:
                has_text = True
                yield document
    if warn and has_text:
        for message in left_out:
            warn(message)
    elif left_out:
        others = f" {len(left_out) - 1} more in {name} cannot be read." if left_out[1:] else ""
        raise TrsemError(left_out[0] + others)
