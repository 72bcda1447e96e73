"""Unwrap compression and archives until a reader can take over."""

import tarfile
import zipfile
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import PurePosixPath
from typing import IO

from trsem import decoding, streams
from trsem.corpus.readers import formats
from trsem.corpus.readers.document import Document, Source
from trsem.corpus.readers.folders import is_left_out
from trsem.errors import TrsemError
from trsem.streams import UnreadableError

MAX_WRAPPINGS = 4

Member = tuple[str, Callable[[], IO[bytes] | None]]

_RANDOM_ACCESS = {b"%PDF-": "pdf.read", b"PAR1": "parquet.read"}
_PACKAGES = {"word/document.xml": "docx.read", "xl/workbook.xml": "tabular.read_workbook"}
_OTHER_PACKAGES = ("mimetype", "[Content_Types].xml")


def read(source: Source, depth: int = 0) -> Iterator[Document]:
    if depth > MAX_WRAPPINGS:
        raise UnreadableError(f"is packed more than {MAX_WRAPPINGS} times over, the limit.")
    head, stream = streams.peek(source.stream)
    source = replace(source, stream=stream)
    if content := streams.decompressed(head, stream, source.expansion):
        yield from read(replace(source, stream=content), depth + 1)
    elif head.startswith(streams.ZIP_MAGIC):
        with streams.seekable(stream) as file:
            yield from _read_zip(replace(source, stream=file), depth)
    elif head[257:263] in (b"ustar\0", b"ustar "):
        with tarfile.open(fileobj=stream, mode="r|") as tar:
            members = ((m.name, partial(tar.extractfile, m)) for m in tar if m.isfile())
            yield from _read_members(source, members, depth)
    elif name := next((n for magic, n in _RANDOM_ACCESS.items() if head.startswith(magic)), None):
        with streams.seekable(stream) as file:
            yield from formats.load(name)(replace(source, stream=file))
    else:
        head, stream = streams.peek(decoding.as_utf8(stream))
        reader = formats.text_reader(head, streams.plain_suffix(source.name))
        yield from reader(replace(source, stream=stream))


def _read_zip(source: Source, depth: int) -> Iterator[Document]:
    with streams.open_zip(source.stream, source.expansion) as archive:
        names = archive.namelist()
        if package := next((name for part, name in _PACKAGES.items() if part in names), None):
            yield from formats.load(package)(source)
        elif any(part in names for part in _OTHER_PACKAGES):
            raise UnreadableError("is a kind of document that trsem cannot read. Save it as .docx.")
        else:
            files = sorted((i for i in archive.infolist() if not i.is_dir()), key=_file_name)
            members = ((info.filename, partial(_open_member, archive, info)) for info in files)
            yield from _read_members(source, members, depth)


def _file_name(info: zipfile.ZipInfo) -> str:
    return info.filename


def _open_member(archive: zipfile.ZipFile, info: zipfile.ZipInfo) -> IO[bytes]:
    if info.flag_bits & 1:
        raise UnreadableError("needs a password. Unpack the archive first.")
    return archive.open(info)


def _read_members(source: Source, members: Iterable[Member], depth: int) -> Iterator[Document]:
    for name, open_member in members:
        if any(map(is_left_out, PurePosixPath(name).parts)):
            continue
        name = name.encode(errors="replace").decode()
        member = replace(source, label=f"{source.label}/{name}", name=f"{source.name}/{name}")
        try:
            with streams.naming(member.label):
                if stream := open_member():
                    # Members claim to be seekable, but seek back by decompressing again.
                    content = streams.from_blocks(streams.blocks_of(stream))
                    yield from read(replace(member, stream=content), depth + 1)
        except TrsemError as error:
            source.expansion.add(0)  # A bomb stops the whole archive.
            source.leave_out(str(error))
