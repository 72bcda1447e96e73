"""A list that a line announces, as the one sentence that it is."""

import re

from trsem.turkish import tr_lower

MAX_ITEM_WORDS = 8

_MARKERS = [
    r"\(?(?:\d{1,3}|[^\W\d_]{1,2}|[ivx]{3,4})\)",  # a) (1) iii)
    r"(?:\d{1,3}|[^\W\d_])[.-](?=\s)",  # 1. a-
    r"\d{1,3}[.-](?=[^\W\d_])",  # 1.erik
    r"[-–—•·*▪●◦\uf0b7](?!-)",
]
MARKER = rf"[ \t\xa0]{{0,16}}+(?:{'|'.join(_MARKERS)})"
_COLON = re.compile(r":[ \t\xa0]*\n")
_ANNOUNCEMENT = re.compile(
    r"(?:\bşunlar\w*|\bşöyle(?:dir| sıralan\w+)?|\başağıdakiler\w*|\başağıdaki gibi\w*"
    r"|\başağıda \w+(?:m[ıiuü]şt[ıiuü]r|m[ae]kt[ae]d[ıi]r)|\bşu şekilde\w*)(?: \w+)?\s*$"
)
_ANNOUNCEMENT_REACH = 60
_ITEM = re.compile(rf"\s{{0,20}}?{MARKER}[ \t\xa0]*([^\s:][^\n:]{{0,160}})(?:\n|\Z)")
_CONJUNCTIONS = ("ve", "veya", "ile")


def join_lists(text: str) -> str:
    """`şunlardır:` and the short marked lines after it as one line, with commas for the markers."""
    parts, done = [], 0
    for colon in _COLON.finditer(text):
        before = text[max(colon.start() - _ANNOUNCEMENT_REACH, 0) : colon.start()]
        if not _ANNOUNCEMENT.search(tr_lower(before.rpartition("\n")[2])):
            continue
        items, end = _items(text, colon.end())
        if items:
            parts += [text[done : colon.start()], ": ", _in_a_row(items), "\n"]
            done = end
    return "".join([*parts, text[done:]])


def _items(text: str, position: int) -> tuple[list[str], int]:
    items = []
    while (item := _ITEM.match(text, position)) and len(item[1].split()) <= MAX_ITEM_WORDS:
        items.append(item[1].strip())
        position = item.end()
    return items, position


def _in_a_row(items: list[str]) -> str:
    bare = [item.rstrip(" ,;.") for item in items[:-1]]
    joined = [item if item.rpartition(" ")[2] in _CONJUNCTIONS else f"{item}," for item in bare]
    return " ".join([*joined, items[-1].rstrip(" ,;")])
