"""Features on a few rows, against values worked out on paper."""

import pytest


def table(columns, *rows):
    return [dict(zip(columns.split(), row, strict=True)) for row in rows]


def bootstrap(run_model, cues_by_pair):
    """Pair 1 is the only seed, and every association has the same strength."""
    pairs = [(pair, "r", pair, 0) for pair in cues_by_pair]
    cues = [(pair, cue, 2.0, True) for pair, cues in cues_by_pair.items() for cue in cues]
    rows = run_model(
        "bootstrapped_pairs",
        candidates=table("pair_id relation word_id related_id", *pairs),
        candidate_cues=table("pair_id cue_id pmi is_own", *cues),
        seed_pairs=table("relation word_id related_id", ("r", 1, 0)),
    )
    return {row.pair_id: row for row in rows}


def test_each_round_of_espresso_builds_on_the_last(run_model):
    rows = bootstrap(run_model, {1: "ab", 2: "abc", 3: "ac", 4: "cd", 5: "b"})
    # Round 1: cues a = b = 1, so pair 2 enters at 2/2. Round 2: a = b = 2 and c = 1, so pair 3
    # enters at 3/5. Round 3: a = 2.6, b = 2 and c = 1.6. Pairs 4 and 5 have one such cue only.
    assert [rows[pair].round for pair in range(1, 6)] == [0, 1, 2, None, None]
    assert [rows[pair].reliability for pair in range(1, 6)] == pytest.approx(
        [4.6 / 6.2, 1, 4.2 / 6.2, 1.6 / 6.2, 2 / 6.2], abs=1e-6
    )
    assert (rows[3].precision, rows[4].precision) == (1 / (3 + 2), 0)


def test_cues_that_join_no_seed_cannot_carry_a_pair_in(run_model):
    rows = bootstrap(run_model, {1: "ab", 2: "abcd", 3: "cd"})
    assert rows[3].reliability > 0
    assert [rows[pair].round for pair in (1, 2, 3)] == [0, 1, None]


def test_a_round_admits_no_more_pairs_than_there_are_seeds(run_model):
    rows = bootstrap(run_model, dict.fromkeys(range(1, 6), "ab"))
    assert [rows[pair].round for pair in range(1, 6)] == [0, 1, 2, 3, None]


CANDIDATES = table("word_id related_id", (1, 2), (2, 1), (1, 3), (3, 1))
WORDS = table("word_id frequency", (1, 30), (2, 10), (3, 50))
PROFILES = table(
    "word_id profile context_id weight",
    *[(1, 1, 7, 0.6), (1, 1, 8, 0.8), (2, 1, 7, 0.8), (2, 1, 8, 0.6)],
    *[(1, 4, 7, 1.0), (2, 4, 7, 0.6), (2, 4, 9, 0.8)],
    # The same context under another relation is another context.
    (3, 2, 7, 1.0),
)


@pytest.fixture
def features(run_model):
    nearby = [(1, 2, 5), (2, 1, 4), (1, 2, 6), (2, 3, 6)]
    rows = run_model(
        "corpus_features",
        synonym_candidates=CANDIDATES,
        words=WORDS,
        lemma_words=WORDS,
        profiles=PROFILES,
        nearby_stream=table("first_word second_word sentence_id", *nearby),
        neighbours=table("word_id related_id profile place", (1, 2, 0, 3)),
    )
    return {(row.word_id, row.related_id): row for row in rows}


def test_each_profile_has_its_own_cosine(features):
    for row in features[1, 2], features[2, 1]:
        assert (row.g1, row.g2, row.g4) == pytest.approx((0.6 * 0.8 + 0.8 * 0.6, 0, 0.6))
    assert (features[1, 3].g1, features[1, 3].g2, features[1, 3].has_sentences) == (0, 0, False)


def test_cooccurrence_is_dice_over_windows_in_either_order(features):
    dice = [features[pair].cooccurrence for pair in ((1, 2), (2, 1), (1, 3))]
    assert dice == pytest.approx([2 * 3 / (30 + 10), 2 * 3 / (30 + 10), 0])
