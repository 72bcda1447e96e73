"""Which pairs stand when they contradict each other, and what follows from those that do."""

import pytest

RELATIONS = """
    select *, 0.5 as threshold from (
        values ('hyponymy', false, true), ('meronymy', false, true), ('antonymy', true, false),
            ('synonymy', true, false), ('treats', false, false)
    ) as roles (relation, is_symmetric, is_transitive)
"""
CALIBRATED = "select unnest(['hyponymy', 'meronymy', 'antonymy', 'synonymy']) as relation"


def pair(relation, word_id, related_id, score, decision=None, decision_id=None):
    return locals()


@pytest.mark.parametrize(
    ("standing", "fallen"),
    [
        pytest.param([("hyponymy", 1, 2, 0.5)], [("hyponymy", 1, 3, 0.49)], id="threshold"),
        pytest.param([("meronymy", 1, 2, 0.9)], [("hyponymy", 2, 1, 0.8)], id="two relations"),
        pytest.param([("treats", 2, 1, 0.9)], [("treats", 1, 2, 0.8)], id="both directions"),
        pytest.param(
            [("antonymy", 1, 2, 0.9), ("antonymy", 2, 1, 0.9)],
            [("synonymy", 1, 2, 0.8), ("synonymy", 2, 1, 0.8)],
            id="symmetric",
        ),
        pytest.param([("hyponymy", 1, 2, 0.9), ("treats", 1, 2, 0.6)], [], id="own relation"),
        pytest.param(
            [("hyponymy", 1, 2, 0.9), ("hyponymy", 3, 4, 0.8), ("hyponymy", 4, 1, 0.7)],
            [("hyponymy", 2, 3, 0.6)],
            id="a cycle loses its weakest pair",
        ),
        pytest.param(
            [("treats", 1, 2, 0.9), ("treats", 2, 3, 0.8), ("treats", 3, 1, 0.7)],
            [],
            id="a cycle in no hierarchy",
        ),
        pytest.param(
            [("hyponymy", 1, 2, 0.1, "accept", 2)],
            [("meronymy", 1, 2, 0.99), ("hyponymy", 2, 1, 0.9, "accept", 1)],
            id="the latest decision",
        ),
        pytest.param(
            [("meronymy", 1, 2, 0.6)], [("hyponymy", 1, 2, 0.99, "reject", 1)], id="rejected"
        ),
    ],
)
def test_the_surer_pair_stands(run_model, standing, fallen):
    accepted = run_model(
        "accepted_pairs",
        judged_pairs=[pair(*each) for each in fallen + standing],
        declared_relations=RELATIONS,
        prior_rows=CALIBRATED,
    )
    assert sorted(accepted) == sorted(each[:3] for each in standing)


def lexicon(relation):
    return f"""
        select '{relation}' as relation, *, score > 0.5 as is_accepted, false as is_instance
        from (
            values ('a', 'b', 0.9e0), ('b', 'c', 0.8), ('c', 'd', 0.8), ('a', 'c', 0.7),
                ('a', 'e', 0.2)
        ) as pairs (word, related, score)
    """


@pytest.mark.parametrize(
    ("view", "relation"), [("hyponym_closure", "hyponymy"), ("meronym_closure", "meronymy")]
)
def test_a_closure_follows_accepted_pairs_by_the_shortest_chain(run_model, view, relation):
    rows = run_model(view, lexicon_pairs=lexicon(relation))
    depths = {upper + lower: depth for upper, lower, depth in rows}
    assert depths == {"ab": 1, "ac": 1, "ad": 2, "bc": 1, "bd": 2, "cd": 1}


def test_cohyponyms_share_a_hypernym_and_take_the_lower_score(run_model):
    rows = run_model("cohyponyms", lexicon_pairs=lexicon("hyponymy"))
    assert sorted(rows) == [("b", "c", "a", 0.7), ("c", "b", "a", 0.7)]
