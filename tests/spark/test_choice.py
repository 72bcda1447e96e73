"""What is refused before Spark starts."""

from pathlib import Path

import pytest

from trsem import urls
from trsem.spark import session

SPARK = ("--engine", "spark")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("--engine", "flink"), "--engine takes one of duckdb, spark"),
        (("--master", "local[2]"), "need --engine spark"),
        (("--work-dir", "work"), "need --engine spark"),
        ((*SPARK, "--work-dir", "https://localhost/work"), "Spark cannot write to"),
        ((*SPARK, "--work-dir", "file://rack/work"), "is written file:///folder"),
        ((*SPARK, "--work-dir", "viewfs://rack/work*"), "with * in it"),
        ((*SPARK, "--work-dir", f"file://{__file__}"), "is a file"),
        (("viewfs://rack/crawl",), "Only --engine spark reads viewfs://rack/crawl."),
        ((*SPARK, "--work-dir", "work[1]"), "with [ in it"),
        ((*SPARK, "--work-dir", __file__), "is a file"),
    ],
)
def test_bad_options(arguments, message, command, tmp_path):
    db = tmp_path / "new.duckdb"
    assert message in command("build", "--sample", "--db", db, *arguments).error
    assert not db.exists()


@pytest.mark.parametrize("option", [(), ("--work-dir",)])
@pytest.mark.parametrize(
    "url",
    ["viewfs://me:hush@rack/a", "viewfs://me:hu/sh+hush@rack/a", "viewfs://rack/a?signature=hush"],
)
def test_a_url_with_a_credential_is_refused_and_not_repeated(option, url, command, tmp_path):
    result = command("build", "--sample", "--db", tmp_path / "new.duckdb", *SPARK, *option, url)
    assert "viewfs://rack/a was given with a password" in result.error
    assert "hush" not in str(result)


@pytest.mark.parametrize(
    ("given", "kept"),
    [
        ("HDFS://head:8020/user/a@b/", "hdfs://head:8020/user/a@b"),
        ("hdfs://[::1]:8020/a@b", "hdfs://[::1]:8020/a@b"),
        ("abfss://box@account/crawl", "abfss://box@account/crawl"),
        ("hdfs:///", "hdfs:///"),
    ],
)
def test_urls_without_credentials_pass(given, kept):
    assert urls.local_path(given) is None and urls.checked_url(given) == kept


@pytest.mark.parametrize("name", ["/a b", "file:/a b", "file:///a b", "FILE://localhost/a b"])
def test_a_file_url_is_a_path(name):
    assert urls.local_path(name) == Path("/a b")


def test_a_duckdb_build_is_not_turned_into_a_spark_build(command, sample_db):
    assert "was built with --engine duckdb" in command("build", "--db", sample_db, *SPARK).error


def test_what_to_install(command, tmp_path, monkeypatch):
    build = ("build", "--sample", "--db", tmp_path / "new.duckdb", *SPARK)
    monkeypatch.setattr(session, "find_spec", lambda name: None)
    assert "pip install 'trsem[spark]'" in command(*build).error
    monkeypatch.setattr(session, "find_spec", lambda name: True)
    monkeypatch.setenv("JAVA_HOME", str(tmp_path))
    assert "needs Java 17" in command(*build).error
