"""Which lemma or term a typed word means. The corpus's own analyses stand in for the analyser."""

import difflib
from collections.abc import Iterable

import duckdb

from trsem.assets import statement
from trsem.corpus.normalise import normalise
from trsem.errors import TrsemError
from trsem.turkish import fold, tr_lower

# What a typed letter may stand for, from the strictest reading to the loosest. No reading takes a
# Turkish letter away: çam is never cam.
_CIRCUMFLEXES = {letter: pair for pair in ("aâ", "iî", "uû") for letter in pair}
_PLAIN_KEYBOARD = {"c": "cç", "g": "gğ", "i": "iîı", "o": "oö", "s": "sş", "u": "uûü"}
_READINGS: tuple[dict[str, str], ...] = ({}, _CIRCUMFLEXES, _CIRCUMFLEXES | _PLAIN_KEYBOARD)
_LONGEST = 200
_MISSPELLING_RATIO = 20


def resolve(connection: duckdb.DuckDBPyConnection, text: str) -> str:
    typed = " ".join(normalise(text.encode(errors="replace").decode()).split())
    if not 0 < len(typed) <= _LONGEST:
        raise TrsemError(f"Give a word or a term, of 1 to {_LONGEST} letters.")
    if connection.execute(statement("queries/explore/paired_word"), {"word": typed}).fetchall():
        return typed
    if word := _likeliest(connection, typed):
        return word
    near = connection.execute(statement("queries/explore/near_words"), {"folded": fold(typed)})
    hint = _hint([word for (word,) in near.fetchall()])
    raise TrsemError(f"The corpus has no {'term' if ' ' in typed else 'word'} '{typed}'.{hint}")


def _likeliest(connection: duckdb.DuckDBPyConnection, typed: str) -> str | None:
    """The strictest reading stands, unless it looks like a misspelling of a looser one."""
    best, best_frequency = None, 0
    for query in _queries(typed):
        found = connection.execute(statement("queries/explore/meant_word"), query).fetchall()
        for word, frequency, is_listed in found:
            if best is None or frequency >= _MISSPELLING_RATIO * best_frequency:
                best, best_frequency = word, frequency
            if is_listed:
                return best
    return best


def not_among(kind: str, name: str, names: Iterable[str]) -> str:
    near = difflib.get_close_matches(name.lower(), list(names))
    return f"There is no {kind} {name}.{_hint(near)}"


def _hint(near: list[str]) -> str:
    return f" Did you mean {', '.join(near)}?" if near else ""


def _queries(typed: str) -> list[dict[str, str]]:
    """The parameters of meant_word.sql for each distinct reading."""
    # Without a Turkish keyboard, I is also the capital of i.
    spelt = (tr_lower(typed), tr_lower(typed), tr_lower(typed.replace("I", "i")))
    queries: dict[str, dict[str, str]] = {}
    for word, reading in zip(spelt, _READINGS, strict=True):
        cut = word.rfind(" ") + 1
        modifiers, head = _expression(word[:cut], reading), _expression(word[cut:], reading)
        whole = modifiers + head
        # Only the strictest reading favours the very spelling that was typed.
        exact = "" if reading else typed
        query = {"typed": exact, "whole": whole, "modifiers": modifiers, "head": head}
        queries.setdefault(whole, query)
    return list(queries.values())


def _expression(word: str, reading: dict[str, str]) -> str:
    """A regular expression in which each letter is a code point, so that none is an operator."""
    classes = []
    for letter in word:
        letters = reading.get(letter, letter)
        letters += letters.replace("i", "İ").upper()
        classes.append("[" + "".join(f"\\x{{{ord(each):x}}}" for each in letters) + "]")
    return "".join(classes)
