"""Marks a pair's two words in a sentence."""

import re
from collections.abc import Iterable

from trsem.terminal import printable
from trsem.turkish import fold


def marked(sentence: str, forms: Iterable[str]) -> str:
    """The sentence with «» around each form, where the forms stand closest together."""
    sentence = printable(sentence)
    firsts, seconds = (_spans(sentence, form) for form in forms)
    apart = [(one, other) for one in firsts for other in seconds if not _overlap(one, other)]
    spans = min(
        apart,
        key=lambda pair: abs(pair[0][0] - pair[1][0]),
        default=sorted(firsts[:1] + seconds[:1], key=lambda span: span[0] - span[1])[:1],
    )
    for start, end in sorted(spans, reverse=True):
        sentence = f"{sentence[:start]}«{sentence[start:end]}»{sentence[end:]}"
    return sentence


def _spans(sentence: str, form: str) -> list[tuple[int, int]]:
    """Whole words if there are any. A term without a stored form has only its beginning."""
    text, start = fold(sentence), rf"(?<!\w){re.escape(fold(form))}"
    matches = list(re.finditer(rf"{start}(?![\w'])", text)) or re.finditer(rf"{start}[\w']*", text)
    return [match.span() for match in matches]


def _overlap(one: tuple[int, int], other: tuple[int, int]) -> bool:
    return one[0] < other[1] and other[0] < one[1]
