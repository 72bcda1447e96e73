"""Both engines build the same file."""

import shutil

import duckdb
import pytest

import trsem
from tests.spark.comparison import differences
from trsem.engine.models import BuildFault
from trsem.errors import TrsemError
from trsem.spark import executor

FRUIT = "Elma ve armut gibi meyveler tatlıdır."
ANIMALS = "Kedi ve köpek gibi hayvanlar evde yaşar."
TREES = "Çam ve meşe gibi ağaçlar ormanda büyür."


def rows(db, query):
    with duckdb.connect(db, read_only=True) as connection:
        return connection.sql(query).fetchall()


def unequal(first, second):
    return {table: counts for table, counts in differences(first, second).items() if counts[1]}


@pytest.fixture(scope="module")
def built(spark, tmp_path_factory):
    """The sample, built by a run that fails half way and a second that resumes."""
    db = tmp_path_factory.mktemp("spark") / "it's ş.duckdb"
    query, ran = executor.SparkExecutor._query, []

    def fail_once(self, model, versions):
        ran.append(model.name)
        if ran.count("written_examples") == 1 and model.name == "written_examples":
            return self._session.sql("select raise_error('the rack is on fire') as a")
        return query(self, model, versions)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(executor.SparkExecutor, "_query", fail_once)
        with pytest.raises(
            BuildFault, match="^Spark failed in written_examples: .*on fire.*resumes"
        ):
            trsem.build(db=db, sample=True, engine="spark", threads=1, quiet=True)
        assert not db.exists()
        trsem.build(db=db, sample=True, engine="spark", threads=1, quiet=True)
    return db, ran


@pytest.fixture
def db(built):
    return built[0]


def test_every_table_is_the_same(db, sample_db):
    found = differences(sample_db, db)
    assert {table: counts for table, counts in found.items() if counts[1]} == {}
    for table in ("stored_sentences", "seed_counts", "reliabilities", "lexicon_pairs", "evidence"):
        assert found[table][0] > 100


def test_a_resumed_build_repeats_only_the_failed_model(built):
    _, ran = built
    assert "written_matches" in ran
    assert {name for name in ran if ran.count(name) > 1} == {"written_examples"}


def test_the_file_holds_no_corpus(db):
    tables = {name for (name,) in rows(db, "select table_name from duckdb_tables()")}
    assert "evidence_sentences" in tables
    assert not tables & {"stored_sentences", "stored_occurrences", "sentence_sources"}
    assert not list(db.parent.glob("*.spark/*/scratch"))


@pytest.mark.parametrize(
    "arguments",
    [
        ("sql", "select count(*), max(form) from tokens"),
        ("sql", "select count(*) from pattern_windows where x = 'elma'"),
        ("match", "X ve benzeri Y+Pl"),
        ("sources",),
    ],
)
def test_commands_on_the_text_need_the_work_folder(arguments, db, sample_db, command):
    assert command(*arguments, "--db", db) == command(*arguments, "--db", sample_db)
    [folder] = db.parent.glob("*.spark")
    away = folder.rename(folder.with_name("away"))
    try:
        assert f"work folder {folder}" in command(*arguments, "--db", db).error
    finally:
        away.rename(folder)


def test_the_lexicon_does_without_the_work_folder(db, sample_db, command, tmp_path):
    copy = shutil.copy(db, tmp_path / "copy.duckdb")
    verdicts = tmp_path / "verdicts.csv"
    verdicts.write_text("relation,word,related,decision\nhyponymy,meyve,elma,reject\n", "utf-8")
    [folder] = db.parent.glob("*.spark")
    away = folder.rename(folder.with_name("away"))
    try:
        why = command("why", "meyve", "elma", "--db", copy)
        assert "«" in why.out and why == command("why", "meyve", "elma", "--db", sample_db)
        assert command("schema", "--db", copy).error is None
        assert command("report", "-o", tmp_path / "report.html", "--db", copy).error is None
        assert command("review", "--import", verdicts, "--db", copy).error is None
        assert "work folder" in command("build", "--db", copy).error
    finally:
        away.rename(folder)


def test_a_database_keeps_its_engine_and_folder(db, tmp_path):
    assert trsem.build(db=db, sample=True, quiet=True).timings == ()
    with pytest.raises(TrsemError, match="was built with --engine spark"):
        trsem.build(db=db, engine="duckdb")
    with pytest.raises(TrsemError, match="keeps its text in"):
        trsem.build(db=db, work_dir=tmp_path)


def test_vectors_of_a_large_corpus_train_on_a_sample(db, tmp_path, monkeypatch):
    sample, sizes = executor.SparkExecutor.sample, []

    def measured(self, table, columns):
        sentences = sample(self, table, columns).read_all()
        sizes.append(sum(map(len, sentences["form_ids"].to_pylist())))
        return sentences.to_reader()

    monkeypatch.setattr(executor, "SAMPLE_TOKENS", 4000)
    monkeypatch.setattr(executor.SparkExecutor, "sample", measured)
    copy = shutil.copy(db, tmp_path / "copy.duckdb")
    trsem.build(db=copy, retrain_vectors=True, until="vectors", quiet=True)
    assert sizes == [pytest.approx(4000, rel=0.15)]


def test_repeats_bad_files_and_removal(spark, tmp_path):
    texts = tmp_path / "texts"
    texts.mkdir()
    (texts / "a.txt").write_text(f"{FRUIT} {ANIMALS} {FRUIT}", "utf-8")
    lines = [f'{{"text": "{text}", "tür": "ç"}}\n' for text in (TREES, f"{ANIMALS} {TREES}")]
    (texts / "b.jsonl").write_text("".join(lines), "utf-8")
    (texts / "c.pdf").write_text("not one", "utf-8")
    alone, db, work = tmp_path / "alone.duckdb", tmp_path / "spark.duckdb", tmp_path / "work"
    expected = trsem.build(texts, alone, until="corpus", quiet=True)
    summary = trsem.build(texts, db, until="corpus", engine="spark", work_dir=work, quiet=True)
    assert summary.warnings == expected.warnings and "c.pdf" in summary.warnings[0]
    assert unequal(alone, db) == {}
    occurrences = [(1, 1), (2, 1), (2, 3), (3, 2), (3, 3)]
    assert rows(db, "from sentence_occurrences order by all") == occurrences

    shutil.rmtree(texts)
    trsem.remove_sources(texts / "a.txt", db, quiet=True)
    assert rows(db, "from sentences order by all") == [(1, TREES), (2, ANIMALS)]
    assert len(list(work.glob("*/text/*"))) == len(list(work.glob("*/corpus/*"))) == 1
