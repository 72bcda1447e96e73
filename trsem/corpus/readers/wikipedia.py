"""The articles of a MediaWiki XML dump, without their markup."""

import html
import re
from collections.abc import Iterator

import mwparserfromhell

from trsem.corpus.readers.document import Document, Source
from trsem.corpus.readers.paragraphs import join_lines
from trsem.corpus.readers.tags import WIKI_SWITCH, strip_tags
from trsem.corpus.readers.xml_stream import elements

_NOT_PROSE = "ref|references|gallery|math|chem|timeline|imagemap|score|syntaxhighlight|source|table"
_HIDDEN_START = re.compile(rf"<!--|<({_NOT_PROSE}|graph|mapframe)\b[^<>]*>", re.IGNORECASE)
_BRACES = re.compile(r"\{\{|\}\}|\n[ :]*\{\||\n *\|\}(?!\})")
_BRACKETS = re.compile(r"\[\[|\]\]")
_NOT_A_WORD = re.compile(
    r"\[\[ *(?:(?i:dosya|resim|görüntü|medya|kategori|file|image|media|category)"
    r"|[a-z]{2,3}(?:-[a-z]+)*) *:"
)
_WORD_TEMPLATE = re.compile(
    r"\{\{(?:(?:dil|lang)\|[\w-]+|nowrap|nobr|küçük|small)\|([^{}|=]*)\}\}"
    r"|\{\{(?:dönüştür|convert)\|([\d.,]+)\|([^{}|=]*)[^{}]*\}\}",
    re.IGNORECASE,
)
_LINK = re.compile(r"\[\[(?:[^\[\]|\n]*\|)?([^\[\]|\n]*)\]\]")
_EMPHASIS = re.compile(r"'''''|'''|''")
_EMPTY_BRACKETS = re.compile(r"\([ ,;:]*\)")
_LAST_SECTIONS = re.compile(
    r"\n== *(?:Kaynakça|Kaynaklar|Dış bağlantılar|Dipnotlar|Ayrıca bakınız) *==(?s:.*?)"
    r"(?=\n==[^=]|\Z)"
)
_PARSED_LENGTH = 10_000


def read(source: Source) -> Iterator[Document]:
    for page in elements(source.stream, "page", "utf-8"):
        if page.findtext("{*}ns", "0") != "0" or page.find("{*}redirect") is not None:
            continue
        title = page.findtext("{*}title", "")
        revisions = page.findall("{*}revision/{*}text")
        markup = (revisions[-1].text or "") if revisions else ""
        if not markup.startswith(("#YÖNLENDİR", "#REDIRECT")):
            metadata = {"id": page.findtext("{*}id", ""), "title": title}
            yield Document(title, plain_text(markup), metadata)


def plain_text(markup: str) -> str:
    """The prose of an article.

    Most of a dump is templates, tables, notes and simple links. Scanning those away leaves the
    parser, which is many times slower, only the lines with other markup.
    """
    text = _LAST_SECTIONS.sub("", "\n" + _without_hidden(markup))
    text = _WORD_TEMPLATE.sub(lambda match: match[1] or f"{match[2] or ''} {match[3] or ''}", text)
    text = _without_files(_without_braces(text))
    text = WIKI_SWITCH.sub("", _LINK.sub(lambda link: link[1], text))
    lines: list[str] = []
    is_open = False
    for raw in text.split("\n"):
        is_prose = bool(raw.strip()) and raw[0] not in "=*#:;|!-"
        line = "" if raw.startswith(("|", "!", "----")) else _line(raw)
        if is_prose and is_open:
            lines[-1] = f"{lines[-1]} {line}".strip()
        else:
            lines.append(line)
        is_open = is_prose
    return join_lines(lines)


def _line(line: str) -> str:
    if "''" in line:
        # As in MediaWiki, a lone bold mark after italics is an apostrophe: ''Nutuk'''ta.
        marks = _EMPHASIS.findall(line)
        if marks.count("'''") % 2 and marks.count("''") % 2:
            line = "''’".join(line.rsplit("'''", 1))
        line = _EMPHASIS.sub("", line)
    line = line.strip().strip("=") if line.startswith("=") else line.lstrip("*#:; ")
    if "<" in line:
        line = strip_tags(line)
    if "[" in line and len(line) < _PARSED_LENGTH:
        line = mwparserfromhell.parse(line, skip_style_tags=True).strip_code()
    return " ".join(_EMPTY_BRACKETS.sub("", html.unescape(line)).split())


def _without_hidden(text: str) -> str:
    parts, place = [], 0
    unclosed = set()
    while start := _HIDDEN_START.search(text, place):
        parts.append(text[place : start.start()])
        place = start.end()
        closer = rf"(?i)</{start[1].lower()}\s*>" if start[1] else "-->"
        if start[0].endswith("/>") or closer in unclosed:
            continue
        if end := re.compile(closer).search(text, place):
            place = end.end()
        else:
            unclosed.add(closer)
    return "".join(parts) + text[place:]


def _without_braces(text: str) -> str:
    """Drop templates and tables. A mark with no partner goes alone, so a typo costs no prose."""
    kept: list[str] = []
    opened: list[tuple[str, int]] = []
    place = 0
    for mark in _BRACES.finditer(text):
        kept.append(text[place : mark.start()])
        place, kind = mark.end(), mark[0][-2:]
        if kind in ("{{", "{|"):
            kept.append("\n" if kind == "{|" else "")
            opened.append(("}}" if kind == "{{" else "|}", len(kept)))
        elif opened and opened[-1][0] == kind:
            del kept[opened.pop()[1] :]
    return "".join(kept) + text[place:]


def _without_files(text: str) -> str:
    """Drop pictures, whose captions hold links of their own, categories and language links."""
    parts, place = [], 0
    while start := _NOT_A_WORD.search(text, place):
        parts.append(text[place : start.start()])
        depth, place = 1, start.end()
        for mark in _BRACKETS.finditer(text, place, place + 2000):
            depth += 1 if mark[0] == "[[" else -1
            if not depth:
                place = mark.end()
                break
    return "".join(parts) + text[place:]
