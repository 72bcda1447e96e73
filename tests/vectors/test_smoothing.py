import numpy as np
import pytest
from scipy.sparse import csr_array

from trsem.vectors.smoothing import DIMENSIONS, main_directions


def low_rank(words, contexts, rank):
    random = np.random.default_rng(words)
    return (random.random((words, rank)) ** 4 @ random.random((rank, contexts)) ** 4).astype("f4")


def directions_of(matrix, threads=1, words=None):
    words = [f"söz{row}" for row in range(len(matrix))] if words is None else words
    return main_directions(csr_array(matrix), words, threads)


def test_a_new_word_hardly_moves_the_others():
    matrix = (np.random.default_rng(0).random((1200, 900)) < 0.02).astype("f4")
    words = [f"söz{row}" for row in range(1200)]
    before = matrix[1:] @ directions_of(matrix[1:], words=words[1:])
    after = matrix[1:] @ directions_of(matrix, words=words)
    assert np.corrcoef((before @ before.T).ravel(), (after @ after.T).ravel())[0, 1] > 0.99


def test_the_directions_are_those_of_an_exact_svd():
    matrix = low_rank(400, 500, 6)
    _, values, exact = np.linalg.svd(matrix / np.linalg.norm(matrix, axis=1, keepdims=True))
    found = directions_of(matrix)[:, :6] * values[:6] ** 0.75
    assert np.abs(exact[:6] @ found) == pytest.approx(np.eye(6), abs=1e-3)


def test_threads_change_nothing():
    matrix = low_rank(400, 500, 200)
    assert np.array_equal(directions_of(matrix, threads=1), directions_of(matrix, threads=3))


@pytest.mark.parametrize(("words", "directions"), [(0, 0), (3, 0), (9, 2)])
def test_few_words_give_few_directions(words, directions):
    found = directions_of(low_rank(words, 20, 5))
    assert found.shape == (20, DIMENSIONS)
    assert np.count_nonzero(found.any(axis=0)) == directions
