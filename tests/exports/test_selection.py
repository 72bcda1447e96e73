import json

import duckdb
import pytest

from tests.exports.small_lexicon import INJECTION
from trsem.errors import TrsemError
from trsem.exports import export


@pytest.fixture
def pairs(exported):
    def run(**filters):
        lines = exported("jsonl", **filters).read_text("utf-8").splitlines()
        return [(row["word"], row["related"]) for row in map(json.loads, lines)]

    return run


def test_words_come_in_turkish_order(pairs):
    words = list(dict.fromkeys(word for word, _ in pairs(relations=["hyponymy"])))
    assert words == ["çiçek", "göl", "hayvan", "kuş", "meyve", "renk", "yazı"]


@pytest.mark.parametrize(
    ("filters", "expected"),
    [
        ({}, ["elma", "çilek", "armut"]),
        ({"min_score": 0.85}, ["elma", "çilek"]),
        ({"max_rank": 1}, ["elma"]),
        ({"reviewed_only": True}, ["çilek"]),
        ({"candidates": True}, ["elma", "çilek", "armut", "soğan", "masa"]),
        ({"candidates": True, "reviewed_only": True}, ["çilek"]),
        ({"relations": ["meronymy"]}, []),
    ],
)
def test_filters(pairs, filters, expected):
    assert [related for _, related in pairs(words=["meyve"], **filters)] == expected


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("IŞIK", [("ışık", "karanlık"), ("karanlık", "ışık")]),
        ("İNEK", [("hayvan", "inek")]),
        (" van  gölü", [("göl", "Van Gölü")]),
        ("kar", [("çığ", "kar")]),
        ("KÂR", [("kâr", "zarar"), ("zarar", "kâr")]),
        ("gu\u0308l", [("çiçek", "gül")]),
        ("ârmut", [("meyve", "armut")]),
        (INJECTION, [("yazı", INJECTION)]),
        ("yok", []),
    ],
)
def test_a_listed_word_may_be_either_end_and_typed_in_any_case(pairs, typed, expected):
    assert pairs(words=typed) == expected


def test_a_circumflex_matters_even_if_the_filters_leave_only_the_other_spelling(pairs):
    assert pairs(words=["kar"], relations=["antonymy"]) == []


@pytest.mark.parametrize(
    ("format", "filters", "message"),
    [
        ("pdf", {}, "no format pdf"),
        ("csv", {"relations": ["hyponyms"]}, "no relation hyponyms. Choose from antonymy"),
        ("csv", {"min_score": 80}, "from 0 to 1"),
        ("csv", {"max_rank": 0}, "start at 1"),
        ("csv", {"root": "meyve"}, "--root does not apply"),
        ("solr", {"relations": ["antonymy"]}, "only synonymy and hyponymy"),
        ("solr", {"evidence": True}, "--evidence does not apply"),
        ("lmf", {"candidates": True}, "--candidates does not apply"),
        ("skos", {"base_iri": "example org"}, "absolute IRI"),
        ("tree", {"root": "elma"}, "elma has no hyponym"),
        ("word2vec", {"words": ["yok"]}, "has a vector"),
    ],
)
def test_a_wrong_request_is_named_and_writes_nothing(exported, tmp_path, format, filters, message):
    with pytest.raises(TrsemError, match=message):
        exported(format, **filters)
    assert list(tmp_path.iterdir()) == []


def test_a_database_without_a_lexicon_says_what_to_run():
    with pytest.raises(TrsemError, match="no lexicon yet. Run `trsem build`"):
        export(duckdb.connect())
