import json

import duckdb
import numpy as np
import pyarrow as pa
import pytest
from typer.testing import CliRunner

from trsem import Lexicon, TrsemError
from trsem.assets import statement
from trsem.cli import app
from trsem.evaluation import synonyms
from trsem.evaluation.features import Feature
from trsem.evaluation.protocol import evaluate
from trsem.evaluation.queries import run

# Under meyve, elma and armut are right, and kiraz is a seed. Without kiraz, R is 2.
RANKED = """
create schema work;
create table relation_types as from (values
    ('hyponymy', 'hypernym', 'hyponym', false), ('antonymy', 'word', 'antonym', true)
) as rows (relation, word_role, related_role, is_symmetric);
create table paper_relations as from (values
    ('hyponymy', 'meyve', 'kiraz', 99, 9, 0.9, 0.99), ('hyponymy', 'meyve', 'elma', 9, 1, 0.8, 0.9),
    ('hyponymy', 'meyve', 'armut', 1, 1, 0.7, 0.8), ('hyponymy', 'meyve', 'şey', 5, 3, null, 0.1),
    ('hyponymy', 'meyve', 'yıl', 2, 2, 0.1, null),
    ('antonymy', 'az', 'çok', 9, 1, 0.5, 0.9), ('antonymy', 'az', 'şey', 1, 2, 0.6, 0.2)
) as rows (relation, word, related, tpf, dpf, w2vs, score);
create view relations as from paper_relations;
create table work.words as
select row_number() over () as word_id, word, word as folded, 'Noun' as pos, 1 as frequency
from (select word from relations union select related from relations);
create table work.scored_pairs as
select relation, words.word_id, others.word_id as related_id, score
from relations join work.words using (word) join work.words as others on related = others.word
where score is not null;
create table work.labelled_pairs as from work.scored_pairs where score = 0.99;
"""


def test_the_first_papers_measures_leave_seeds_out(tmp_path):
    gold = tmp_path / "gold.csv"
    lines = [f"hyponymy,MEYVE,{word}" for word in ("kiraz", "elma", "armut", "muz")]
    gold.write_text("\n".join(["relation,word,related", *lines, "antonymy,çok,az"]), "utf-8")
    with duckdb.connect() as connection:
        for sql in (statement("macros/tr_lower"), statement("macros/tr_fold"), RANKED):
            connection.execute(sql)
        assert evaluate(connection, gold).precision.fetchall() == [
            ("antonymy", "paper", "P@1", 1, 1.0, 0.0, 0.0, 1.0),
            ("antonymy", "trsem", "P@1", 1, None, None, None, 1.0),
            ("hyponymy", "paper", "P@R", 1, 0.5, 0.0, 1.0, 1.0),
            ("hyponymy", "trsem", "P@R", 1, None, None, None, 1.0),
        ]
        assert evaluate(connection, gold, targets=["AZ"]).targets == {"antonymy": 1}
        with pytest.raises(TrsemError, match="No target"):
            evaluate(connection, gold, targets=["şey"])


def test_information_gain_is_that_of_the_best_split():
    columns = {"clear": [0, 1, 2, 3], "flat": [1, 1, 1, 1], "partial": [0, 1, 1, 1]}
    features = [Feature(name, "corpus", np.array(v, float)) for name, v in columns.items()]
    rows = synonyms._long(features, np.array([False, False, True, True]))
    gains = run(duckdb.connect(), "information_gain", feature_rows=rows)
    # 1 - 3/4 * H(1/3)
    assert gains["information_gain"].to_pylist() == [1, 0.311278, 0]


def test_the_threshold_comes_from_the_training_pairs_alone():
    # Training F is 2/3, 2/4, 4/5 and 4/6 going down, so the threshold is 0.5.
    training = [(0.9, True), (0.7, False), (0.5, True), (0.1, False)]
    test = [(0.8, True), (0.5, False), (0.4, True), (0.3, True), (0.2, False)]
    rows = [
        {"fold": 0, "is_test": part is test, "prediction": prediction, "is_right": is_right}
        for part in (training, test)
        for prediction, is_right in part
    ]
    [row] = run(
        duckdb.connect(), "classification", predictions=pa.Table.from_pylist(rows)
    ).to_pylist()
    assert list(row.values()) == pytest.approx([1 / 2, 1 / 3, 2 / 5, 2 / 5, 3 / 5, 3, 5])


def test_a_test_pair_turned_round_is_not_trained_on():
    sample = pa.table({"word_id": [1, 2, 2], "related_id": [2, 1, 3], "fold": [0, 1, 1]})
    _, trains, tests = next(synonyms.fold_splits(sample))
    assert (trains.tolist(), tests.tolist()) == ([False, False, True], [True, False, False])


def test_the_score_feeds_the_corpus_row_only_without_resources():
    def widths(*features):
        features = [Feature(name, source, np.ones(2)) for name, source in features]
        found = synonyms._classifiers(features, np.array([0.2, 0.8]))
        return {(each.method, each.source): each.values.shape[1] for each in found}

    corpus = [("g4", "corpus"), ("word2vec", "corpus")]
    assert widths(*corpus) == {
        ("paper", "corpus"): 1,
        ("trsem", "corpus"): 3,
        ("score", "corpus"): 1,
    }
    assert widths(*corpus, ("any_dictionary", "dictionary")) == {
        ("paper", "corpus"): 1,
        ("paper", "dictionary"): 1,
        ("paper", "all"): 2,
        ("trsem", "corpus"): 2,
        ("trsem", "dictionary"): 1,
        ("trsem", "all"): 4,
        ("score", "all"): 1,
    }


def test_labels_that_one_feature_decides_are_learnt_from_it(sample_db, tmp_path):
    gold, targets = tmp_path / "gold.csv", tmp_path / "targets.txt"
    with Lexicon(sample_db) as lexicon:
        pairs = lexicon.sql(
            "select word, related from synonym_features where is_paper_candidate"
            " and g4 > (select median(g4) from synonym_features where is_paper_candidate)"
        ).fetchall()
    gold.write_text("\n".join(["word\tsynonym", *map("\t".join, pairs)]), "utf-8")
    targets.write_text("\n".join(sorted({word for word, _ in pairs})[:60]), "utf-8")
    options = ["--targets", str(targets), "--format", "json", "--db", str(sample_db)]
    tables = json.loads(CliRunner().invoke(app, ["eval", str(gold), *options]).stdout)
    assert tables["information_gain"][0]["feature"] == "g4"
    paper, *_ = tables["classification"]
    assert (paper["method"], paper["source"], paper["features"]) == ("paper", "corpus", 13)
    assert paper["f_measure"] > 0.9
    assert {row["source"] for row in tables["classification"]} == {"corpus"}
