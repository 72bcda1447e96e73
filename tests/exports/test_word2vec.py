import pytest
from gensim.models import KeyedVectors


def test_gensim_loads_the_vectors_commonest_first(exported):
    vectors = KeyedVectors.load_word2vec_format(exported("word2vec"))
    assert vectors.index_to_key == ["masa", "elma", "cep_telefonu", "armut"]
    assert vectors.vector_size == 200
    assert vectors.most_similar("elma")[0] == ("armut", pytest.approx(0.8))


@pytest.mark.parametrize(
    ("filters", "expected"),
    [
        ({"words": ["MASA", "elma"]}, ["masa", "elma"]),
        ({"relations": ["hyponymy"]}, ["elma", "armut"]),
    ],
)
def test_filters_choose_the_words(exported, filters, expected):
    path = exported("word2vec", **filters)
    assert KeyedVectors.load_word2vec_format(path).index_to_key == expected
