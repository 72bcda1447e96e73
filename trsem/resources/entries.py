"""What every dictionary format is read into, and which of its sides is Turkish."""

import re
from collections.abc import Callable, Iterable
from typing import NamedTuple

Warn = Callable[[str], None]

_TURKISH = re.compile(r"[çğışöüÇĞİŞÖÜ]|\b(?:bir|ve|veya)\b")
_ENGLISH = re.compile(r"[qwx]|th|ea|oo|ee|ou|sh|ch|ck|tion|\b(?:a|an|of|to|or)\b")


class Entry(NamedTuple):
    """One sense: a headword with its definition, or with its translations."""

    headword: str
    pos: str
    sense: int
    text: str


def turkishness(texts: Iterable[str]) -> int:
    """Spellings that are typical of Turkish, less those that are typical of English."""
    text = "\n".join(texts)
    return len(_TURKISH.findall(text)) - len(_ENGLISH.findall(text))
