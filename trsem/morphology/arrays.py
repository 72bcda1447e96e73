"""Operations on runs and groups of rows that numpy lacks."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc


def numbered(values: np.ndarray | pa.Array) -> tuple[np.ndarray, pa.Array]:
    """Each value's place among the distinct ones, and those in order of appearance."""
    encoded = pa.array(values).dictionary_encode()
    return encoded.indices.to_numpy(), encoded.dictionary


def spread(first: np.ndarray, count: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Join rows to the runs that they point at: for each pair, the row and the run's member."""
    rows = np.repeat(np.arange(len(count), dtype=np.int32), count)
    shift = (first - (np.cumsum(count) - count)).astype(np.int32)
    return rows, np.arange(len(rows), dtype=np.int32) + np.repeat(shift, count)


def runs(groups: np.ndarray, size: int) -> tuple[np.ndarray, np.ndarray]:
    """Where each of `size` groups starts among rows sorted by group, and its number of rows."""
    count = np.bincount(groups, minlength=size)
    return np.cumsum(count) - count, count


def group_maximum(groups: np.ndarray, values: np.ndarray, size: int) -> np.ndarray:
    """For each row, the greatest value in its group."""
    maximum = np.full(size, values.min(initial=0), values.dtype)
    np.maximum.at(maximum, groups, values)
    return maximum[groups]


def patched(texts: pa.Array, where: np.ndarray, new: pa.Array | list) -> pa.Array:
    """The texts, with the new ones in turn at the marked places."""
    return pc.replace_with_mask(texts, pa.array(where), pa.array(new, pa.string()))
