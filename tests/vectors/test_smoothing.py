import numpy as np
import pytest
from scipy.sparse import csr_array

from trsem.vectors.smoothing import DIMENSIONS, main_directions


def low_rank(words, contexts, rank):
    random = np.random.default_rng(words)
    return (random.random((words, rank)) ** 4 @ random.random((rank, contexts)) ** 4).astype("f4")


def test_the_directions_are_those_of_an_exact_svd():
    matrix = low_rank(400, 500, 6)
    _, values, exact = np.linalg.svd(matrix / np.linalg.norm(matrix, axis=1, keepdims=True))
    found = main_directions(csr_array(matrix), threads=2)[:, :6] * values[:6] ** 0.75
    assert np.abs(exact[:6] @ found) == pytest.approx(np.eye(6), abs=1e-3)


def test_threads_change_nothing():
    matrix = csr_array(low_rank(400, 500, 200))
    assert np.array_equal(main_directions(matrix, threads=1), main_directions(matrix, threads=3))


@pytest.mark.parametrize(("words", "directions"), [(0, 0), (3, 0), (9, 2)])
def test_few_words_give_few_directions(words, directions):
    found = main_directions(csr_array(low_rank(words, 20, 5)), threads=1)
    assert found.shape == (20, DIMENSIONS)
    assert np.count_nonzero(found.any(axis=0)) == directions
