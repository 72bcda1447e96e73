"""From lines as they were typed or wrapped to one paragraph a line."""

import re
from itertools import pairwise

_WIDEST_WRAP = 132
_NARROWEST_WRAP = 24
_SAMPLE_LINES = 400
_SENTENCE_ENDS = tuple('.!?…:"”»)')
_LIST_ITEM = re.compile(r"(?:[-–—•*▪]|\d{1,3}(?:\.-|\))|[a-zçğış]\))\s")


def split_lines(text: str) -> list[str]:
    # str.splitlines would also cut at U+0085, which in Turkish text is a misdecoded ellipsis.
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    return list(map(str.strip, text.split("\n")))


def join_lines(lines: list[str]) -> str:
    return "\n".join(filter(None, lines))


def paragraphs(lines: list[str]) -> str:
    """One paragraph a line, whether or not the lines were hard-wrapped."""
    return unwrap(lines) if _is_wrapped(lines[:_SAMPLE_LINES]) else join_lines(lines)


def _width(lines: list[str]) -> int:
    """The length that lines reach, but for a few such as long addresses."""
    lengths = sorted(filter(None, map(len, lines)))
    return lengths[len(lengths) * 19 // 20] if lengths else 0


def _is_full(line: str, following: str, width: int) -> bool:
    """Whether the next word would not have fitted, with some slack for proportional type."""
    return len(line) + 1 + len(following.partition(" ")[0]) > width * 0.85


def _is_wrapped(lines: list[str]) -> bool:
    """Wrapped text has many full lines that stop in mid-sentence; lists and tweets have few."""
    if len(lines) < 2 or not _NARROWEST_WRAP <= (width := _width(lines)) <= _WIDEST_WRAP:
        return False
    pairs = [(line, following) for line, following in pairwise(lines) if line and following]
    open_pairs = [pair for pair in pairs if not pair[0].endswith(_SENTENCE_ENDS)]
    full = [following for line, following in open_pairs if _is_full(line, following, width)]
    is_prose = any(line.endswith(".") or ". " in line for line in lines)
    if is_prose and any(following[0].islower() for following in full):
        return len(full) >= 0.25 * len(open_pairs) and len(full) >= 0.1 * len(pairs)
    # Without full stops and capitals to go by, only a very even margin shows wrapping.
    return width >= 50 and len(full) >= max(5, 0.9 * len(open_pairs))


def unwrap(lines: list[str]) -> str:
    width = max(_width(lines), _NARROWEST_WRAP)
    parts: list[str] = []
    previous = ""
    for line in lines:
        if not line:
            pass
        elif not previous or not _continues(previous, line, width):
            parts += "\n", line
        elif previous[-1] in "-\xad" and previous[-2:-1].isalpha() and line[0].islower():
            parts[-1] = previous[:-1]
            parts.append(line)
        else:
            parts += " ", line
        previous = line
    return "".join(parts[1:])


def _continues(line: str, following: str, width: int) -> bool:
    if _LIST_ITEM.match(following) or len(line) > 2 * width:
        return False
    if following[0].islower() and not line.endswith(_SENTENCE_ENDS):
        return True
    return line.endswith(",") or _is_full(line, following, width)
