"""LESK: Banerjee and Pedersen's overlap of extended glosses: a shared phrase of n words is n².

Aligning texts is too slow for 100,000 pairs. But n² is the phrase's n words plus twice its longer
runs of words, so the measure is close to a dot product of counts of runs.
"""

import numpy as np
from scipy.sparse import csr_array, hstack

from trsem.resources.wordnet.glosses import EXTENSIONS, Glosses
from trsem.resources.wordnet.graph import Graph, counted, row_products

_LONGEST_RUN = 4
_MOST_REPEATS = 32


def lesk(graph: Graph, glosses: Glosses, first: np.ndarray, second: np.ndarray) -> np.ndarray:
    rows, places = np.unique(np.concatenate([first, second]), return_inverse=True)
    first, second = np.split(places, 2)
    runs, weights = _runs(glosses)
    parts = {name: _by_repeat(part) for name, part in glosses.parts(graph, runs, rows).items()}
    definition, examples, lemmas = parts["definition"], parts["examples"], parts["lemmas"]
    extended = sum((parts[link] for link in EXTENSIONS), definition)
    del parts

    def overlap(left: csr_array, right: csr_array) -> np.ndarray:
        weighted = right.copy()
        weighted.data *= weights[weighted.indices // _MOST_REPEATS]
        return row_products(left, first, weighted, second)

    # Definitions meet all definitions; examples and lemmas meet only the synsets' own texts.
    return (
        overlap(extended, extended)
        + overlap(definition, examples + lemmas)
        + overlap(examples, definition + examples + lemmas)
        + overlap(lemmas, definition + examples)
    )


def _runs(glosses: Glosses) -> tuple[csr_array, np.ndarray]:
    """How often each text has each run of words, and what sharing a run is worth.

    A run that occurs once can be shared only with its own text. Such runs, and those over the
    longest, are left to one column for each text, which makes up the rest of its n².
    """
    starts = np.arange(len(glosses.words))
    runs, kinds = glosses.words, len(glosses.vocabulary)
    blocks = [glosses.word_counts()]
    for length in range(2, _LONGEST_RUN + 1):
        ends = np.minimum(starts + length - 1, len(glosses.words) - 1)
        fits = (ends == starts + length - 1) & (glosses.texts[starts] == glosses.texts[ends])
        longer = runs[fits] * kinds + glosses.words[ends[fits]]
        _, runs, counts = np.unique(longer, return_inverse=True, return_counts=True)
        is_shared = counts[runs] > 1
        starts, runs = starts[fits][is_shared], runs[is_shared]
        blocks.append(counted(glosses.texts[starts], runs, (glosses.text_count, len(counts))))
    shared = hstack(blocks, format="csr")
    weights = np.where(np.arange(shared.shape[1]) < kinds, 1, 2)
    rest = blocks[0].sum(axis=1) ** 2 - shared @ weights
    texts = np.flatnonzero(rest)
    whole = counted(texts, texts, (glosses.text_count, glosses.text_count))
    return hstack([shared, whole], format="csr"), np.concatenate([weights, rest]).astype(np.float32)


def _by_repeat(counts: csr_array) -> csr_array:
    """A column for each repeat of a run, so that a dot product takes the lesser count."""
    counts.sort_indices()
    repeats = np.minimum(counts.data, _MOST_REPEATS).astype(np.int32)
    offsets = np.concatenate([[0], np.cumsum(repeats)]).astype(np.int32)
    firsts = counts.indices.astype(np.int32) * _MOST_REPEATS - offsets[:-1]
    columns = np.repeat(firsts, repeats) + np.arange(offsets[-1], dtype=np.int32)
    cells = np.ones(len(columns), np.float32), columns, offsets[counts.indptr]
    return csr_array(cells, shape=(counts.shape[0], counts.shape[1] * _MOST_REPEATS))
