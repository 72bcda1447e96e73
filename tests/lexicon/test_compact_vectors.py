import pytest


def test_the_first_directions_get_length_one(run_model):
    vectors = [[0.3, 0.4] + [0.0] * 62 + [0.5] * 192, [0.0] * 256]
    rows = [{"word_id": n, "vector": vector} for n, vector in enumerate(vectors)]
    first, empty = sorted(run_model("compact_vectors", context_vectors=rows))
    assert list(first.vector) == pytest.approx([0.6, 0.8] + [0] * 62)
    assert not any(empty.vector)
