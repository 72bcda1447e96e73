import numpy as np
import pytest
from scipy.sparse import csr_array

from trsem.vectors.neighbours import nearest


def brute_force(rows, count):
    """Only rows with something in common are near, and a tie goes to the earlier row."""
    for row, products in enumerate(rows @ rows.T):
        others = [other for other in np.argsort(-products, kind="stable") if other != row]
        for rank, other in enumerate(others[:count], 1):
            if products[other] > 0:
                yield row, other, rank


@pytest.mark.parametrize("layout", [np.asarray, csr_array])
@pytest.mark.parametrize(("size", "count"), [(0, 3), (1, 3), (5, 12), (97, 1), (600, 6)])
def test_nearest_equals_brute_force(layout, size, count):
    # Small whole numbers give exact products, many ties and some empty rows.
    random = np.random.default_rng(size)
    rows = (random.integers(-3, 6, (size, 8)) * (random.random((size, 8)) < 0.4)).astype(np.float32)
    found = nearest(layout(rows), count, threads=2)
    assert list(zip(*found, strict=True)) == list(brute_force(rows, count))
