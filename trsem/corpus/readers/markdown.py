"""Markdown, without its marks, code blocks and front matter."""

import re
from collections.abc import Iterable, Iterator
from functools import cache

from markdown_it import MarkdownIt
from markdown_it.token import Token

from trsem.corpus.readers import plain
from trsem.corpus.readers.document import Document, Source
from trsem.corpus.readers.paragraphs import join_lines, split_lines
from trsem.corpus.readers.tags import strip_tags

_FRONT_MATTER = re.compile(r"\s*(---|\+\+\+)\r?\n[\w-]+ *[:=].*?\n\1\s", re.DOTALL)
_HIDDEN_HTML = re.compile(r"\s*<(!--|script|style)", re.IGNORECASE)


def read(source: Source) -> Iterator[Document]:
    return plain.numbered(source.name, _texts(plain.pieces(source.stream)))


@cache
def _parser() -> MarkdownIt:
    # People indent paragraphs of prose, which Markdown would take for code.
    return MarkdownIt("commonmark").enable(["table", "strikethrough"]).disable("code")


def _texts(pieces: Iterable[str]) -> Iterator[str]:
    open_fence = ""
    for index, piece in enumerate(pieces):
        if index == 0 and (front := _FRONT_MATTER.match(piece)):
            piece = piece[front.end() :]
        tokens = _parser().parse(open_fence + piece)
        last = tokens[-1] if tokens else None
        is_open = last and last.type == "fence" and not piece.rstrip().endswith(last.markup)
        open_fence = f"{last.markup}\n" if last and is_open else ""
        yield join_lines(split_lines("\n".join(map(_block, tokens))))


def _block(token: Token) -> str:
    if token.type == "html_block":
        return "" if _HIDDEN_HTML.match(token.content) else strip_tags(token.content)
    return "".join(map(_inline, token.children or ()))


def _inline(token: Token) -> str:
    if token.type in ("text", "code_inline"):
        return token.content
    if token.type == "html_inline":
        return "" if _HIDDEN_HTML.match(token.content) else strip_tags(token.content)
    return {"softbreak": " ", "hardbreak": "\n"}.get(token.type, "")
