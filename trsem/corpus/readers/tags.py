"""Stray tags in text that is not itself HTML or XML."""

import html
import re

# Attributes must have values, so that `a<b ve c>d` and `3 < 5` stay.
_TAG = re.compile(
    r"""</?([A-Za-z][\w:-]{0,30})(?:\s+[\w:-]+=(?:"[^"<>]*"|'[^'<>]*'|[^\s<>"']+))*+\s*/?>"""
)
_HTML = re.compile(r"<(?:br ?/?|p|/p|/a|/div|/span|/b|/i|/strong|/em|/li)>", re.IGNORECASE)
WIKI_SWITCH = re.compile(r"__[A-ZÇĞİÖŞÜ_]{3,30}__")
_BLOCKS = """address article aside blockquote body br caption dd div dl dt figcaption footer
    h1 h2 h3 h4 h5 h6 header hr li main nav ol p pre section table td th tr ul"""
BLOCK_TAGS = frozenset(_BLOCKS.split())


def has_html(text: str) -> bool:
    return "<" in text and bool(_HTML.search(text))


def strip_tags(text: str) -> str:
    return html.unescape(_TAG.sub(_gap, text))


def _gap(tag: re.Match[str]) -> str:
    return "\n" if tag[1].lower() in BLOCK_TAGS else ""
