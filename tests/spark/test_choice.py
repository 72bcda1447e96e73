"""What is refused before Spark starts."""

import pytest

from trsem.spark import session

SPARK = ("--engine", "spark")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("--engine", "flink"), "--engine takes one of duckdb, spark"),
        (("--master", "local[2]"), "need --engine spark"),
        (("--work-dir", "work"), "need --engine spark"),
        ((*SPARK, "--work-dir", "hdfs:///work"), "not the URL"),
        ((*SPARK, "--work-dir", "work[1]"), "with [ in it"),
        ((*SPARK, "--work-dir", __file__), "is a file"),
    ],
)
def test_bad_options(arguments, message, command, tmp_path):
    db = tmp_path / "new.duckdb"
    assert message in command("build", "--sample", "--db", db, *arguments).error
    assert not db.exists()


def test_a_duckdb_build_is_not_turned_into_a_spark_build(command, sample_db):
    assert "was built with --engine duckdb" in command("build", "--db", sample_db, *SPARK).error


def test_what_to_install(command, tmp_path, monkeypatch):
    build = ("build", "--sample", "--db", tmp_path / "new.duckdb", *SPARK)
    monkeypatch.setattr(session, "find_spec", lambda name: None)
    assert "pip install 'trsem[spark]'" in command(*build).error
    monkeypatch.setattr(session, "find_spec", lambda name: True)
    monkeypatch.setenv("JAVA_HOME", str(tmp_path))
    assert "needs Java 17" in command(*build).error
