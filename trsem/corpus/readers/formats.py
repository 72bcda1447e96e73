"""Which reader a file needs: told by its first bytes, and where they cannot tell, by its name."""

import re
from collections.abc import Callable, Iterator
from importlib import import_module

from trsem.corpus.readers.document import Document, Source
from trsem.streams import UnreadableError

Reader = Callable[[Source], Iterator[Document]]

_BY_SUFFIX = {
    ".jsonl": "json_records.read",
    ".ndjson": "json_records.read",
    ".json": "json_records.read",
    ".csv": "tabular.read_separated",
    ".tsv": "tabular.read_separated",
    ".tab": "tabular.read_separated",
    ".md": "markdown.read",
    ".markdown": "markdown.read",
    ".html": "webpage.read",
    ".htm": "webpage.read",
    ".xhtml": "webpage.read",
}
_BINARY_SUFFIXES = (".pdf", ".docx", ".xlsx", ".parquet", ".zip")
_PROLOGUE = rb"\s*+(?:<\?xml[^>]*>\s*+)?(?:<!--.*?-->\s*+)*+"
_BY_START = {
    re.compile(_PROLOGUE + rb"<mediawiki[\s>]", re.DOTALL): "wikipedia.read",
    re.compile(
        _PROLOGUE + rb"<(?:!doctype html|html|head|body)[\s>]", re.DOTALL | re.IGNORECASE
    ): "webpage.read",
    re.compile(
        rb'\s*+(?:\[\s*+)?\{\s*+"[^"\n]*"\s*:|\s*+\[\s*+"[^\n]*?"\s*,\s*"'
    ): "json_records.read",
}
_TAGGED = re.compile(rb'<doc (?:id|url|title)="|<DOC[^>\n]*>\s*<[A-Z]+>|<doc>\s*<docno>')
_HEADER = re.compile(rb'(?:"?[\w\x80-\xff]{0,40}"?[,;\t])+"?[\w\x80-\xff]{1,40}"?\r?\n')
_TEXT_HEADING = re.compile(rb"(?i)\b(?:text|metin)\b")
_OTHER_XML = "is XML, but not a Wikipedia dump, TREC or XHTML. Convert it to text or JSON Lines."
_REFUSED = {
    b"{\\rtf": "is RTF. Save it as .docx or .txt.",
    b"version https://git-lfs": "is a Git LFS pointer, not the data. Run git lfs pull.",
    b"<?xml": _OTHER_XML,
    b"<!DOCTYPE": _OTHER_XML,
}


def load(name: str) -> Reader:
    """Readers are imported on first use, since some bring large libraries."""
    module, _, function = name.partition(".")
    return getattr(import_module(f"{__package__}.{module}"), function)


def text_reader(head: bytes, suffix: str) -> Reader:
    """The reader for text whose start, as UTF-8, is `head`."""
    if suffix in _BY_SUFFIX and not head.startswith(b"version https://git-lfs"):
        return load(_BY_SUFFIX[suffix])
    name = next((name for start, name in _BY_START.items() if start.match(head)), None)
    if not name and _TAGGED.search(head, 0, 4096):
        name = "tagged.read"
    for start, cause in _REFUSED.items():
        if not name and head.startswith(start):
            raise UnreadableError(cause)
    if suffix in _BINARY_SUFFIXES:
        raise UnreadableError(f"is not a real {suffix} file. Copy or download it again.")
    return load(name or ("tabular.read_separated" if _is_table(head, suffix) else "plain.read"))


def _is_table(head: bytes, suffix: str) -> bool:
    """A file with no suffix, such as a pipe, needs only a header; a .txt must name its text."""
    header = _HEADER.match(head, 0, 2000)
    return bool(header and (not suffix or _TEXT_HEADING.search(header[0])))
