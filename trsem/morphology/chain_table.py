"""What the choice needs to know of each chain in use, as arrays indexed by its number."""

from itertools import dropwhile

import numpy as np

from trsem.morphology.analyser import Analyses
from trsem.morphology.arrays import numbered
from trsem.morphology.chains import describe
from trsem.morphology.lexemes import Lexemes

_VOICES = {"Caus", "Pass", "Recip", "Reflex"}
_OFTEN_LISTED = [*sorted(_VOICES), "Inf2", "Inf3"]


class ChainTable:
    """`number` is the chain of each of the given analyses."""

    def __init__(self, analyses: Analyses, lexemes: Lexemes, suffixes: list[str]) -> None:
        kinds, kind = np.unique(
            np.where(lexemes.is_name, "Noun", lexemes.kind), return_inverse=True
        )
        names = kinds.tolist()
        key = analyses.suffixes.astype(np.int64) * len(names) + kind[analyses.entry]
        self.number, used = numbered(key)
        self.texts = [names[n % len(names)] + suffixes[n // len(names)] for n in used.to_pylist()]
        self.chains = chains = [describe(text) for text in self.texts]
        self.is_far_fetched = np.array([chain.is_far_fetched for chain in chains], bool)
        self.is_formed = np.array([chain.formed_by != "" for chain in chains], bool)
        self.is_bare = np.array([not chain.features for chain in chains], bool) & ~self.is_formed
        first = np.array([chain.features[0] if chain.features else "" for chain in chains], str)
        self.is_possessed = np.isin(first, ["P3sg", "P3pl"])
        self.has_owner = np.array(["P3sg" in chain.features[:2] for chain in chains], bool)
        self.may_be_listed = np.isin(first, _OFTEN_LISTED) | self.is_formed
        self.is_plural = first == "Pl"
        self.is_predicate = np.isin(first, ["Cop", "Past", "Narr", "Cond", "While"])
        self._is_verbal_noun = np.array([_is_verbal_noun(c.features) for c in chains], bool)

    def names_an_activity(
        self, chain: np.ndarray, entry: np.ndarray, lexemes: Lexemes
    ) -> np.ndarray:
        """A bare or plural verbal noun is a word of its own (yüzme); zeyrek lists few."""
        return self._is_verbal_noun[chain] & ~self.is_formed[chain] & ~lexemes.is_auxiliary[entry]


def _is_verbal_noun(features: tuple[str, ...]) -> bool:
    rest = tuple(dropwhile(_VOICES.__contains__, features))
    return rest == ("Inf2",) or rest[:2] == ("Inf2", "Pl")
