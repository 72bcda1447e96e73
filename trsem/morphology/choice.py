"""Chooses among a word's analyses without labels: EM over P(lemma) x P(morpheme bigrams).

Each distinct form counts once, since a lemma shows itself by the number of its forms. The priors
decide alone on a small corpus, and they keep EM from explaining kalem by the many forms of kale.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from trsem.morphology.arrays import group_maximum, numbered

_ROUNDS = 5
_LEMMA_SMOOTHING = 0.1
_BIGRAM_SMOOTHING = 0.1
# Forms that two lemmas share say little of either: evin (grain) must not live on evinde, evine.
_SHARED_FORM_WEIGHT = 0.15
# Natural logarithms. Expository text seldom speaks of me or to you.
MORPHEME_PRIORS = {
    **dict.fromkeys(["P1sg", "P2sg"], -3.0),
    **dict.fromkeys(["Imp", "Opt", "Equ", "Dim", "A2sg", "AorPart"], -1.5),
    **dict.fromkeys(["P3pl", "P1pl", "P2pl", "Zero", "Acc"], -0.5),
    **dict.fromkeys(["Ness", "Agt", "With", "Without"], -0.5),
    **dict.fromkeys(["Become", "Acquire", "Related", "JustLike"], -1.5),
}
# The plural in meyveleri is the fruit's, far more often than its owners'.
BIGRAM_PRIORS = {("A3sg", "P3pl"): -6.0, ("Pres", "A3pl"): -2.0}
# Only bana and sana have these, and two forms teach EM nothing.
BIGRAM_PRIORS |= {("A1sg", "Dat"): 10.0, ("A2sg", "Dat"): 10.0}


@dataclass(frozen=True)
class Options:
    """One row for each analysis that a form may have, sorted by form."""

    form: np.ndarray
    lemma: np.ndarray
    chain: np.ndarray
    prior: np.ndarray


class _Bigrams:
    """One row for each pair of neighbouring morphemes in each chain."""

    def __init__(self, chains: Sequence[str]) -> None:
        lists = pc.split_pattern(pa.array([f"^+{chain}+$" for chain in chains], pa.string()), "+")
        morphemes, distinct = numbered(lists.flatten())
        names = distinct.to_pylist()
        owner = pc.list_parent_indices(lists).to_numpy()
        is_within = owner[1:] == owner[:-1]
        self._size, self._chains = len(names), len(chains)
        self._owner = owner[1:][is_within]
        self._pair = (morphemes[:-1] * len(names) + morphemes[1:])[is_within]
        priors = [
            MORPHEME_PRIORS.get(second, 0) + BIGRAM_PRIORS.get((first, second), 0)
            for first in names
            for second in names
        ]
        self.priors = self._total(np.array(priors, float))

    def log_probabilities(self, chain_counts: np.ndarray) -> np.ndarray:
        counts = np.bincount(self._pair, chain_counts[self._owner], self._size**2)
        table = counts.reshape(self._size, self._size) + _BIGRAM_SMOOTHING
        return self._total(np.log(table / table.sum(axis=1, keepdims=True)).ravel())

    def _total(self, by_pair: np.ndarray) -> np.ndarray:
        return np.bincount(self._owner, by_pair[self._pair], self._chains)


def best_rows(options: Options, chains: Sequence[str]) -> np.ndarray:
    """The row of each form's most probable analysis; a tie goes to the first."""
    if not len(options.form):
        return np.zeros(0, np.int64)
    bigrams = _Bigrams(chains)
    form, forms = options.form, int(options.form[-1]) + 1
    prior = options.prior + bigrams.priors[options.chain]
    is_shared = options.lemma != group_maximum(form, options.lemma, forms)
    trust = np.where(np.bincount(form, is_shared)[form] > 0, _SHARED_FORM_WEIGHT, 1)
    score = prior
    for _ in range(_ROUNDS):
        weight = np.exp(score - group_maximum(form, score, forms))
        weight /= np.bincount(form, weight)[form]
        lemmas = np.log(np.bincount(options.lemma, weight * trust) + _LEMMA_SMOOTHING)
        suffixes = bigrams.log_probabilities(np.bincount(options.chain, weight, len(chains)))
        score = prior + lemmas[options.lemma] + suffixes[options.chain]
    score = score.round(6)
    best = np.flatnonzero(score == group_maximum(form, score, forms))
    return best[np.diff(form[best], prepend=-1) != 0]
