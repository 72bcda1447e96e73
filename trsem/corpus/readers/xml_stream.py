"""Elements of a large XML file, one at a time."""

from collections.abc import Iterator
from typing import IO

from lxml import etree

from trsem import streams


def elements(stream: IO[bytes], name: str, encoding: str | None = None) -> Iterator[etree._Element]:
    """Each element of this name, in any namespace. It is emptied once the caller moves on."""
    parser = etree.XMLPullParser(tag=f"{{*}}{name}", resolve_entities=False, encoding=encoding)
    size = tags = 0
    for block in streams.blocks_of(stream):
        size += len(block)
        if size > streams.MAX_DOCUMENT_BYTES:
            raise streams.too_large("an element")
        tags += block.count(b"<")
        streams.check_parts(tags)
        parser.feed(block)
        for _, element in parser.read_events():
            yield element
            size = tags = 0
            element.clear()
            # A paragraph in a text box must leave the paragraph around it whole.
            if next(element.iterancestors(element.tag), None) is None:
                while element.getprevious() is not None:
                    del element.getparent()[0]
    parser.close()
