"""HSO: Hirst and St-Onge's measure, by the best allowed chain of links between two synsets."""

from itertools import groupby, product

import numpy as np
from scipy.sparse import csr_array

from trsem.resources.wordnet.graph import Graph, binary, row_products

_STRONG = 16
_MEDIUM = 8
_LONGEST_CHAIN = 5


def hso(graph: Graph, first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """16 for a strong relation; else 8 less the chain's links and turns; else 0."""
    steps = {
        "u": graph.links("hypernym", "meronym"),
        "d": graph.links("hyponym", "holonym", "entailment", "cause"),
        "h": graph.links("also", "antonym", "attribute", "pertainym", "similar"),
    }
    scores = np.where(_is_strong(graph, steps, first, second), float(_STRONG), 0)
    starts = _Walks(steps, first)
    ends = _Walks({name: step.T.tocsr() for name, step in steps.items()}, second)
    for chain in sorted(_chains(), key=_score, reverse=True):
        middle = _meeting_point(chain)
        forth, back = starts.reached(chain[:middle]), ends.reached(chain[middle:][::-1])
        is_possible = starts.is_alive(forth) & ends.is_alive(back)
        pairs = np.flatnonzero((scores == 0) & is_possible)
        meetings = row_products(forth, starts.rows[pairs], back, ends.rows[pairs])
        scores[pairs[meetings > 0]] = _score(chain)
    return scores


class _Walks:
    """Where each sequence of steps leads from some synsets."""

    def __init__(self, steps: dict[str, csr_array], synsets: np.ndarray) -> None:
        distinct, self.rows = np.unique(synsets, return_inverse=True)
        cells = np.ones(len(distinct), np.float32), distinct, np.arange(len(distinct) + 1)
        self._steps = steps
        self._reached = {"": csr_array(cells, shape=(len(distinct), steps["u"].shape[0]))}

    def reached(self, chain: str) -> csr_array:
        if chain not in self._reached:
            self._reached[chain] = binary(self.reached(chain[:-1]) @ self._steps[chain[-1]])
        return self._reached[chain]

    def is_alive(self, reached: csr_array) -> np.ndarray:
        return np.diff(reached.indptr)[self.rows] > 0


def _chains() -> list[str]:
    """Up, across, then down, or down then across; any part may be missing."""
    counts = list(product(range(_LONGEST_CHAIN + 1), repeat=3))
    chains = {"u" * up + "h" * across + "d" * down for up, across, down in counts}
    chains |= {"d" * down + "h" * across for _, across, down in counts}
    return sorted(chain for chain in chains if 2 <= len(chain) <= _LONGEST_CHAIN)


def _score(chain: str) -> int:
    turns = len(list(groupby(chain))) - 1
    return _MEDIUM - len(chain) - turns


def _meeting_point(chain: str) -> int:
    """Walking down reaches thousands of synsets, so those links are walked up from the far end."""
    if chain.startswith("d"):
        return 1 if chain.startswith("dhhh") else 0
    return chain.count("u") + chain.count("h") // 2


def _is_strong(
    graph: Graph, steps: dict[str, csr_array], first: np.ndarray, second: np.ndarray
) -> np.ndarray:
    """One synset, a link across, or any link between a word and its compound (day school)."""
    across, upright = steps["h"], steps["u"] + steps["d"]
    is_strong = (first == second) | ((across + across.T)[first, second] > 0)
    lemmas = graph.synsets["lemmas"].to_pylist()
    for pair in np.flatnonzero((upright + upright.T)[first, second]):
        one, other = (lemmas[row].split(", ")[0] for row in (first[pair], second[pair]))
        is_strong[pair] |= one in other or other in one
    return is_strong
