"""wikiextractor and TREC output, which look like XML and are not."""

import html
import re
from collections.abc import Iterator
from typing import IO

from trsem import decoding, streams
from trsem.corpus.readers.document import Document, Source
from trsem.corpus.readers.paragraphs import paragraphs, split_lines
from trsem.corpus.readers.tags import WIKI_SWITCH, strip_tags

_START = re.compile(r"<doc(?:>| ([^\n<]{0,2000}?)(?<=[\"\w])>)", re.IGNORECASE)
_END = re.compile(rb"</(?:doc|DOC)>")
_ATTRIBUTE = re.compile(r'(\w+)="(.*?)"(?= \w+="|$)')
_FIELD = re.compile(r"<([A-Za-z]+)>([^<]*)</\1>")
_TEXT = re.compile(r"<text>", re.IGNORECASE)
_TEXT_END = re.compile(r"</text>", re.IGNORECASE)
_TITLES = ("title", "doctitle", "headline", "head")
_LABEL_LENGTH = 300


def read(source: Source) -> Iterator[Document]:
    number = 0
    for part in _parts(source.stream):
        # A lost end tag leaves several documents in one part.
        outside, *inside = _START.split(part)
        # A few words between documents are their labels; more is text in its own right.
        if len(outside.strip()) > _LABEL_LENGTH:
            yield Document(source.name, _clean(outside))
        for attributes, body in zip(inside[::2], inside[1::2], strict=True):
            number += 1
            yield _document(f"{source.name}:{number}", attributes or "", body)


def _parts(stream: IO[bytes]) -> Iterator[str]:
    pending = bytearray()
    for block in streams.blocks_of(stream):
        searched, used = max(0, len(pending) - len("</doc>")), 0
        pending += block
        for start, end in [match.span() for match in _END.finditer(pending, searched)]:
            yield pending[used:start].decode()
            used = end
        del pending[:used]
        if len(pending) > streams.MAX_DOCUMENT_BYTES:
            raise streams.too_large("a document")
    yield decoding.decode_end(bytes(pending))


def _document(name: str, attributes: str, body: str) -> Document:
    metadata = dict(_ATTRIBUTE.findall(attributes))
    if not attributes or "<TEXT>" in body:
        head, *texts = _TEXT.split(body)
        fields = {key.lower(): value.strip() for key, value in _FIELD.findall(head)}
        if texts:
            titles = [fields.get(key, "") for key in _TITLES]
            body = "\n\n".join(titles + [_TEXT_END.split(text)[0] for text in texts])
        else:
            body = re.sub(r"(?i)<(docno|docid|date)>[^<]*", "", body)
            fields = {key: fields[key] for key in ("docno", "docid", "date") if key in fields}
        metadata |= fields
    return Document(name, _clean(body), {k: html.unescape(v) for k, v in metadata.items() if v})


def _clean(text: str) -> str:
    # Newer wikiextractors escape the tags that they leave.
    text = strip_tags(text.replace("&lt;", "<").replace("&gt;", ">"))
    return paragraphs(split_lines(WIKI_SWITCH.sub("", text) if "__" in text else text))
