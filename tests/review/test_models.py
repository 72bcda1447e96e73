"""What decisions do to the last models, on rows small enough to follow by eye."""

import random

import pyarrow as pa
import pytest

WORDS = ["meyve", "elma", "armut", "bitki", "sıcak", "soğuk"]
IDS = {word: number for number, word in enumerate(WORDS)}
SYMMETRIC = {"hyponymy": False, "meronymy": False, "antonymy": True}
DECISIONS = pa.schema(
    {"decision_id": pa.int32()}
    | dict.fromkeys(("decision", "relation", "word", "related"), pa.string())
)
NO_PAIRS = "select '' as relation, 0 as word_id, 0 as related_id, 0e0 as similarity where false"


@pytest.fixture
def run(run_model):
    def run(name, scored, decisions):
        scored = scored + [(r, b, a, score) for r, a, b, score in scored if SYMMETRIC[r]]
        rows = [
            dict(zip(DECISIONS.names, (n, *row), strict=True)) for n, row in enumerate(decisions, 1)
        ]
        return run_model(
            name,
            words=[
                {"word_id": n, "word": word, "folded": word, "pos": "Noun", "frequency": 1}
                for word, n in IDS.items()
            ],
            declared_relations=[
                {"relation": r, "is_symmetric": s, "is_transitive": not s, "threshold": 0.5}
                for r, s in SYMMETRIC.items()
            ],
            prior_rows=[{"relation": relation} for relation in SYMMETRIC],
            scored_pairs=[
                {"pair_id": n, "relation": r, "word_id": IDS[a], "related_id": IDS[b], "score": s}
                for n, (r, a, b, s) in enumerate(scored)
            ],
            decision_rows=pa.Table.from_pylist(rows, DECISIONS),
            candidates="select 0 as pair_id, 1 as tpf, 1 as dpf, 1 as matches, 1 as documents",
            bootstrapped_pairs="select 0 as pair_id, 1 as round",
            seed_pairs=NO_PAIRS,
            pair_cosines=NO_PAIRS,
        )

    return run


def accepted(rows):
    return {(row.relation, row.word, row.related) for row in rows if row.is_accepted}


def test_decisions_set_acceptance_and_rank_but_keep_the_score(run):
    scored = [
        ("hyponymy", "meyve", w, s) for w, s in [("bitki", 0.9), ("armut", 0.7), ("elma", 0.1)]
    ]
    decisions = [("reject", "hyponymy", "meyve", "bitki"), ("accept", "hyponymy", "MEYVE", "elma")]
    rows = run("lexicon_pairs", scored, decisions)
    assert [(r.rank, r.related, r.score, r.is_accepted, r.decision) for r in rows] == [
        (1, "elma", 0.1, True, "accept"),
        (2, "armut", 0.7, True, None),
        (3, "bitki", 0.9, False, "reject"),
    ]


def test_an_added_pair_needs_neither_candidate_nor_corpus(run):
    scored = [("hyponymy", "meyve", "elma", 0.1)]
    decisions = [("accept", "antonymy", "sıcak", "buz gibi")]
    assert accepted(run("lexicon_pairs", scored, decisions)) == {
        ("antonymy", "sıcak", "buz gibi"),
        ("antonymy", "buz gibi", "sıcak"),
    }
    assert run("decided_pairs", scored, decisions) == []


def test_the_latest_decision_holds_both_ways_of_a_symmetric_pair(run):
    scored = [("antonymy", "sıcak", "soğuk", 0.9)]
    decisions = [("accept", "antonymy", "sıcak", "soğuk"), ("reject", "antonymy", "soğuk", "sıcak")]
    assert [row.decision for row in run("lexicon_pairs", scored, decisions)] == ["reject"] * 2
    assert sorted(run("decided_pairs", scored, decisions)) == [
        ("antonymy", 4, 5, False),
        ("antonymy", 5, 4, False),
    ]


def test_a_decision_beats_a_surer_rival_and_breaks_a_cycle_elsewhere(run):
    scored = [
        ("hyponymy", "bitki", "meyve", 0.8),
        ("hyponymy", "meyve", "elma", 0.9),
        ("meronymy", "elma", "bitki", 0.99),
    ]
    rows = run("lexicon_pairs", scored, [("accept", "hyponymy", "elma", "bitki")])
    assert accepted(rows) == {("hyponymy", "elma", "bitki"), ("hyponymy", "meyve", "elma")}


def test_a_block_spares_only_pairs_accepted_after_it(run):
    scored = [("hyponymy", "meyve", "elma", 0.9), ("hyponymy", "bitki", "meyve", 0.9)]
    decisions = [
        ("accept", "hyponymy", "meyve", "elma"),
        ("block", None, "meyve", None),
        ("accept", "hyponymy", "meyve", "armut"),
    ]
    assert accepted(run("lexicon_pairs", scored, decisions)) == {("hyponymy", "meyve", "armut")}


@pytest.mark.parametrize("seed", range(4))
def test_no_decisions_make_a_conflict_or_a_cycle(run, seed):
    from graphlib import TopologicalSorter

    chance = random.Random(seed)
    decisions = [
        ("accept", chance.choice(list(SYMMETRIC)), *chance.sample(WORDS, 2)) for _ in range(40)
    ]
    pairs = accepted(run("lexicon_pairs", [("hyponymy", "meyve", "elma", 0.9)], decisions))
    assert decisions[-1][1:] in pairs
    for relation, word, related in pairs:
        others = {pair for pair in pairs if {*pair[1:]} == {word, related}}
        turned = {(relation, related, word)} if SYMMETRIC[relation] else set()
        assert others == {(relation, word, related)} | turned
    for relation in ("hyponymy", "meronymy"):
        below = {word: [b for r, a, b in pairs if (r, a) == (relation, word)] for word in WORDS}
        TopologicalSorter(below).prepare()
