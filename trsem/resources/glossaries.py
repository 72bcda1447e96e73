"""dictd and StarDict dictionaries, through PyGlossary."""

import html
import logging
import re
import zlib
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from trsem.errors import TrsemError
from trsem.resources.entries import Entry

_FORMATS = {".ifo": "Stardict", ".index": "DictOrg"}
_MEMBER = re.compile(r"\.(ifo|index|idx|idx\.gz|dict|dict\.dz|syn|syn\.dz)$")
_PART_OF_SPEECH = re.compile(r"<i>([^<]*)</i>\s*(?=<br)")
_BREAK = re.compile(r"</?(?:br|li|p|div|hr|ol|ul|dd|dt)\b[^<>]*>|\n")
_TAG = re.compile(r"</?[a-zA-Z][^<>]*>")
_NUMBER = re.compile(r"^\d+[.)]\s+")
_HEADING = re.compile(r"(.+?)\s+/[^/]*/(?:\s*<[^<>]*>)?")


def members(path: Path) -> list[Path]:
    """The files that make up the dictionary that `path` is one file of, if it is one."""
    if not _MEMBER.search(path.name) or not path.parent.is_dir():
        return []
    stem = _MEMBER.sub("", path.name)
    return [
        file
        for file in sorted(path.parent.iterdir())
        if _MEMBER.search(file.name) and _MEMBER.sub("", file.name) == stem
    ]


def read_glossary(path: Path) -> list[Entry]:
    seen: Counter[str] = Counter()
    entries = []
    for key, article in _articles(path):
        for headword, pos, text in _senses(key, article):
            seen[headword] += 1
            entries.append(Entry(headword, pos, seen[headword], text))
    return entries


def _articles(path: Path) -> list[tuple[str, str]]:
    try:
        from pyglossary.glossary_v2 import Error, Glossary
    except ModuleNotFoundError:
        raise TrsemError(
            f"{path} is read by PyGlossary (GPL), which is not installed. "
            'Add it with: pip install "pyglossary>=5.2.1,<5.3"'
        ) from None

    main = next((file for file in members(path) if file.suffix in _FORMATS), None)
    if main is None:
        raise TrsemError(f"{path} needs its .index (dictd) or .ifo (StarDict) file beside it.")
    with _complaints() as complaints:
        Glossary.init()
        glossary = Glossary()
        try:
            glossary.directRead(str(main), formatName=_FORMATS[main.suffix])
            articles = [(each.l_term[0], each.defi) for each in glossary if not each.isData()]
        except (Error, OSError, EOFError, ValueError, LookupError, zlib.error) as error:
            complaints.append(str(error))
        finally:
            glossary.cleanup()
    if complaints:
        cause = complaints[0].strip().splitlines()[-1]
        raise TrsemError(f"{main} is damaged or incomplete: {cause}")
    return [each for each in articles if not each[0].startswith(("00database", "00-database"))]


@contextmanager
def _complaints() -> Iterator[list[str]]:
    """PyGlossary logs a damaged entry and goes on, which would lose words in silence."""
    messages: list[str] = []

    def keep(record: logging.LogRecord) -> bool:
        if record.levelno >= logging.ERROR:
            messages.append(record.getMessage())
        return False

    logger = logging.getLogger("pyglossary")
    logger.addFilter(keep)
    try:
        yield messages
    finally:
        logger.removeFilter(keep)


def _senses(key: str, article: str) -> Iterator[tuple[str, str, str]]:
    """A line is a sense. dictd repeats the headword above them, better spelt than in its index."""
    headword = key
    blocks = ["", *_PART_OF_SPEECH.split(article)]
    for pos, block in zip(blocks[::2], blocks[1::2], strict=True):
        for line in _BREAK.split(block):
            text = html.unescape(_TAG.sub("", line)).strip()
            heading = _HEADING.fullmatch(text)
            spelt = heading[1] if heading else text
            if _letters(spelt) == _letters(key) and (heading or line == _BREAK.split(article)[0]):
                headword = spelt
            elif text:
                yield headword, pos, _NUMBER.sub("", text)


def _letters(text: str) -> str:
    return re.sub(r"\W", "", text.replace("İ", "i").replace("ı", "i").lower())
