"""What each idea adds to the ranker, by cross-validation on a lexicon's labelled examples.

Folds are split by word. A figure is the average precision of one logistic model. The first row has
the plain counts of matches and patterns, and each later row adds one group of features.
"""

import argparse
import re

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from sklearn.metrics import average_precision_score
from sklearn.model_selection import GroupKFold

import trsem
from trsem.assets import statement
from trsem.ranking import logistic

IDEAS = {
    "each pattern's count and PMI": r"\w+: .*",
    "independent documents": r".*documents",
    "Espresso": r"espresso|cue_precision",
    "vector similarity": r".*similarity.*|.*neighbour",
    "profile cosines, co-occurrence": r"g\d|meronym|holonym|hyponym|hypernym|nearby|cooccurrence",
    "affixes and spelling": r"affix_.*|same_.*|contains_other|one_privative|near_spelling|loan.*",
    "a word's grammar": r"(word|related) (?!as )[^:]*|\w+_gap",
    "what a word does in patterns": r"(word|related) (as .*|\w+: .*)",
    "labelled pairs (vector model)": r"(un)?like_labelled",
    "siblings, empty classes": r".*sibling.*|class_coherence",
    "similar words, hypernyms": r"holds_of_.*|inherited",
    "a word's other candidates": r"\w+_(other_pairs|mean_score|lead)",
    "other relations as a veto": r"likely_.*|in_.*",
}


def average_precision(design: logistic.Design, features: list[str]) -> float:
    values, labels = design.select(features), design.column("is_correct")
    logits, penalties = np.zeros(len(labels)), np.full(len(features), 6.0)
    importance = design.column("importance")
    groups = design.column("word_id")
    if importance.max() < 1:
        groups = np.minimum(groups, design.column("related_id"))
    for train, test in GroupKFold(4).split(values, groups=groups):
        weights = logistic.fit(
            values[train], labels[train], importance[train], penalties, np.zeros(len(train))
        )
        logits[test] = values[test] @ weights
    return average_precision_score(labels, logits)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("database")
    with trsem.Lexicon(parser.parse_args().database) as lexicon:
        connection = lexicon.connection
        query = statement("queries/ranking/fair_examples")
        pairs = connection.sql(query, params={"round": "first"}).to_arrow_table()
        first, second = (
            connection.table(f"work.{name}_training_features").to_arrow_table()
            for name in ("first", "second")
        )
    pairs = pairs.filter(pc.is_in(pairs["pair_id"], second["pair_id"].unique()))
    rows = pa.concat_tables([first, second.cast(first.schema)])
    rows = rows.filter(pc.field("feature") != "first_round")
    relations = ("hyponymy", "meronymy", "antonymy", "synonymy")
    designs = [
        logistic.Design.of(pairs.filter(pc.field("relation") == r), rows, []) for r in relations
    ]
    print("| |", " | ".join(relations), "|")
    for place, idea in enumerate(["counts alone", *IDEAS]):
        later = re.compile("|".join(list(IDEAS.values())[place:]))
        figures = (
            average_precision(each, [name for name in each.features if not later.fullmatch(name)])
            for each in designs
        )
        print(f"| {idea} |", " | ".join(f"{each:.3f}" for each in figures), "|", flush=True)


if __name__ == "__main__":
    main()
