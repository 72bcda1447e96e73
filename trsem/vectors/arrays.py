"""Vectors between numpy and Arrow, and the threads that multiply them."""

from contextlib import AbstractContextManager

import numpy as np
import pyarrow as pa
from threadpoolctl import threadpool_limits

_SMALL_ROWS = 4000


def to_column(vectors: np.ndarray) -> pa.Array:
    return pa.FixedSizeListArray.from_arrays(vectors.astype(np.float32).ravel(), vectors.shape[1])


def from_column(column: pa.ChunkedArray) -> np.ndarray:
    return column.combine_chunks().flatten().to_numpy().reshape(-1, column.type.list_size)


def unit_length(vectors: np.ndarray) -> np.ndarray:
    return vectors / np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1e-12)


def blas_threads(threads: int, rows: int) -> AbstractContextManager[object]:
    """Limits the loaded libraries' threads. On a small matrix they would wait for each other."""
    return threadpool_limits(threads if rows > _SMALL_ROWS else 1)
