"""Documents from files as people keep them."""

from collections.abc import Iterator
from pathlib import Path

import orjson

from trsem import streams
from trsem.corpus.readers.document import Document

__all__ = ["Document", "find_files", "read_documents"]


def find_files(path: Path) -> list[Path]:
    return sorted(p for p in path.rglob("*") if p.is_file()) if path.is_dir() else [path]


def read_documents(path: Path, text_column: str | None = None) -> Iterator[Document]:
    with streams.naming(path), streams.open_bytes(path) as stream:
        head, stream = streams.peek(stream)
        stream = streams.as_utf8(streams.decompressed(head, stream) or stream)
        if streams.plain_suffix(path.name) == ".jsonl":
            for number, line in enumerate(streams.lines_of(stream), 1):
                record = orjson.loads(line)
                text = record.pop(text_column or "text")
                yield Document(f"{path.name}:{number}", text, {k: str(v) for k, v in record.items()})
        else:
            while lines := stream.readlines(streams.MEGABYTE):
                yield Document(path.name, b"".join(lines).decode())
