"""WordNet as sparse matrices, a row for each synset."""

from collections.abc import Iterator

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from scipy.sparse import csr_array

_CHUNK_PAIRS = 2000


class Graph:
    def __init__(self, synsets: pa.Table, links: pa.Table) -> None:
        self.synsets = synsets.sort_by("synset_id")
        self.size = len(synsets)
        self._ids = self.synsets["synset_id"].to_numpy()
        self._links = links

    def rows(self, synset_ids: pa.ChunkedArray) -> np.ndarray:
        return np.searchsorted(self._ids, synset_ids.to_numpy())

    def links(self, *kinds: str) -> csr_array:
        """1 where a link of one of these kinds leads from the row to the column."""
        links = self._links.filter(pc.is_in(self._links["link"], pa.array(kinds)))
        ends = self.rows(links["synset_id"]), self.rows(links["target_id"])
        return binary(counted(*ends, (self.size, self.size)))


def counted(rows: np.ndarray, columns: np.ndarray, shape: tuple[int, int]) -> csr_array:
    """How often each cell is named."""
    cells = rows.astype(np.int32), columns.astype(np.int32)
    return csr_array((np.ones(len(rows), np.float32), cells), shape=shape)


def binary(matrix: csr_array) -> csr_array:
    ones = np.ones(matrix.nnz, np.float32)
    return csr_array((ones, matrix.indices, matrix.indptr), shape=matrix.shape)


def chunks(count: int) -> Iterator[slice]:
    """Few enough pairs at a time that their rows are cheap to copy."""
    return (slice(start, start + _CHUNK_PAIRS) for start in range(0, count, _CHUNK_PAIRS))


def row_products(
    left: csr_array, first: np.ndarray, right: csr_array, second: np.ndarray
) -> np.ndarray:
    """The dot product of `left[first[i]]` and `right[second[i]]`, for each i."""
    left.sort_indices()
    right.sort_indices()
    products = np.zeros(len(first))
    for part in chunks(len(first)):
        products[part] = left[first[part]].multiply(right[second[part]]).sum(axis=1)
    return products
