"""Fits the prior weights on the labelled examples of built lexicons of several sizes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pyarrow.compute as pc

from trsem import assets
from trsem.engine.published import read_only
from trsem.ranking import logistic
from trsem.ranking.logistic import INTERCEPT, Design
from trsem.ranking.steps import ROUNDS

Prior = tuple[str, str, str, float, float]
_PENALTY = 6.0
_SIZE_PENALTY = 6.0
_LEAST_EXAMPLES = 200
# What holds of any relation, and so serves one that the user declares.
_GENERAL_FEATURES = (
    *(INTERCEPT, "documents", "cues", "strength", "espresso", "cue_precision", "share_by_head"),
    *("list_distance", "word is_relational", "related is_relational"),
    *("first_round", "sibling_closeness", "holds_of_similar_word", "holds_of_similar_related"),
)
_GENERAL_FROM = ("hyponymy", "meronymy")


@dataclass(frozen=True)
class _Examples:
    relation: str
    design: Design
    smallness: float


def fit_priors(databases: Sequence[Path]) -> list[Prior]:
    """Rows of priors.csv. The second round rests on the first, so rebuild with them and repeat."""
    priors = []
    for name in ROUNDS:
        examples = [each for database in databases for each in _examples(database, name)]
        for relation in sorted({each.relation for each in examples}):
            own = [each for each in examples if each.relation == relation]
            if sum(len(each.design.pairs) for each in own) >= _LEAST_EXAMPLES:
                features = sorted({feature for each in own for feature in each.design.features})
                priors += [(relation, name, *row) for row in _fit(own, features)]
        general = [each for each in examples if each.relation in _GENERAL_FROM]
        if general:
            priors += [("any", name, *row) for row in _fit(general, sorted(_GENERAL_FEATURES))]
    return sorted(priors)


def _examples(database: Path, name: str) -> Iterator[_Examples]:
    with read_only(database) as connection:
        query = assets.statement("queries/ranking/fair_examples")
        pairs = connection.sql(query, params={"round": name}).to_arrow_table()
        rows = connection.table(f"work.{name}_training_features").to_arrow_table()
    for relation in pairs["relation"].unique().to_pylist():
        design = Design.of(pairs.filter(pc.field("relation") == relation), rows, [])
        yield _Examples(relation, design, pairs["smallness"][0].as_py())


def _fit(examples: list[_Examples], features: list[str]) -> Iterator[tuple[str, float, float]]:
    """Each weight is a line in the corpus's smallness."""
    blocks = [each.design.select(features) for each in examples]
    values = np.vstack(
        [
            np.hstack([block, block * each.smallness])
            for block, each in zip(blocks, examples, strict=True)
        ]
    )
    labels = np.concatenate([each.design.column("is_correct") for each in examples])
    importance = np.concatenate([each.design.column("importance") for each in examples])
    is_free = np.isin(features, (INTERCEPT, "first_round"))
    penalties = np.concatenate(
        [np.where(is_free, 0.01, each) for each in (_PENALTY, _SIZE_PENALTY)]
    )
    weights = logistic.fit(values, labels, importance, penalties, np.zeros(len(labels)))
    for feature, weight, when_small in zip(features, *weights.round(3).reshape(2, -1), strict=True):
        if weight or when_small:
            yield feature, float(weight), float(when_small)
