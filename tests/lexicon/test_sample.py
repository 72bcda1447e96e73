"""What must hold of any built lexicon, checked on the sample's."""

import math

import duckdb
import pytest


@pytest.fixture
def query(sample_db):
    with duckdb.connect(sample_db, read_only=True) as connection:
        yield lambda sql: connection.execute(sql).fetchall()


def test_the_parts_of_a_score_sum_to_its_logit(query):
    sums = query("select relation, word, related, sum(contribution) from score_parts group by all")
    logits = {(relation, word, related): logit for relation, word, related, logit in sums}
    pairs = query(
        "select relation, word, related, is_symmetric, score"
        " from relations inner join relation_types using (relation)"
    )
    assert len(pairs) > 500
    for relation, word, related, is_symmetric, score in pairs:
        logit = logits[relation, word, related]
        if is_symmetric:
            logit = (logit + logits[relation, related, word]) / 2
        assert 1 / (1 + math.exp(-logit)) == pytest.approx(score, abs=0.005), (word, related)


def test_a_term_is_shown_in_a_sentence_that_has_it(query):
    shown = query(
        "select tr_fold(related), tr_fold(sentence) from evidence where pattern = 'head of a term'"
    )
    assert shown
    assert [each for each in shown if each[0].split()[0] not in each[1]] == []


def test_every_accepted_pair_has_a_sentence(query):
    accepted = set(query("select relation, word, related from relations where is_accepted"))
    shown = set(query("select relation, word, related from evidence where sentence != ''"))
    assert len(accepted) > 100
    assert accepted - shown == set()
