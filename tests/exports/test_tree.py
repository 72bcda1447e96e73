from hypothesis import given, settings
from hypothesis import strategies as st

from trsem.exports.tree import choose_parents


def test_a_word_hangs_under_its_most_specific_category(exported):
    assert exported("tree", root="HAYVAN").read_text("utf-8").splitlines() == [
        "category,parent,depth,score,path",
        "hayvan,,0,,hayvan",
        "kuş,hayvan,1,0.8000,hayvan > kuş",
        "serçe,kuş,2,0.7000,hayvan > kuş > serçe",
        "inek,hayvan,1,0.7000,hayvan > inek",
    ]


def test_without_a_root_every_top_has_a_tree(exported):
    rows = exported("tree").read_text("utf-8").splitlines()
    tops = [row.split(",")[0] for row in rows if ",,0,," in row]
    assert tops == ["çiçek", "göl", "hayvan", "meyve", "renk", "yazı"]


def test_of_unrelated_parents_the_best_wins():
    scores = {"meyve": {"domates": 0.6}, "sebze": {"domates": 0.9}}
    assert choose_parents(scores, None)["domates"] == "sebze"


letters = st.sampled_from("abcdefg")
kinds = st.dictionaries(letters, st.sampled_from([0.5, 0.7, 0.9]), min_size=1)


@settings(derandomize=True, deadline=None)
@given(st.dictionaries(letters, kinds))
def test_any_pairs_give_a_forest_of_all_their_words(scores):
    parents = choose_parents(scores, None)
    assert set(parents) == set(scores).union(*scores.values())
    for word in parents:
        line = [word]
        while (parent := parents[line[-1]]) is not None:
            assert line[-1] in scores[parent]
            assert parent not in line
            line.append(parent)
