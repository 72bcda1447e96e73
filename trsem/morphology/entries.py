"""A dictionary word, apart from zeyrek so that reading a word list does not load it."""

from typing import NamedTuple

NAMES = ("Prop", "Abbrv")


class Entry(NamedTuple):
    """`pos` is zeyrek's, or Prop for a name and Abbrv for an abbreviation."""

    lemma: str
    pos: str
    spelling: str
    origin: str
    is_compound: bool = False
