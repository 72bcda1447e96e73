import numpy as np
import pytest
from sklearn.kernel_ridge import KernelRidge

from trsem.ranking import analogies

WORDS, RELATED = np.random.default_rng(0).normal(size=(2, 12, 4)).astype(np.float32)


@pytest.mark.parametrize("is_symmetric", [False, True])
def test_a_held_out_value_is_that_of_a_fit_without_the_pair(is_symmetric):
    # Two thirds are right, so every fit centres its labels on the same 0.5.
    labels = np.arange(12) % 3 > 0
    _, held_out = analogies.fit(WORDS, RELATED, labels, is_symmetric)
    for pair in range(12):
        rest = np.arange(12) != pair
        form, _ = analogies.fit(WORDS[rest], RELATED[rest], labels[rest], is_symmetric)
        assert held_out[pair] == pytest.approx(WORDS[pair] @ form @ RELATED[pair], abs=1e-3)


def test_the_form_is_ridge_regression_on_products_of_the_two_vectors():
    labels = np.arange(12) % 4 == 0
    products = np.einsum("pi,pj->pij", WORDS, RELATED).reshape(12, -1)
    reference = KernelRidge(alpha=analogies.PENALTY).fit(products, labels - 0.25)
    form, _ = analogies.fit(WORDS, RELATED, labels, False)
    assert products @ form.ravel() == pytest.approx(reference.predict(products), abs=1e-3)


def test_a_symmetric_relation_values_both_orders_alike():
    form, _ = analogies.fit(WORDS, RELATED, np.ones(12, bool), True)
    assert form.any()
    assert form == pytest.approx(form.T)


def test_no_pairs_teach_nothing():
    form, held_out = analogies.fit(WORDS[:0], RELATED[:0], np.zeros(0, bool), False)
    assert (form.tolist(), held_out.tolist()) == ([[0] * 4] * 4, [])
