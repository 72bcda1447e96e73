"""The second paper's Tables 2 and 3."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import duckdb
import numpy as np
import pyarrow as pa
from sklearn.linear_model import LinearRegression, LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from threadpoolctl import threadpool_limits

from trsem.evaluation.features import CORPUS, SOURCES, Feature, features_of
from trsem.evaluation.queries import run

FOLDS = 10
_ALL = "all"
_LEAST_POSITIVE_FOLDS = 2
# A few hundred targets hold about as many synonyms as there are features, so weights stay small.
_INVERSE_PENALTY = 0.03
_SUREST = 1 - 1e-5


@dataclass(frozen=True)
class _Classifier:
    method: str
    source: str
    values: np.ndarray


def evaluate_synonyms(connection: duckdb.DuckDBPyConnection) -> tuple[pa.Table, pa.Table] | None:
    """Information gains and classifiers' results, or None if there is too little to learn from."""
    sample = run(connection, "synonym_sample", {"folds": FOLDS})
    labels, folds = (sample[name].to_numpy() for name in ("is_right", "fold"))
    if min(len(set(folds[labels == label])) for label in (True, False)) < _LEAST_POSITIVE_FOLDS:
        return None
    features = features_of(connection, sample)
    gains = run(connection, "information_gain", feature_rows=_long(features, labels))
    splits = list(fold_splits(sample))
    results = []
    # These matrices are small, and threads would mostly wait for each other.
    with threadpool_limits(1):
        for each in _classifiers(features, sample["score"].to_numpy()):
            predictions = pa.concat_tables(_predict(each, labels, *split) for split in splits)
            [row] = run(connection, "classification", predictions=predictions).to_pylist()
            name = {"method": each.method, "source": each.source, "features": each.values.shape[1]}
            results.append(name | row)
    return gains, pa.Table.from_pylist(results)


def fold_splits(sample: pa.Table) -> Iterator[tuple[int, np.ndarray, np.ndarray]]:
    """Each fold's training and test rows. A test pair turned round is not trained on."""
    words, related, folds = (sample[name].to_numpy() for name in ("word_id", "related_id", "fold"))
    pairs = np.minimum(words, related).astype(np.int64) << 32 | np.maximum(words, related)
    for fold in np.unique(folds):
        is_test = folds == fold
        yield fold, ~np.isin(pairs, pairs[is_test]), is_test


def _classifiers(features: Sequence[Feature], scores: np.ndarray) -> Iterator[_Classifier]:
    present = [source for source in SOURCES if any(each.source == source for each in features)]
    # The score has seen whatever the database has, so it feeds only the row that may see that.
    widest = CORPUS if present == [CORPUS] else _ALL
    rows = dict.fromkeys([*present, widest])
    scores = np.clip(scores, 1 - _SUREST, _SUREST)
    logits = np.log(scores / (1 - scores))
    for source in rows:
        own = [each for each in features if source in (each.source, _ALL)]
        if paper := [each.values for each in own if each.is_paper_feature]:
            yield _Classifier("paper", source, np.column_stack(paper))
    for source in rows:
        columns = [_tamed(each.values) for each in features if source in (each.source, _ALL)]
        yield _Classifier("trsem", source, np.column_stack(columns + [logits] * (source == widest)))
    yield _Classifier("score", widest, logits[:, None])


def _tamed(values: np.ndarray) -> np.ndarray:
    """Counts and cosines have long tails, which a linear model would lean on."""
    return np.sign(values) * np.sqrt(np.abs(values))


def _predict(
    classifier: _Classifier, labels: np.ndarray, fold: int, trains: np.ndarray, tests: np.ndarray
) -> pa.Table:
    values = classifier.values
    if classifier.method == "score":
        predictions = values[:, 0]
    elif len(set(labels[trains])) < 2:
        predictions = np.zeros(len(labels))
    elif classifier.method == "paper":
        predictions = LinearRegression().fit(values[trains], labels[trains]).predict(values)
    else:
        model = make_pipeline(
            StandardScaler(), LogisticRegression(C=_INVERSE_PENALTY, max_iter=500)
        )
        predictions = model.fit(values[trains], labels[trains]).decision_function(values)
    columns = {
        "fold": np.full(len(labels), fold),
        "is_test": tests,
        "is_right": labels,
        "prediction": predictions.round(9),
    }
    return pa.table(columns).filter(trains | tests)


def _long(features: Sequence[Feature], labels: np.ndarray) -> pa.Table:
    return pa.concat_tables(
        pa.table(
            {
                "feature": pa.repeat(each.name, len(labels)),
                "source": pa.repeat(each.source, len(labels)),
                "is_paper_feature": pa.repeat(each.is_paper_feature, len(labels)),
                "value": each.values,
                "is_right": labels,
            }
        )
        for each in features
    )
