"""Logistic regression that starts from prior weights, and moves as far as the evidence allows."""

from dataclasses import dataclass

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from trsem.vectors.arrays import blas_threads

INTERCEPT = "intercept"
_MOST_STEPS = 25


@dataclass(frozen=True)
class Design:
    """Labelled pairs as a matrix, with a column for each feature."""

    pairs: pa.Table
    features: list[str]
    values: np.ndarray

    @classmethod
    def of(cls, pairs: pa.Table, rows: pa.Table, more_features: list[str]) -> "Design":
        """From pairs and their (pair_id, feature, value) rows. Pairs without rows are left out."""
        pairs = pairs.filter(pc.is_in(pairs["pair_id"], rows["pair_id"].unique())).sort_by(
            "pair_id"
        )
        rows = rows.filter(pc.is_in(rows["pair_id"], pairs["pair_id"].combine_chunks()))
        features = sorted({INTERCEPT, *more_features, *rows["feature"].unique().to_pylist()})
        values = np.zeros((len(pairs), len(features)))
        places = np.searchsorted(pairs["pair_id"].to_numpy(), rows["pair_id"].to_numpy())
        values[places, pc.index_in(rows["feature"], pa.array(features)).to_numpy()] = rows["value"]
        return cls(pairs, features, values)

    def select(self, features: list[str]) -> np.ndarray:
        """The columns of these features. One that no pair has is 0."""
        places = {feature: place for place, feature in enumerate(self.features)}
        padded = np.column_stack([self.values, np.zeros(len(self.values))])
        return padded[:, [places.get(feature, -1) for feature in features]]

    def column(self, name: str) -> np.ndarray:
        return self.pairs[name].to_numpy()


def probability(logits: np.ndarray) -> np.ndarray:
    return 1 / (1 + np.exp(-np.clip(logits, -30, 30)))


def fit(
    values: np.ndarray,
    labels: np.ndarray,
    importance: np.ndarray,
    penalties: np.ndarray,
    offsets: np.ndarray,
) -> np.ndarray:
    """The change of weights that best explains the labels, on top of the logits in `offsets`.

    By Newton's steps, since scikit-learn's logistic regression takes no offset.
    """
    scaled = values / np.sqrt(penalties)
    change = np.zeros(values.shape[1])
    with blas_threads(1, len(labels)):
        for _ in range(_MOST_STEPS):
            moved = scaled @ change
            expected = probability(offsets + moved)
            curvature = np.maximum(expected * (1 - expected), 0.02)
            target = moved + (labels - expected) / curvature
            weighted = scaled.T * (curvature * importance)
            solved = np.linalg.solve(weighted @ scaled + np.eye(len(change)), weighted @ target)
            step, change = solved - change, solved
            if np.abs(scaled @ step).mean() < 0.01:
                break
    return change / np.sqrt(penalties)


def shift_to_mean(logits: np.ndarray, mean: float) -> float:
    """What to add to every logit for the probabilities to have this mean."""
    from scipy.optimize import brentq

    mean = min(max(mean, 1e-6), 1 - 1e-6)
    reach = np.abs(logits).max() + 30
    return brentq(lambda shift: probability(logits + shift).mean() - mean, -reach, reach)
