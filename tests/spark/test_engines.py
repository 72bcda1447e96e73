"""Both engines build the same file."""

import shutil

import pytest

import trsem
from tests.spark.comparison import differences, rows
from tests.spark.remote import REMOTE, SECRET
from trsem.engine.models import BuildFault
from trsem.errors import TrsemError
from trsem.morphology import store
from trsem.spark import executor, session

WORK = f"{REMOTE}/iş yeri"


@pytest.fixture(scope="module")
def built(spark, tmp_path_factory):
    """The sample in a remote work folder, by a run that fails half way and one that resumes."""
    db = tmp_path_factory.mktemp("spark") / "it's [ş].duckdb"
    query, spread, ran = executor.SparkExecutor._query, executor.SparkExecutor._map, []

    def fail_once(self, model, versions):
        ran.append(model.name)
        if ran.count("written_examples") == 1 and model.name == "written_examples":
            return self._session.sql(f"select raise_error('{SECRET} is on fire') as a")
        return query(self, model, versions)

    def noted(self, function, batches):
        ran.append(function.__name__)
        return spread(self, function, batches)

    options = {"sample": True, "engine": "spark", "work_dir": WORK, "threads": 1, "quiet": True}
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(executor.SparkExecutor, "_query", fail_once)
        patch.setattr(executor.SparkExecutor, "_map", noted)
        patch.setattr(executor, "_BATCHES_PER_JOB", 2)
        patch.setattr(store, "BATCH", 3000)
        failure = r"^Spark failed in written_examples: .* \*\*\* is on fire.*resumes"
        with pytest.raises(BuildFault, match=failure) as raised:
            trsem.build(db=db, **options)
        assert not db.exists() and raised.value.__cause__ is None
        summary = trsem.build(db=db, **options)
    return db, ran, summary


@pytest.fixture
def folder(built, mounted):
    """Where the work folder really lies."""
    [found] = mounted.glob("iş yeri/trsem-*")
    return found


@pytest.fixture
def db(built):
    return built[0]


def test_every_table_is_the_same(db, folder, sample_db):
    link = db.with_name(f"{db.name}.spark")
    link.symlink_to(folder.parent)
    try:
        found = differences(sample_db, db)
    finally:
        link.unlink()
    assert {table: counts for table, counts in found.items() if counts[1]} == {}
    for table in ("stored_sentences", "seed_counts", "reliabilities", "lexicon_pairs", "evidence"):
        assert found[table][0] > 100


def test_a_resumed_build_repeats_only_the_failed_model(built):
    _, ran, _ = built
    assert "written_matches" in ran
    assert {name for name in ran if ran.count(name) > 1} == {"written_examples"}


def test_the_executors_analyse_the_spellings(built):
    assert "_analyse_in_worker" in built[1]


def test_the_summary_counts_a_corpus_that_the_file_lacks(built, sample_db):
    counts = "select (select count(*) from documents), (select count(*) from sentences)"
    assert [(built[2].documents, built[2].sentences)] == rows(sample_db, counts)


def test_the_file_holds_no_corpus_and_no_credential(db, folder):
    tables = {name for (name,) in rows(db, "select table_name from duckdb_tables()")}
    assert "evidence_sentences" in tables
    assert not tables & {"stored_sentences", "stored_occurrences", "sentence_sources"}
    assert SECRET not in str(rows(db, "from work.build_settings"))
    assert sorted(path.name for path in folder.iterdir()) == ["corpus", "text"]
    assert not list(db.parent.rglob("*.parquet"))


@pytest.mark.parametrize(
    "arguments",
    [
        ("sql", "select count(*), max(form) from tokens"),
        ("sql", "select count(*) from sentences"),
        ("sql", "select count(*) from pattern_windows where x = 'elma'"),
        ("match", "X ve benzeri Y+Pl"),
        ("sources",),
    ],
)
def test_commands_on_the_text_need_a_copy_of_it(arguments, db, folder, sample_db, command):
    error = command(*arguments, "--db", db).error
    copy = db.with_name(f"{db.name}.spark") / folder.name / "corpus"
    assert f"Copy {WORK}/{folder.name}/corpus to {copy}," in error
    shutil.copytree(folder / "corpus", copy)
    try:
        assert command(*arguments, "--db", db) == command(*arguments, "--db", sample_db)
    finally:
        shutil.rmtree(copy)


def test_the_lexicon_does_without_spark(db, sample_db, command, tmp_path, monkeypatch):
    monkeypatch.delattr(session.Cluster, "_start")
    assert trsem.build(db=db, sample=True, quiet=True).timings == ()
    copy = shutil.copy(db, tmp_path / "copy.duckdb")
    verdicts = tmp_path / "verdicts.csv"
    verdicts.write_text("relation,word,related,decision\nhyponymy,meyve,elma,reject\n", "utf-8")
    why = command("why", "meyve", "elma", "--db", copy)
    assert "«" in why.out and why == command("why", "meyve", "elma", "--db", sample_db)
    assert command("schema", "--db", copy).error is None
    assert command("report", "-o", tmp_path / "report.html", "--db", copy).error is None
    assert command("review", "--import", verdicts, "--db", copy).error is None


def test_a_build_needs_the_work_folder(db, folder, tmp_path):
    copy = shutil.copy(db, tmp_path / "copy.duckdb")
    away = folder.rename(folder.with_name("away"))
    try:
        with pytest.raises(TrsemError, match=f"work folder {WORK}/{folder.name}. Put that back"):
            trsem.build(db=copy, retrain_vectors=True, quiet=True)
    finally:
        away.rename(folder)


def test_a_database_keeps_its_engine_and_folder(db, tmp_path):
    assert trsem.build(db=db, work_dir=f"{WORK}/", quiet=True).timings == ()
    with pytest.raises(TrsemError, match="was built with --engine spark"):
        trsem.build(db=db, engine="duckdb")
    with pytest.raises(TrsemError, match=f"keeps its text in {WORK}"):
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
