"""The user's own words: one a line, with an optional part of speech."""

import re
from pathlib import Path

from trsem import decoding, streams
from trsem.corpus.normalise import normalise
from trsem.errors import TrsemError
from trsem.morphology.entries import Entry
from trsem.turkish import fold, tr_lower

_POS_NAMES = {
    "Noun": "noun isim ad",
    "Prop": "prop name özel",
    "Adj": "adj adjective sıfat",
    "Adv": "adv adverb zarf",
    "Verb": "verb fiil",
}
_POS = {name: pos for pos, names in _POS_NAMES.items() for name in names.split()}
_CELL = re.compile(r'[^\s,;"]+')
_WORD = re.compile(r"(?=.*[aeıioöuü])[a-zçğıöşü]{2,}")
_HEADERS = (["word"], ["word", "pos"])


def read_word_list(path: Path) -> list[Entry]:
    """The distinct entries, sorted, so that the order of the lines does not matter."""
    with streams.naming(path), streams.open_bytes(path) as stream:
        text = streams.read_whole(decoding.as_utf8(stream)).decode("utf-8")
    entries = set()
    for number, line in enumerate(text.splitlines(), 1):
        cells = _CELL.findall(normalise(line.partition("#")[0]))
        if cells and [cell.lower() for cell in cells] not in _HEADERS:
            entries.add(_entry(cells, f"{path}, line {number}"))
    return sorted(entries)


def _entry(cells: list[str], place: str) -> Entry:
    word, *rest = cells
    spelling, named = fold(word), " ".join(rest)
    is_infinitive = spelling.endswith(("mak", "mek"))
    guessed = "Prop" if word != tr_lower(word) else "Verb" if is_infinitive else "Noun"
    pos = _POS.get(tr_lower(named)) or _POS.get(named.lower()) if named else guessed
    if pos is None:
        raise TrsemError(
            f"{place}: '{named}' is not a part of speech. Write one word a line, "
            f"then nothing or one of {', '.join(_POS_NAMES)}."
        )
    if pos == "Verb":
        if not is_infinitive:
            raise TrsemError(f"{place}: write the verb '{word}' with -mak or -mek.")
        spelling = spelling[:-3]
    if not _WORD.fullmatch(spelling):
        raise TrsemError(
            f"{place}: '{word}' cannot take suffixes. A word needs two letters or more, "
            "a vowel, and no digit or mark."
        )
    return Entry(word if pos == "Prop" else tr_lower(word), pos, spelling, "user")
