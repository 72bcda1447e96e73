import pytest


def test_the_first_directions_get_length_one(run_model):
    vectors = [[0.3, 0.4] + [0.0] * 62 + [0.5] * 192, [0.0] * 256]
    rows = [{"word_id": n, "vector": vector} for n, vector in enumerate(vectors)]
    first, empty = sorted(run_model("compact_vectors", word_contexts=rows))
    assert list(first.vector) == pytest.approx([0.6, 0.8] + [0] * 62)
    assert not any(empty.vector)


def test_a_term_takes_its_head_and_less_of_its_modifier(run_model):
    vectors = [
        {"word_id": n, "vector": [float(n == place) for place in range(256)]} for n in (1, 2)
    ]
    terms = [
        {"word_id": 10, "head_id": 1, "modifier_id": 2},
        {"word_id": 11, "head_id": 1, "modifier_id": 3},
        {"word_id": 12, "head_id": 3, "modifier_id": 1},
    ]
    found = dict(run_model("word_contexts", context_vectors=vectors, term_words=terms))
    assert sorted(found) == [1, 2, 10, 11]
    # The length of (1, 0.7) is 1.2207.
    assert list(found[10][:3]) == pytest.approx([0, 0.8192, 0.5735], abs=1e-4)
    assert list(found[11][:3]) == pytest.approx([0, 1, 0])
