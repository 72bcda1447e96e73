"""`trsem.build` on a few sentences. The engine's own rules are tested in tests/engine/."""

import os
import shutil
import subprocess
import sys

import duckdb
import pytest

import trsem
from trsem import TrsemError

FRUIT = "Pazardan elma ve diğer meyveleri aldık.\nBahçede armut gibi meyveler yetişir.\n"
ANIMALS = "Köyde koyun ve diğer hayvanlar beslenir.\n"
ENGLISH = "The {} quick brown foxes jump over the lazy dog while nobody watches them.\n"


def build(paths=(), *, db, until="corpus", **options):
    return trsem.build(paths, db, until=until, quiet=True, threads=1, **options)


def query(db, sql):
    with duckdb.connect(db, read_only=True) as connection:
        return connection.execute(sql).fetchall()


def write(path, text):
    path.parent.mkdir(exist_ok=True)
    path.write_text(text, "utf-8")
    return path


def ran(summary):
    return {timing.node for timing in summary.timings}


@pytest.fixture(scope="module")
def fruit(tmp_path_factory):
    folder = tmp_path_factory.mktemp("fruit")
    build(write(folder / "meyve.txt", FRUIT), db=folder / "fruit.duckdb")
    return folder


@pytest.fixture
def db(fruit, tmp_path):
    return shutil.copy(fruit / "fruit.duckdb", tmp_path / "own.duckdb")


def test_a_build_with_nothing_to_do_leaves_the_file_alone(db, fruit):
    before = db.stat()
    for paths in ((), fruit / "meyve.txt"):
        summary = build(paths, db=db)
        assert (summary.sources, summary.sentences, summary.words) == (1, 2, 11)
        assert "is up to date" in str(summary)
    assert (db.stat().st_ino, db.stat().st_mtime_ns) == (before.st_ino, before.st_mtime_ns)


def test_sources_are_added_and_removed(db, tmp_path):
    assert build(write(tmp_path / "hayvan.txt", ANIMALS), db=db, label="köy").sentences == 3
    assert query(db, "select count(*) from work.build_timings where node = 'read_text'") == [(1,)]
    summary = trsem.remove_sources("köy", db, quiet=True)
    assert (summary.sources, summary.sentences) == (1, 2)
    assert set(summary.stage_seconds()) == {"corpus"}


def test_refused_text_changes_nothing_and_does_not_haunt_the_next_build(db, tmp_path):
    before = db.read_bytes()
    english = write(tmp_path / "english.txt", "".join(ENGLISH.format(n) for n in range(30)))
    with pytest.raises(TrsemError, match="does not look Turkish"):
        build(english, db=db)
    assert db.read_bytes() == before
    assert build(db=db).timings == ()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"paths": "absent.txt"}, "no file or folder absent.txt"),
        ({}, "corpus is empty"),
        ({"seeds": "absent"}, "absent does not exist. Check --seeds"),
        ({"dictionaries": "absent.csv"}, "Check --dictionary"),
        ({"add_seeds": __file__}, "takes a folder"),
        ({"reliability": "tf"}, "one of dice, dice_idf, pmi, pmi_idf, not tf"),
        ({"until": "end"}, "--until takes one of"),
        ({"memory_limit": "4"}, "size with a unit"),
        ({"memory_limit": "4MB"}, "at least 256MB"),
        ({"label": "haber"}, "none is named"),
    ],
)
def test_a_bad_option_is_named_and_makes_no_database(tmp_path, options, message):
    with pytest.raises(TrsemError, match=message):
        build(db=tmp_path / "new.duckdb", **options)
    assert [path.name for path in tmp_path.iterdir() if path.suffix != ".lock"] == []


def test_seeds_are_remembered_followed_kept_and_reset(db, tmp_path):
    def own_seeds():
        return query(db, "select related from work.seed_rows where word = 'zorvan'")

    seeds = write(tmp_path / "seeds" / "hyponymy.csv", "hypernym,hyponym\nzorvan,elma\n")
    build(db=db, add_seeds=seeds.parent, reliability="Dice-IDF", until="patterns")
    write(seeds, "hypernym,hyponym\nzorvan,armut\n")
    assert set(build(db=db, until="patterns").stage_seconds()) == {"patterns"}
    shutil.rmtree(seeds.parent)
    assert ran(build(db=db, until="patterns")) == set()
    assert own_seeds() == [("armut",)]
    assert "dice_idf" in query(db, "from work.build_settings where name = 'options'")[0][1]
    build(db=db, until="patterns", reset=True)
    assert own_seeds() == query(db, "from work.build_files") == []


