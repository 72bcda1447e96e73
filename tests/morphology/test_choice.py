import numpy as np

from trsem.morphology.choice import Options, best_rows


def choose(rows, chains):
    form, lemma, chain = map(np.array, zip(*rows, strict=True))
    return best_rows(Options(form, lemma, chain, np.zeros(len(rows))), chains).tolist()


def test_a_shared_form_goes_to_the_lemma_with_forms_of_its_own():
    assert choose([(0, 0, 0), (0, 1, 0), (1, 1, 0), (2, 1, 0)], ["Noun"]) == [1, 2, 3]


def test_a_shared_form_takes_the_suffix_that_other_words_take():
    rows = [(0, 0, 0), (0, 0, 1), (1, 1, 1), (2, 2, 1)]
    assert choose(rows, ["Noun+Loc", "Noun+Abl"]) == [1, 2, 3]


def test_a_tie_goes_to_the_first():
    assert choose([(0, 0, 0), (0, 1, 0)], ["Noun"]) == [0]
