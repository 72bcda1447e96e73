"""Spark reads what one machine reads, wherever it lies, and gives it the same ids."""

import gzip
import shutil
from datetime import date, datetime, timedelta
from decimal import Decimal

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq
import pytest

import trsem
from tests.spark.comparison import differences, rows
from tests.spark.remote import REMOTE
from trsem.errors import TrsemError

FRUIT = "Elma ve armut gibi meyveler tatlıdır."
ANIMALS = "Kedi ve köpek gibi hayvanlar evde yaşar."
TREES = "Çam ve meşe gibi ağaçlar ormanda büyür."
CORPUS = {"until": "corpus", "quiet": True}
# These tell where a file lay.
WHEREABOUTS = {"stored_sources"}


def unequal(first, second):
    return {table for table, counts in differences(first, second).items() if counts[1]}


def write_crawl(path):
    """Row groups that repeat each other's sentences, with empty rows and many types beside."""
    count, moment = 600, datetime(2020, 1, 2, 3, 4, 5)
    texts = [f"Bugün {n % 450} elma aldık. {(FRUIT, TREES)[n % 2]}" for n in range(count)]
    texts[7], texts[8], texts[300:350] = None, "\u200b", [""] * 50
    values = {
        "a.b `c`": pa.scalar(2**63, pa.uint64()),
        "naive": pa.scalar(moment, pa.timestamp("ns")),
        "zoned": pa.scalar(moment, pa.timestamp("ms", "Europe/Istanbul")),
        "nested": pa.scalar({"tags": ["ç", "ş"], "seen": moment}),
        "map": pa.scalar([("dil", "tr")], pa.map_(pa.string(), pa.string())),
        "day": pa.scalar(date(1500, 1, 2)),
        "wait": pa.scalar(timedelta(seconds=3), pa.duration("s")),
        "share": pa.scalar(0.1, pa.float32()),
        "price": pa.scalar(Decimal("1.50")),
        "nothing": pa.scalar(None),
        "embedding": pa.scalar([0.5, 1.0]),
    }
    columns = {name: pa.repeat(value, count) for name, value in values.items()}
    columns |= {"gövde": texts, "site": pa.repeat("örnek", count).dictionary_encode()}
    pq.write_table(pa.table(columns), path, row_group_size=50)


@pytest.fixture
def small_pieces(spark, monkeypatch):
    from trsem.spark import session, tokenising

    monkeypatch.setattr(tokenising, "PIECE_BYTES", 5000)
    monkeypatch.setattr(tokenising, "_LEAST_FILES_PER_CORE", 2)
    monkeypatch.setitem(session._SQL_SETTINGS, "spark.sql.files.maxPartitionBytes", "5000")


def pieces(work, source_id):
    [documents] = work.glob(f"*/text/{source_id}-*/documents")
    return len(pq.read_table(documents)["piece"].unique())


def as_first_released(text):
    """Version 0.1.0 knew no pieces, and began a batch's number with its source's id."""
    for part in ("documents", "sentences", "forms"):
        table = pq.read_table(text / part)
        number = table["source_id"][0].as_py() << 24
        table = table.select([name for name in table.column_names if not table[name].null_count])
        table = table.drop_columns(["piece", "batch"]).append_column(
            "batch", pc.add(table["batch"], number)
        )
        shutil.rmtree(text / part)
        (text / part).mkdir()
        pq.write_table(table, text / part / f"{number}.parquet")


def test_repeats_bad_files_and_removal(spark, tmp_path, command):
    texts = tmp_path / "texts"
    texts.mkdir()
    (texts / "a.txt").write_text(f"{FRUIT} {ANIMALS} {FRUIT}", "utf-8")
    lines = [f'{{"text": "{text}", "tür": "ç"}}\n' for text in (TREES, f"{ANIMALS} {TREES}")]
    (texts / "b.jsonl").write_text("".join(lines), "utf-8")
    (texts / "c.pdf").write_text("not one", "utf-8")
    alone, db, work = tmp_path / "alone.duckdb", tmp_path / "spark.duckdb", tmp_path / "work"
    expected = trsem.build(texts, alone, **CORPUS)
    summary = trsem.build(texts, db, engine="spark", work_dir=f"file://{work}", **CORPUS)
    assert summary.warnings == expected.warnings and "c.pdf" in summary.warnings[0]
    assert unequal(alone, db) == set()
    occurrences = [(1, 1), (2, 1), (2, 3), (3, 2), (3, 3)]
    assert rows(db, "from sentence_occurrences order by all") == occurrences
    # The bad file is tried again, and changes nothing.
    assert [timing.node for timing in trsem.build(texts, db, **CORPUS).timings] == ["read_text"]

    shutil.rmtree(texts)
    as_first_released(*work.glob("*/text/2-*"))
    trsem.remove_sources(texts / "a.txt", db, quiet=True)
    assert rows(db, "from sentences order by all") == [(1, TREES), (2, ANIMALS)]
    assert len(list(work.glob("*/text/*"))) == len(list(work.glob("*/corpus/*"))) == 1

    work.rename(tmp_path / "away")
    for arguments in (("sql", "from tokens"), ("build",)):
        assert f"work folder {work}" in command(*arguments, "--db", db).error


