"""An index over vectors and profiles: it proposes neighbours, and SQL then measures the pairs."""

from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from trsem.engine.nodes import Context, Step
from trsem.threads import thread_pool
from trsem.vectors.arrays import blas_threads, from_column

_VECTOR_NEIGHBOURS = 12
# The second paper takes the six nearest words by G4 and by G7.
_PROFILE_NEIGHBOURS = 6
_PAPER_PROFILES = (4, 7)
_BLOCK_ROWS = 256


def step() -> Step:
    return Step(
        "neighbours",
        "vectors",
        {"neighbours": "One row per word and near word, by vector (profile 0), G4 or G7."},
        _find_neighbours,
        inputs=("compared_words", "context_vectors", "profiles"),
        settings={"count": _VECTOR_NEIGHBOURS},
    )


def nearest(rows: Any, count: int, threads: int) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Row, other row and rank, for each row's most alike others. Each thread holds one block."""
    columns = rows.T if isinstance(rows, np.ndarray) else rows.T.tocsr()

    def search(start: int) -> np.ndarray:
        block = rows[start : start + _BLOCK_ROWS] @ columns
        block = block if isinstance(block, np.ndarray) else block.toarray()
        np.fill_diagonal(block[:, start:], 0)
        # The best of every few columns bounds the cut from below, far cheaper than a partition.
        width = max(1, block.shape[1] // (8 * count))
        maxima = np.maximum.reduceat(block, np.arange(0, block.shape[1], width), axis=1)
        cut = np.sort(maxima)[:, -min(count, maxima.shape[1])]
        row, other = np.divmod(
            np.flatnonzero(block >= np.maximum(cut, 1e-9)[:, None]), block.shape[1]
        )
        order = np.lexsort((other, -block[row, other], row))
        row, other = row[order], other[order]
        rank = np.arange(len(row)) - np.searchsorted(row, row) + 1
        return np.array([row + start, other, rank], np.int32)[:, rank <= count]

    with blas_threads(1, rows.shape[0]), thread_pool(threads) as pool:
        found = list(pool.map(search, range(0, rows.shape[0], _BLOCK_ROWS)))
    row, other, rank = np.concatenate([np.zeros((3, 0), np.int32), *found], axis=1)
    return row, other, rank


def _find_neighbours(context: Context) -> None:
    from scipy.sparse import csr_array

    is_compared = pc.field("word_id").isin(context.read("compared_words")["word_id"].to_numpy())
    vectors = context.read("context_vectors").filter(is_compared).sort_by("word_id")
    compared = vectors["word_id"].to_numpy()
    searches = {0: nearest(from_column(vectors["vector"]), _VECTOR_NEIGHBOURS, context.threads)}
    profiles = context.read("profiles").filter(pc.field("word_id").isin(compared))
    for profile in _PAPER_PROFILES:
        cells = profiles.filter(pc.equal(profiles["profile"], profile))
        contexts, columns = np.unique(cells["context_id"].to_numpy(), return_inverse=True)
        words, rows = np.unique(np.searchsorted(compared, cells["word_id"]), return_inverse=True)
        matrix = csr_array(
            (cells["weight"].to_numpy(), (rows, columns)), (len(words), len(contexts))
        )
        row, other, rank = nearest(matrix, _PROFILE_NEIGHBOURS, context.threads)
        searches[profile] = words[row], words[other], rank
    tables = (
        pa.table({
            "profile": np.full(len(row), profile, np.int8),
            "word_id": compared[row],
            "related_id": compared[other],
            "place": rank,
        })
        for profile, (row, other, rank) in searches.items()
    )  # fmt: skip
    context.write("neighbours", pa.concat_tables(tables))
