"""Low-rank smoothing of the matrix of words and their contexts.

On the same text these vectors find synonyms far better than Word2Vec does, at a fraction of its
cost, so the ranker rests on them. Word2Vec stays the papers' measure.
"""

from typing import TYPE_CHECKING

import numpy as np
import pyarrow as pa

from trsem.engine.nodes import Context, Step
from trsem.vectors.arrays import blas_threads, to_column, unit_length

if TYPE_CHECKING:
    from scipy.sparse import csr_array

DIMENSIONS = 256
# The first directions tell kinds of thing apart; the rest tell words of one kind apart.
BROAD_DIMENSIONS = 64


def step() -> Step:
    return Step(
        "smoothing",
        "vectors",
        {
            "context_vectors": "One row per lemma or term: its contexts, smoothed.",
            "compact_vectors": "One row per lemma or term: the main directions of its contexts.",
        },
        _smooth,
        inputs=("context_weights", "compared_words", "term_words"),
        settings={"dimensions": [DIMENSIONS, BROAD_DIMENSIONS], "decimals": 2},
    )


def _smooth(context: Context) -> None:
    from scipy.sparse import csr_array

    cells = context.read("context_weights")
    word_ids = np.sort(cells["word_id"].unique().to_numpy())
    row_of = np.zeros(word_ids.max(initial=0) + 1, np.int32)
    row_of[word_ids] = np.arange(len(word_ids))
    places = row_of[cells["word_id"].to_numpy()], cells["context"].to_numpy()
    shape = len(word_ids), places[1].max(initial=0) + 1
    matrix = csr_array((cells["weight"].to_numpy(), places), shape)
    del cells, places
    is_compared = np.isin(word_ids, context.read("compared_words")["word_id"])
    vectors = unit_length(matrix @ _directions(matrix[is_compared], context.threads))
    vectors -= vectors[is_compared].sum(axis=0) / max(is_compared.sum(), 1)
    vectors = unit_length(vectors)

    # A term is too rare for contexts of its own, so it takes its head's and its modifier's.
    terms = context.read("term_words")
    term_ids, heads, modifiers = (
        terms[name].fill_null(0).to_numpy() for name in ("word_id", "head_id", "modifier_id")
    )
    is_known = np.isin(heads, word_ids)
    modifiers = np.where(np.isin(modifiers, word_ids), modifiers, heads)
    composed = vectors[row_of[heads[is_known]]] + 0.7 * vectors[row_of[modifiers[is_known]]]
    word_ids, vectors = (
        np.concatenate([word_ids, term_ids[is_known]]),
        np.vstack([vectors, composed]),
    )
    for table, width in (("context_vectors", DIMENSIONS), ("compact_vectors", BROAD_DIMENSIONS)):
        # Two decimals move a cosine by about 0.004, and take a fifth of the space.
        column = to_column(unit_length(vectors[:, :width]).round(2))
        context.write(table, pa.table({"word_id": word_ids, "vector": column}))


def _directions(matrix: "csr_array", threads: int) -> np.ndarray:
    """The main directions of a sparse matrix's rows, as columns. Missing ones are 0."""
    from sklearn.preprocessing import normalize
    from sklearn.utils.extmath import randomized_svd

    words, contexts = matrix.shape
    directions = np.zeros((contexts, DIMENSIONS), np.float32)
    if rank := min(DIMENSIONS, words // 4, contexts):
        with blas_threads(threads, words):
            _, values, found = randomized_svd(
                normalize(matrix), rank, n_iter=1, power_iteration_normalizer="none", random_state=0
            )
        directions[:, :rank] = found.T / np.maximum(values, 1e-3) ** 0.75
    return directions
