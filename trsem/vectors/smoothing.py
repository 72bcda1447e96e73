"""Low-rank smoothing of the matrix of words and their contexts.

On the same text these vectors find synonyms far better than Word2Vec does, at a fraction of its
cost, so the ranker rests on them. Word2Vec stays the papers' measure.
"""

import hashlib
from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from trsem.engine.nodes import Context, Step
from trsem.threads import thread_pool
from trsem.vectors.arrays import blas_threads, to_column, unit_length

if TYPE_CHECKING:
    from scipy.sparse import csr_array, sparray

DIMENSIONS = 256
# Random directions beyond those wanted make the last wanted ones more exact.
_SPARE_DIMENSIONS = 10
# This many columns of a dense factor stay in the processor's cache while the matrix passes.
_BLOCK_COLUMNS = 48


def step() -> Step:
    return Step(
        "smoothing",
        "vectors",
        {"context_vectors": "One row per lemma: its contexts, smoothed."},
        _smooth,
        inputs=("context_weights", "compared_words"),
        settings={"dimensions": DIMENSIONS, "decimals": 2, "sketch": "signs"},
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
    compared = context.read("compared_words").filter(pc.field("word_id").isin(word_ids))
    compared = compared.sort_by("word_id")
    rows = row_of[compared["word_id"].to_numpy()]
    directions = main_directions(matrix[rows], compared["word"].to_pylist(), context.threads)
    vectors = unit_length(_product(matrix, directions, context.threads))
    vectors -= vectors[rows].sum(axis=0) / max(len(rows), 1)
    # Two decimals move a cosine by about 0.004, and take a fifth of the space.
    column = to_column(unit_length(vectors).round(2))
    context.write("context_vectors", pa.table({"word_id": word_ids, "vector": column}))


def main_directions(matrix: "csr_array", words: Sequence[str], threads: int) -> np.ndarray:
    """The main directions of a sparse matrix's rows, as columns. Missing ones are 0.

    A randomised SVD with one power iteration. scikit-learn's multiplies on one core.
    """
    from scipy.linalg import qr

    contexts = matrix.shape[1]
    directions = np.zeros((contexts, DIMENSIONS), np.float32)
    if not (rank := min(DIMENSIONS, len(words) // 4, contexts)):
        return directions
    lengths = np.sqrt(matrix.power(2).sum(axis=1))
    rows = matrix.multiply(1 / np.maximum(lengths, 1e-12)[:, None]).tocsr()
    sketch = _signs(words, rank + _SPARE_DIMENSIONS)
    for factor in (rows.T, rows, rows.T):
        sketch = _product(factor, sketch, threads)
    with blas_threads(threads, len(words)):
        basis, _ = qr(sketch, mode="economic", overwrite_a=True, check_finite=False)
        reduced = _product(rows, basis, threads).astype(np.float64)
        squares, turns = np.linalg.eigh(reduced.T @ reduced)
        values = np.sqrt(np.maximum(squares[::-1][:rank], 1e-6))
        directions[:, :rank] = basis @ (turns[:, ::-1][:, :rank] / values**0.75).astype(np.float32)
    return directions


def _signs(words: Sequence[str], count: int) -> np.ndarray:
    """Random signs drawn from each word's spelling, so that a new word reshuffles no other's."""
    size = (count + 7) // 8
    drawn = b"".join(hashlib.shake_128(word.encode()).digest(size) for word in words)
    bits = np.unpackbits(np.frombuffer(drawn, np.uint8).reshape(-1, size), axis=1, count=count)
    return 2 * bits.astype(np.float32) - 1


def _product(sparse: "sparray", dense: np.ndarray, threads: int) -> np.ndarray:
    """Each thread takes a few columns at a time, so their number does not change the result."""
    starts = range(0, dense.shape[1], _BLOCK_COLUMNS)
    blocks = (dense[:, start : start + _BLOCK_COLUMNS].astype(np.float32, "C") for start in starts)
    with thread_pool(threads) as pool:
        return np.hstack(list(pool.map(sparse.__matmul__, blocks)))
