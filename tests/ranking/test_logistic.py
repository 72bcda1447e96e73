import numpy as np
import pyarrow as pa
import pytest
from sklearn.linear_model import LogisticRegression

from trsem.ranking import logistic
from trsem.ranking.logistic import Design, probability
from trsem.ranking.steps import adapt


def labelled(count, weights):
    random = np.random.default_rng(0)
    values = random.normal(size=(count, len(weights)))
    return values, random.random(count) < probability(values @ weights)


def design(values, labels, origin="example"):
    pairs = {
        "is_correct": labels,
        "origin": np.broadcast_to(origin, len(labels)).tolist(),
        "importance": np.ones(len(labels)),
    }
    ones = np.ones((len(labels), 1))
    return Design(pa.table(pairs), ["cue", "intercept"], np.hstack([values, ones]))


def test_without_offsets_the_fit_is_scikit_learns():
    values, labels = labelled(400, np.array([1.0, -0.5, 0.0]))
    importance = np.linspace(0.25, 3, 400)
    reference = LogisticRegression(C=1 / 5, fit_intercept=False, tol=1e-8)
    reference.fit(values, labels, importance)
    weights = logistic.fit(values, labels, importance, np.full(3, 5.0), np.zeros(400))
    assert weights == pytest.approx(reference.coef_[0], abs=0.005)


def test_with_offsets_the_penalised_likelihood_is_flat_at_the_fit():
    values, labels = labelled(400, np.array([1.0, -0.5]))
    offsets, penalties = values @ [0.3, 0.3], np.array([2.0, 50.0])
    change = logistic.fit(values, labels, np.ones(400), penalties, offsets)
    slope = values.T @ (labels - probability(offsets + values @ change))
    assert slope == pytest.approx(penalties * change, abs=0.05)


def test_a_design_has_a_row_for_each_pair_with_features():
    pairs = pa.table({"pair_id": [7, 3, 5]})
    rows = pa.table({"pair_id": [7, 3, 9], "feature": ["b", "a", "c"], "value": [2.0, 1.0, 4.0]})
    built = Design.of(pairs, rows, ["z"])
    assert built.features == ["a", "b", "intercept", "z"]
    assert built.select(["b", "absent", "a"]).tolist() == [[0, 0, 1], [2, 0, 0]]


@pytest.mark.parametrize("mean", [0.01, 0.5, 0.8])
def test_the_shift_gives_the_mean(mean):
    logits = np.array([-40.0, 0.0, 3.0])
    assert probability(logits + logistic.shift_to_mean(logits, mean)).mean() == pytest.approx(mean)


@pytest.mark.parametrize("is_correct", [True, False])
def test_labels_of_one_kind_leave_calibrated_weights_alone(is_correct):
    values, _ = labelled(50, np.ones(1))
    prior = np.array([0.7, -1.0])
    assert adapt(design(values, np.full(50, is_correct)), prior, True) == pytest.approx(prior)


def test_labels_reorder_calibrated_scores_and_keep_their_mean():
    pairs, prior = design(*labelled(400, np.array([2.0]))), np.array([0.0, -2.0])
    weights = adapt(pairs, prior, True)
    assert 0.3 < weights[0] < adapt(pairs, prior, False)[0]
    assert probability(pairs.values @ weights).mean() == pytest.approx(1 / (1 + np.e**2))


def test_without_calibration_the_seeds_set_the_scale():
    values, labels = labelled(400, np.array([2.0]))
    pairs = design(values, labels, np.where(labels, "seed", "unlabelled"))
    weights = adapt(pairs, np.array([0.0, -5.0]), False)
    assert probability(pairs.values[labels] @ weights).mean() == pytest.approx(0.8)