def test_a_mounted_file_in_pieces_and_a_mounted_work_folder(small_pieces, tmp_path):
    write_crawl(tmp_path / "crawl.parquet")
    alone, db = tmp_path / "alone.duckdb", tmp_path / "spark.duckdb"
    trsem.build(tmp_path / "crawl.parquet", alone, until="patterns", quiet=True)
    trsem.build(tmp_path / "crawl.parquet", db, engine="spark", until="patterns", quiet=True)
    assert pieces(tmp_path / "spark.duckdb.spark", 1) > 2
    assert unequal(alone, db) == set()


def test_text_beside_the_cluster(small_pieces, mounted, tmp_path, monkeypatch):
    from trsem.spark import corpus, tokenising

    crawl, url = mounted / "crawl", f"{REMOTE}/crawl"
    (crawl / "year=2020").mkdir(parents=True)
    (crawl / "a [1] 100%ş.txt.gz").write_bytes(gzip.compress(f"{ANIMALS} {FRUIT}".encode()))
    (crawl / "b.pdf").write_text("not one", "utf-8")
    (crawl / "c.txt").touch()
    (crawl / "year=2020" / "_SUCCESS").touch()
    write_crawl(crawl / "year=2020" / "part-{0}")
    # Spark refuses columns that differ only in case, so this one is read whole.
    odd = {"text": [f"{n} kedi geldi." for n in range(2000)], "a": [1] * 2000, "A": [2] * 2000}
    pq.write_table(pa.table(odd), crawl / "z.parquet")
    alone, db = tmp_path / "alone.duckdb", tmp_path / "spark.duckdb"
    options = {"engine": "spark", "work_dir": f"{REMOTE}/work", **CORPUS}
    expected = trsem.build(crawl, alone, **CORPUS)

    with monkeypatch.context() as patch:
        patch.setattr(corpus.CorpusBuilder, "build", lambda *_: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            trsem.build(url, db, **options)
    kept = {path: path.stat().st_mtime_ns for path in mounted.glob("work/*/text/*/*/*")}
    summary = trsem.build(url, db, **options)
    assert kept and kept == {path: path.stat().st_mtime_ns for path in kept}

    assert len(summary.warnings) == 2
    assert summary.warnings == tuple(each.replace(str(crawl), url) for each in expected.warnings)
    assert pieces(mounted / "work", 4) > 2
    [folder] = mounted.glob("work/*")
    (tmp_path / "spark.duckdb.spark").symlink_to(folder.parent)
    assert unequal(alone, db) == WHEREABOUTS
    assert rows(db, "select source from sources order by all")[-1] == (f"{url}/z.parquet",)

    for name in ("b.pdf", "c.txt"):
        (crawl / name).unlink()
    for name in (f"{url}/", f"{url}/*", f"{url}/year=*/part-*"):
        assert trsem.build(name, db, **CORPUS).timings == ()
    (crawl / "z.parquet").write_text(TREES * 200, "utf-8")
    with monkeypatch.context() as patch:
        patch.setattr(tokenising, "MOST_WHOLE_BYTES", 5000)
        with pytest.raises(TrsemError, match="z.parquet is over .* only whole. Split it"):
            trsem.build(f"{url}/z.parquet", db, **CORPUS)

    trsem.remove_sources([f"{url}/year=2020", f"{url}/z.parquet"], db, quiet=True)
    (crawl / "more.txt").write_text(f"{FRUIT} {TREES}", "utf-8")
    summary = trsem.build(f"{url}/more.txt", db, **CORPUS)
    assert (summary.documents, summary.sentences) == (2, 3)
    assert rows(db, "from sentences order by all") == [(1, ANIMALS), (2, FRUIT), (3, TREES)]
    assert len(list(folder.glob("text/*"))) == 2 and len(list(folder.glob("corpus/*"))) == 1


def test_what_an_executor_writes_must_arrive(spark, tmp_path, monkeypatch):
    from pyspark.sql import DataFrameWriter

    monkeypatch.setattr(DataFrameWriter, "parquet", lambda *_: None)
    with pytest.raises(TrsemError, match="do not share the work folder"):
        trsem.build(db=tmp_path / "new.duckdb", sample=True, engine="spark", **CORPUS)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ((f"{REMOTE}/absent",), f"There is no file or folder {REMOTE}/absent."),
        ((f"{REMOTE}/*.absent",), f"There is no file or folder {REMOTE}/*.absent."),
        (("nosuchfs:///crawl",), 'No FileSystem for scheme "nosuchfs"'),
        (("--sample", "--work-dir", "nosuchfs:///work"), 'No FileSystem for scheme "nosuchfs"'),
    ],
)
def test_places_that_spark_cannot_reach(arguments, message, spark, command, tmp_path):
    db = tmp_path / "new.duckdb"
    error = command("build", *arguments, "--engine", "spark", "--db", db).error
    assert message in error and "\n" not in error and not db.exists()
