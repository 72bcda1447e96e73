"""The Python nodes of the ranker: one fit for each of its two rounds."""

from functools import partial

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from trsem.engine.nodes import Context, Step
from trsem.patterns.automaton import table_of
from trsem.ranking import analogies, logistic
from trsem.ranking.logistic import INTERCEPT, Design

ROUNDS = ("first", "second")
_WEIGHTS = pa.schema({"relation": pa.string(), "feature": pa.string(), "weight": pa.float64()})
# Shipped weights rest on thousands of examples, so it takes many labels to move them.
_PENALTY = {True: 100.0, False: 5.0}
# Without calibration, the scale is set by the relation's seeds: this is their mean score.
_SEED_SCORE = 0.8


def nodes() -> list[Step]:
    return analogies.steps() + [
        Step(
            f"{name}_weights",
            "lexicon",
            {f"{name}_weights": f"One row per relation and feature of the ranker's {name} round."},
            partial(_fit_round, name),
            inputs=(
                "training_pairs",
                f"{name}_training_features",
                "prior_weights",
                "declared_relations",
            ),
        )
        for name in ROUNDS
    ]


def _fit_round(name: str, context: Context) -> None:
    pairs = context.read("training_pairs")
    rows = context.read(f"{name}_training_features")
    priors = context.read("prior_weights").filter(pc.field("round") == name)
    weights = []
    for relation in context.read("declared_relations")["relation"].to_pylist():
        is_own = pc.field("relation") == relation
        own = priors.filter(is_own).to_pydict()
        prior = dict(zip(own["feature"], own["weight"], strict=True))
        is_calibrated = any(own["is_calibrated"])
        # The examples that were drawn for the prior weights have had their say in them.
        is_new = pc.field("drawn_from").is_null() | (not is_calibrated)
        design = Design.of(pairs.filter(is_own & is_new), rows, list(prior))
        start = np.array([prior.get(feature, 0.0) for feature in design.features])
        fitted = adapt(design, start, is_calibrated).round(6)
        weights += [(relation, *each) for each in zip(design.features, fitted, strict=True)]
    context.write(f"{name}_weights", table_of(weights, _WEIGHTS))


def adapt(design: Design, prior: np.ndarray, is_calibrated: bool) -> np.ndarray:
    """The prior weights, moved by this corpus's labelled pairs.

    Labelled pairs are no fair sample of the candidates, so they may reorder pairs but not raise or
    lower all scores: each origin gets an intercept that is then thrown away.
    """
    labels, origins = design.column("is_correct"), design.column("origin")
    if not labels.any():
        return prior
    weights = prior.copy()
    offsets = design.values @ prior
    if not labels.all():
        importance = design.column("importance")
        is_judged = np.isin(origins, ("decision", "example"))
        values = np.column_stack([design.values, is_judged, ~is_judged])
        penalties = np.append(np.full(len(prior), _PENALTY[is_calibrated]), (0.1, 0.1))
        weights += logistic.fit(values, labels, importance, penalties, offsets)[:-2]
    logits = design.values @ weights
    weights[design.features.index(INTERCEPT)] += (
        logistic.shift_to_mean(logits, logistic.probability(offsets).mean())
        if is_calibrated
        else logistic.shift_to_mean(logits[labels], _SEED_SCORE)
    )
    return weights
