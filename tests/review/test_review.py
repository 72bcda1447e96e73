"""Review on the sample's database, from Python and from the command line."""

import csv
import shutil

import pytest
from typer.testing import CliRunner

import trsem
from trsem import Decision, Lexicon, TrsemError
from trsem.cli import app
from trsem.engine.publishing import locked
from trsem.machine import fit
from trsem.review import session

PAIR = ("meyve", "armut", "hyponymy")


@pytest.fixture
def db(sample_db, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return shutil.copy(sample_db, tmp_path / "trsem.duckdb")


def query(db, sql):
    with Lexicon(db) as lexicon:
        return lexicon.sql(sql).fetchall()


def stored(db):
    return query(
        db, "select decision, relation, word, related from decisions order by decision_id, 1"
    )


def review(db, *arguments, keys=None):
    return CliRunner().invoke(app, ["review", *arguments, "--db", str(db)], input=keys)


def doubtful(db, limit):
    with Lexicon(db) as lexicon:
        return [row[:3] for row in lexicon.doubtful(limit=limit).fetchall()]


def test_a_decision_shows_at_once_trains_at_the_next_build_and_outlives_it(db):
    weights = "from work.second_weights order by all"
    taught = "select count(*) from work.training_pairs where origin = 'decision'"
    before = query(db, weights)
    added = Decision("accept", "=zırt", "<b>'); drop", "meronymy")
    trsem.decide([Decision("reject", "MEYVE", "Armut", "hyponymy"), added], db)
    assert ("armut",) not in query(db, "select hyponym from hyponyms where hypernym = 'meyve'")
    with Lexicon(db) as lexicon:
        lexicon.export("out.csv", reviewed_only=True)
        lexicon.report("report.html")
    assert "meronymy,'=zırt,<b>'); drop" in (db.parent / "out.csv").read_text("utf-8")
    assert (query(db, weights), query(db, taught)) == (before, [(0,)])

    trsem.build(db=db, until="corpus", reset=True, quiet=True)
    assert len(stored(db)) == 2
    summary = trsem.build(db=db, threads=1, quiet=True)
    assert {timing.stage for timing in summary.timings} == {"lexicon"}
    assert query(db, taught) == [(1,)]
    assert query(db, weights) != before
    assert query(db, "select count(*) from relations where decision is not null") == [(2,)]
    assert trsem.build(db=db, quiet=True).timings == ()


def test_undo_restores_the_lexicon_and_leaves_a_build_nothing_to_do(db):
    before = query(db, "from relations order by all")
    changed = review(
        db, "--change", "meyve", "armut", "-r", "hyponymy", "--to", "meronymy", "--reverse"
    )
    assert "1  accept meronymy: armut - meyve" in changed.stderr
    assert query(db, "select part from meronyms where whole = 'armut' and part = 'meyve'")
    assert review(db, "--list", "--format", "csv").stdout.count("\n") == 3
    assert "no decision 2" in str(review(db, "--undo", "1-2").exception)
    assert "Undid 1 decision" in review(db, "--undo", "last").stderr
    assert query(db, "from relations order by all") == before
    assert trsem.build(db=db, quiet=True).timings == ()


def test_an_overruled_decision_is_named_and_may_be_made_again(db):
    first = Decision("accept", *PAIR)
    outcome = trsem.decide([first, Decision("accept", "armut", "meyve", "hyponymy")], db)
    assert "overrules, accept hyponymy: meyve - armut" in outcome.notes[-1]
    assert trsem.decide([first], db).ids == [3]


def test_a_sheet_comes_back_as_turkish_excel_saves_it(db):
    review(db, "--export", "sheet.csv", "--limit", "5", "-r", "hyponymy")
    sheet = db.parent / "sheet.csv"
    assert review(db, "--export", "sheet.csv", "--limit", "5", "-r", "hyponymy").exit_code == 0
    header, *rows = csv.reader(sheet.read_text("utf-8-sig").splitlines(), delimiter=";")
    for row, answer in zip(rows, ["DOĞRU", "Hayır ", "", "ters", "block related"], strict=True):
        row[0] = answer
    with sheet.open("w", encoding="cp1254", newline="") as file:
        csv.writer(file, delimiter=";").writerows([header, *rows])
    review(db, "--import", "sheet.csv")
    assert stored(db) == [
        ("accept", *rows[0][1:4]),
        ("reject", *rows[1][1:4]),
        ("accept", "hyponymy", rows[3][3], rows[3][2]),
        ("reject", *rows[3][1:4]),
        ("block", None, rows[4][3], None),
    ]
    assert "no new decision" in review(db, "--import", "sheet.csv").stderr
    assert "--force" in str(review(db, "--export", "sheet.csv").exception)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("acept,hyponymy,meyve,elma", "line 3: 'acept' is neither a decision"),
        ("reject,hyponymy,MEYVE,armut", "line 3: line 2 decides the same pair"),
        ("accept,kind,meyve,elma", "line 3: 'kind' is no relation"),
        ("accept,hyponymy,elma,ELMA", "line 3: elma is paired with itself"),
        ("accept,hyponymy,elma,", "line 3: A word of the decision is empty"),
        ("accept,,elma,zırt", "line 3: elma - zırt is no candidate. Name the relation"),
        ("block,hyponymy,meyve,elma", "line 3: write accept, reject"),
    ],
)
def test_one_bad_row_stores_nothing(db, line, message):
    sheet = db.parent / "sheet.csv"
    sheet.write_text(
        f"decision,relation,word,related\naccept,hyponymy,meyve,armut\n{line}\n", "utf-8"
    )
    with pytest.raises(TrsemError, match=message):
        trsem.decide(trsem.read_decisions(sheet), db)
    assert stored(db) == []


