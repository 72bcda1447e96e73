import json
import math

import pytest

import trsem
from trsem import Lexicon, TrsemError


def test_lookup_shows_a_pair_from_both_sides(lexicon):
    assert ("hyponym", "elma") in lexicon.lookup("MEYVELER").select("role, found").fetchall()
    assert ("hypernym", "meyve") in lexicon.lookup("elma").select("role, found").fetchall()


def test_lookup_has_each_pair_once_and_candidates_only_if_asked(lexicon):
    expected = lexicon.sql("""
        select relation, if(word = 'su', related, word), score, is_accepted
        from relations join relation_types using (relation)
        where word = 'su' or (related = 'su' and not is_symmetric)
    """).fetchall()
    columns = "relation, found, score, is_accepted"
    everything = lexicon.lookup("su", candidates=True).select(columns).fetchall()
    assert sorted(everything) == sorted(expected)
    assert lexicon.lookup("su").select(columns).fetchall() == [row for row in everything if row[3]]
    narrowed = lexicon.lookup("su", "MERONYMY", candidates=True)
    assert set(narrowed.select("relation").fetchall()) == {("meronymy",)}


def test_rows_outlive_an_unnamed_lexicon(sample_db):
    assert Lexicon(sample_db).lookup("meyve").fetchall()


def test_why_takes_the_words_in_either_order(lexicon):
    rows = lexicon.why("elma", "meyveler").to_dicts()
    assert rows == lexicon.why("meyve", "elma").to_dicts()
    assert rows and all(row["related_form"] in row["sentence"] for row in rows)


@pytest.mark.parametrize("pair", [("meyve", "elma"), ("sıcak", "soğuk")])
def test_the_parts_add_up_to_the_score(lexicon, pair):
    logit = sum(row["contribution"] for row in lexicon.score_parts(*pair).to_dicts())
    score = lexicon.pair(*pair).to_dicts()[0]["score"]
    assert 1 / (1 + math.exp(-logit)) == pytest.approx(score, abs=1e-3)


def test_similar_agrees_with_the_macro(lexicon):
    rows = lexicon.similar("elma", limit=3).fetchall()
    expected = lexicon.sql("""
        select word, similarity('elma', word) as cosine from word_vectors
        where word != 'elma' order by cosine desc limit 3
    """).fetchall()
    assert [row[1] for row in rows] == [word for word, _ in expected]
    assert [row[2] for row in rows] == pytest.approx([cosine for _, cosine in expected], abs=1e-4)


def test_a_tree_reaches_what_the_closure_does(lexicon):
    deepest = "select hypernym from hyponym_closure order by depth desc, hypernym limit 1"
    [(top,)] = lexicon.sql(deepest).fetchall()
    closure = lexicon.sql("select hyponym, depth from hyponym_closure where hypernym = ?", [top])
    below = lexicon.tree(top, depth=0).filter("depth > 0").aggregate("related, min(depth)")
    assert sorted(below.fetchall()) == sorted(closure.fetchall())
    assert ("meyve", "elma", -1) in lexicon.tree("elma").select("word, related, depth").fetchall()
    assert {abs(row[3]) for row in lexicon.tree(top, depth=1).fetchall()} == {1}


def test_a_sketch_difference_has_the_scores_of_the_two_sketches(lexicon):
    key = "dependency, is_reversed, collocate"
    both = lexicon.sketch("su", "hava", limit=0)
    for word, column in (("su", "first_log_dice"), ("hava", "second_log_dice")):
        alone = lexicon.sketch(word, limit=0).select(f"{key}, log_dice").fetchall()
        side = both.filter(f"{column} is not null").select(f"{key}, {column}").fetchall()
        assert alone and sorted(alone) == sorted(side)


def test_patterns_are_limited_for_each_relation(lexicon):
    best = lexicon.patterns(limit=1).to_dicts()
    assert [row["reliability"] for row in best] == [1] * 4
    assert all(": " in row["examples"] for row in best)
    dice = lexicon.discovered_patterns("hyponymy", measure="dice").select("dice").fetchall()
    assert dice and dice == sorted(dice, reverse=True)


def test_lineage_ends_with_the_model_asked_for(lexicon):
    *parents, last = lexicon.lineage("work.lemma_words").to_dicts()
    assert [node["name"] for node in parents] == ["stored_corpus", "morphology"]
    assert last["inputs"] == ["morphology", "stored_corpus"] and "from readings" in last["sql"]


def test_sql_binds_parameters_and_allows_temporary_objects(lexicon):
    assert lexicon.sql("select tr_lower(?)", ["IŞIK"]).fetchall() == [("ışık",)]
    assert lexicon.sql("create temp macro two() as 2; select two();").fetchall() == [(2,)]


@pytest.mark.parametrize(
    "query",
    [
        "drop view hyponyms",
        "create table t as select 1",
        "copy lemmas to 'x'",
        "attach 'x'; from t",
    ],
)
def test_sql_writes_nothing(lexicon, query, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(TrsemError, match="read-only"):
        lexicon.sql(query)
    assert not list(tmp_path.iterdir())


def test_export_and_report_write_files(lexicon, tmp_path):
    lexicon.export(str(tmp_path / "pairs.jsonl"), relations=["antonymy"])
    lines = (tmp_path / "pairs.jsonl").read_text("utf-8").splitlines()
    assert {json.loads(line)["relation"] for line in lines} == {"antonymy"}
    assert "meyve" in lexicon.report(tmp_path / "report.html").read_text("utf-8")


def test_an_unfinished_build_says_what_to_do(tmp_path):
    (tmp_path / "a.txt").write_text("Elma ve armut gibi meyveler bahçede yetişir.", "utf-8")
    trsem.build([tmp_path / "a.txt"], tmp_path / "a.duckdb", until="corpus", quiet=True)
    with Lexicon(tmp_path / "a.duckdb") as early:
        assert ("elma",) in early.sql("select lemma from lemmas").fetchall()
        for method, argument in ((early.lookup, "elma"), (early.match, "X gibi Y")):
            with pytest.raises(TrsemError, match="Run `trsem build`"):
                method(argument)