def test_a_word_list_that_moved_still_serves_new_text(db, tmp_path):
    words = write(tmp_path / "words.txt", "zırtapor\n")
    build(db=db, word_list=words)
    words.unlink()
    build(write(tmp_path / "new.txt", "Bahçede zırtaporlar yetişir.\n"), db=db)
    assert query(db, "select lemma from work.readings where origin = 'user'") == [("zırtapor",)]


def test_a_build_mends_the_views_of_a_file_renamed_to_work(db):
    renamed = db.rename(db.with_name("work.duckdb"))
    assert "morphology" not in ran(build(db=renamed))
    assert query(renamed, "select count(*) from sentences") == [(2,)]


def test_the_sample_is_named_apart_from_where_it_is_installed(sample_db, tmp_path):
    names = [name for (name,) in query(sample_db, "select source from sources")]
    assert names
    assert all(name.startswith("sample/") for name in names)
    copy = shutil.copy(sample_db, tmp_path / "again.duckdb")
    assert build(db=copy, sample=True, until="lexicon").timings == ()


def test_every_public_view_is_described_and_works_when_attached(sample_db):
    with duckdb.connect() as connection:
        connection.execute(f"attach '{sample_db}' as \"any name\" (read_only)")
        views = connection.execute(
            "select view_name, comment from duckdb_views()"
            " where not internal and schema_name = 'main'"
        ).fetchall()
        assert "sentences" in dict(views)
        for name, comment in views:
            assert comment, name
            connection.execute(f'from "any name".{name} limit 1').fetchall()


READ_EVERYTHING = """
import duckdb, sys
assert duckdb.__version__.startswith("1.1.")
db = duckdb.connect(sys.argv[1], read_only=True)
views = "select view_name from duckdb_views() where not internal and schema_name = 'main'"
for (view,) in db.execute(views).fetchall():
    db.execute(f"from {view} limit 1").fetchall()
macros = "select function_name from duckdb_functions() where not internal and schema_name = 'main'"
assert set(db.execute(macros).fetchall()) == {("tr_lower",), ("tr_fold",), ("similarity",)}
calls = "select tr_lower('INI'), tr_fold('KÂĞIT'), round(similarity('elma', 'elma'))"
print(db.execute(calls).fetchall())
"""


def test_duckdb_1_1_reads_every_view_and_macro(request):
    folder = os.environ.get("TRSEM_OLD_DUCKDB", "")
    if not os.path.isdir(folder):  # noqa: PTH112 (an empty Path is the current folder)
        pytest.skip("`make test` installs DuckDB 1.1 and names its folder in TRSEM_OLD_DUCKDB")
    command = [
        sys.executable,
        "-X",
        "utf8",
        "-c",
        READ_EVERYTHING,
        request.getfixturevalue("sample_db"),
    ]
    env = {**os.environ, "PYTHONPATH": folder}
    assert (
        subprocess.check_output(command, env=env, encoding="utf-8") == "[('ını', 'kağıt', 1.0)]\n"
    )


def test_two_million_tokens_and_a_very_frequent_pair_fit_in_512_megabytes(tmp_path):
    sentence = (
        "Bu sabah yine erkenden kalktık, sonra da hep birlikte pazara {} kez gidip"
        " elma ve diğer meyveleri aldık.\n"
    )
    text = write(tmp_path / "many.txt", "".join(map(sentence.format, range(100_000))))
    seeds = write(tmp_path / "seeds" / "hyponymy.csv", "hypernym,hyponym\nmeyve,elma\n")
    db = tmp_path / "many.duckdb"
    build(text, db=db, add_seeds=seeds.parent, memory_limit="512MB", until="patterns")
    most = "select max(joint_count) from seed_pattern_counts where related = 'elma'"
    assert query(db, most) == [(100_000,)]
