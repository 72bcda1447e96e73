"""The exploring views, on rows small enough to work out on paper."""

import math

import pytest


def rows(columns, *values):
    return [dict(zip(columns.split(), row, strict=True)) for row in values]


WORDS = rows(
    "word_id word pos is_term",
    (1, "elma", "Noun", False),
    (2, "su", "Noun", False),
    (3, "içmek", "Verb", False),
    (4, "elma suyu", "Noun", True),
)
# Label a has 60 + 40 words, b has 300, and the unlabelled source 100.
CORPUS = {
    "words": WORDS,
    "lemma_words": WORDS[:3],
    "term_words": WORDS[3:],
    "stored_sources": rows(
        "source_id source label", (1, "a1", "a"), (2, "a2", "a"), (3, "b1", "b"), (4, "c", None)
    ),
    "source_lemma_counts": rows(
        "word_id source_id frequency", (1, 1, 30), (2, 1, 30), (2, 2, 40), (1, 3, 10), (2, 3, 290),
        (3, 4, 100),
    ),
    "source_term_counts": rows("word_id source_id frequency", (4, 2, 5)),
}  # fmt: skip


def test_log_dice_weighs_a_collocation_against_both_margins(run_model):
    counts = rows("profile word_id context_id matches", (1, 2, 3, 2), (1, 2, 1, 4), (2, 1, 3, 8))
    found = run_model("collocations", dependency_counts=counts, lemma_words=WORDS)
    [row] = [row for row in found if (row.word, row.collocate) == ("su", "içmek")]
    assert (row.dependency, row.log_dice) == ("G1", 14 + math.log2(2 * 2 / (6 + 10)))


def test_a_sentence_counts_once_in_each_source_and_punctuation_not_at_all(run_model):
    counts = run_model(
        "source_lemma_counts",
        stored_sentences=rows("sentence_id form_ids", (1, [1, 2, 3])),
        stored_occurrences=rows("sentence_id document_id", (1, 1), (1, 2), (1, 3)),
        stored_documents=rows("document_id source_id", (1, 1), (2, 1), (3, 2)),
        form_codes=rows("form_id word_id pos", (1, 7, "Noun"), (2, 7, "Noun"), (3, 8, "Punc")),
    )
    assert sorted(counts) == [(7, 1, 2), (7, 2, 2)]


def test_a_rate_counts_the_sources_that_lack_the_word(run_model):
    assert ("elma", "a1", "a", 30, 500_000) in run_model("source_lemmas", **CORPUS)
    assert ("elma", "a", 30, 300_000) in run_model("label_lemmas", **CORPUS)
    assert run_model("label_terms", **CORPUS) == [("elma suyu", "a", 5, 50_000)]


def test_a_symmetric_pair_has_the_sentences_of_both_orders_both_ways(run_model):
    found = run_model(
        "label_pairs",
        **CORPUS,
        declared_relations=rows("relation is_symmetric", ("antonymy", True), ("meronymy", False)),
        written_patterns=rows(
            "pattern_id relation", (1, "antonymy"), (2, "antonymy"), (3, "meronymy")
        ),
        written_matches=rows(
            "pattern_id word_id related_id sentence_id",
            (1, 1, 2, 1), (2, 1, 2, 1), (1, 2, 1, 2), (3, 2, 1, 2),
        ),
        source_sentences=rows("sentence_id source_id", (1, 1), (2, 2)),
    )  # fmt: skip
    assert sorted(found) == [
        ("antonymy", "elma", "su", "a", 2, 20_000),
        ("antonymy", "su", "elma", "a", 2, 20_000),
        ("meronymy", "su", "elma", "a", 1, 10_000),
    ]


def test_keywords_set_a_label_against_all_the_rest(run_model):
    found = {(row.label, row.word): row for row in run_model("keywords", **CORPUS)}
    elma = found["a", "elma"]
    assert elma.keyness == pytest.approx(300_001 / 25_001)
    # 40 in 500 words would be 8 in the label and 32 outside it.
    assert elma.log_likelihood == pytest.approx(
        2 * (30 * math.log(30 / 8) + 10 * math.log(10 / 32))
    )
    assert found["a", "elma suyu"].log_likelihood == pytest.approx(2 * 5 * math.log(5))
    assert found["b", "elma"].log_likelihood < 0


def test_keyness_sets_a_label_against_one_other(run_model):
    found = {row[:3]: row for row in run_model("keyness", **CORPUS)}
    assert found["a", "b", "elma"].reference_per_million == pytest.approx(1e6 / 30)
    assert {key[:2] for key in found} == {("a", "b"), ("b", "a")}