def test_keys_decide_and_the_end_of_input_loses_none(db):
    first, second, third = doubtful(db, 3)
    shown = review(db, keys="a\na\nu\nr\n?\nn\n1\nzırt\npırt\nb\n2\n").stderr
    assert f": {first[1]}" in shown
    assert stored(db) == [
        ("accept", *first),
        ("reject", *second),
        ("accept", "antonymy", "zırt", "pırt"),
        ("block", None, third[2], None),
    ]
    assert not {first, second, third} & set(doubtful(db, 50))


def test_ctrl_c_stores_the_keys_so_far(db, monkeypatch):
    [first] = doubtful(db, 1)
    keys = ["r"]

    def press(prompt):
        if not keys:
            raise KeyboardInterrupt
        return keys.pop()

    monkeypatch.setattr(session, "_key", press)
    assert review(db).exit_code == 0
    assert stored(db) == [("reject", *first)]


def test_keys_wait_beside_a_database_that_a_build_holds(db):
    [first] = doubtful(db, 1)
    with locked(db, fit(1)):
        assert "kept in" in str(review(db, keys="a\nq\n").exception)
    assert "From an earlier review" in review(db, "--list").stderr
    assert stored(db) == [("accept", *first)]
    assert not db.with_name("trsem.duckdb.review").exists()


def test_review_neither_publishes_nor_discards_an_unfinished_build(db):
    with locked(db, fit(1)) as workspace:
        workspace.edit()
    with pytest.raises(TrsemError, match="unfinished"):
        trsem.decide([Decision("accept", *PAIR)], db)
    with locked(db, fit(1)) as workspace:
        assert workspace.is_resumed


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--accept a b --reject c d", "one action"),
        ("--accept cep telefonu cihaz", "two words"),
        ("--change meyve armut", "--to or --reverse"),
        ("meyve", "use --word"),
        ("--undo x", "takes a number"),
        ("--export sheet.xlsx", "sheet.csv"),
        ("--limit 0", "at least 1"),
    ],
)
def test_unclear_options_are_refused(sample_db, arguments, message):
    assert message in str(review(sample_db, *arguments.split()).exception)
