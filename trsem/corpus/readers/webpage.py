"""HTML: the article, not its menus."""

import warnings
from collections.abc import Collection, Iterator

from lxml import etree, html

from trsem import decoding, streams
from trsem.corpus.readers.document import Document, Source
from trsem.corpus.readers.paragraphs import join_lines
from trsem.corpus.readers.tags import BLOCK_TAGS
from trsem.streams import UnreadableError

_UNSEEN = ("head", "script", "style", "noscript", "template", "svg", "select", "button")
_FURNITURE = "//nav | //aside | //footer | //header[not(ancestor::article or ancestor::main)]"
_ARTICLE_BLOCKS = frozenset(("p", "head", "item", "cell", "quote", "lb", "list", "div", "row"))


def read(source: Source) -> Iterator[Document]:
    content = streams.read_whole(source.stream)
    if not decoding.decode_end(content).strip():
        return
    streams.check_parts(content.count(b"<"))
    parser = html.HTMLParser(
        encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True
    )
    page = html.document_fromstring(content, parser)
    if fatal := parser.error_log.filter_from_fatals():
        raise UnreadableError(
            f"is nested too deeply or is damaged HTML: {fatal[0].message.strip()}"
        )
    title = " ".join(page.findtext(".//title", "").split())
    etree.strip_elements(page, *_UNSEEN, with_tail=False)
    furniture = page.xpath(_FURNITURE)
    is_site_page = furniture or page.find(".//a[@href]") is not None
    for element in furniture:
        element.drop_tree()
    # A page with no menu and no link is all article, and an extractor could only lose some.
    text = (is_site_page and _article(page)) or _text(page, BLOCK_TAGS)
    if not text:
        raise UnreadableError("has no article text. A page that scripts fill in cannot be read.")
    yield Document(source.name, text, {"title": title} if title else {})


def _article(page: html.HtmlElement) -> str:
    # Its downloader, which trsem does not use, warns on import of a missing proxy library.
    with warnings.catch_warnings(record=True):
        from trafilatura import bare_extraction

    article = bare_extraction(page, include_comments=False, fast=True)
    return _text(article.body, _ARTICLE_BLOCKS) if article else ""  # type: ignore[union-attr]


def _text(root: etree._Element, blocks: Collection[str]) -> str:
    lines: list[list[str]] = [[]]
    for event, element in etree.iterwalk(root, events=("start", "end")):
        if element.tag in blocks:
            lines.append([])
        lines[-1].append((element.text if event == "start" else element.tail) or "")
    return join_lines([" ".join("".join(parts).split()) for parts in lines])
