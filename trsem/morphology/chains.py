"""A chain is the morphemes of an analysis, such as `Noun+A3pl+Gen`. This is what one shows."""

from dataclasses import dataclass

# The suffixes that make a word of its own, and its part of speech.
WORD_FORMING = {
    "Ness": "Noun",
    "Agt": "Noun",
    "With": "Adj",
    "Without": "Adj",
    "Related": "Adj",
    "Become": "Verb",
    "Acquire": "Verb",
}

_PARTS_OF_SPEECH = {"Noun", "Adj", "Adv", "Verb", "Pron", "Num"}
_UNMARKED = _PARTS_OF_SPEECH | {"A3sg", "Zero", "Pres"}
# Readings that mostly arise when a name or a typing error is forced through the grammar.
_FAR_FETCHED = {"P1sg", "P2sg", "A1sg", "A2sg", "Imp", "Opt", "Dim", "Interj", "Dup"}


@dataclass(frozen=True, slots=True)
class Chain:
    """`features` follow the lemma. `formed_by` is the last word-forming suffix, or ''."""

    features: tuple[str, ...]
    formed_by: str
    is_formed_from_root: bool
    is_far_fetched: bool


def describe(chain: str) -> Chain:
    morphemes = chain.split("+")
    pos, formed_by, is_formed_from_root = morphemes[0], "", False
    features: list[str] = []
    for morpheme in morphemes[1:]:
        if morpheme in _UNMARKED:
            pos = morpheme if morpheme in _PARTS_OF_SPEECH else pos
        elif morpheme in WORD_FORMING:
            is_formed_from_root = not features and not formed_by
            formed_by = morpheme
            features = [morpheme] if morpheme in ("With", "Without") else []
        else:
            features.append("Pl" if morpheme == "A3pl" and pos != "Verb" else morpheme)
    is_far_fetched = not _FAR_FETCHED.isdisjoint(morphemes)
    return Chain(tuple(features), formed_by, is_formed_from_root, is_far_fetched)
