import os
import signal
import subprocess
import sys
import threading
from contextlib import contextmanager
from pathlib import Path

import duckdb
import pytest

from trsem.engine.nodes import Step
from trsem.errors import TrsemError


@pytest.fixture
def built(project):
    project.write(early__a="select 1 as n", views__shown="select a.n from a")
    project.build()
    project.write(early__a="select 2 as n")
    return project


@contextmanager
def client(db, read_only):
    """Another process with the file open. It answers each line with that query's rows."""
    script = (
        f"import duckdb, sys; db = duckdb.connect(sys.argv[1], read_only={read_only})\n"
        "for line in sys.stdin: print(db.execute(line).fetchall(), flush=True)"
    )
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([sys.executable, "-c", script, db], text=True, **pipes) as process:

        def ask(query):
            print(query, file=process.stdin, flush=True)
            return process.stdout.readline().strip()

        ask.process = process
        yield ask


def test_a_reader_keeps_its_old_view(built):
    with client(built.db, read_only=True) as ask:
        assert ask("from shown") == "[(1,)]"
        built.build()
        assert ask("from shown") == "[(1,)]"
    assert built.query("from shown") == [(2,)]


def test_a_reader_in_the_same_process_does_not_block_a_build(built):
    with duckdb.connect(built.db, read_only=True) as reader:
        built.build()
        assert reader.execute("from shown").fetchall() == [(1,)]
    assert built.query("from shown") == [(2,)]


def test_a_writer_is_reported_and_keeps_its_work(built):
    with client(built.db, read_only=False) as ask:
        ask("create table mine as select 7")
        with pytest.raises(TrsemError, match="open for writing"):
            built.build()
    with duckdb.connect(built.db), pytest.raises(TrsemError, match="open for writing"):
        built.build()
    built.build()
    assert built.query("from mine, shown") == [(7, 2)]


def test_the_writes_of_a_client_that_crashed_are_kept(built):
    with client(built.db, read_only=False) as ask:
        ask("create table mine as select 7")
        ask.process.kill()
    assert Path(f"{built.db}.wal").exists()
    built.build()
    assert built.query("from mine, shown") == [(7, 2)]


def test_nobody_can_write_or_build_during_a_build(built):
    with built.lock() as workspace:
        workspace.edit()
        with client(built.db, read_only=False) as ask:
            assert ask("select 1") == ""
            assert "lock" in ask.process.stderr.read()
        with pytest.raises(TrsemError, match="Another trsem is changing"):
            built.build()


def interrupt(project):
    def stop(context):
        raise KeyboardInterrupt

    project.nodes = [Step("stop", "late", {"never": ""}, stop, ("a",))]
    with pytest.raises(KeyboardInterrupt):
        project.build()
    project.nodes = []


def test_an_interrupted_build_resumes(built):
    interrupt(built)
    assert built.query("from shown") == [(1,)]
    assert "a" not in built.build()
    assert built.query("from shown") == [(2,)]
    assert not Path(f"{built.db}.build").exists()


@pytest.mark.skipif(os.name == "nt", reason="needs POSIX signals")
def test_ctrl_c_stops_an_endless_query(built):
    if signal.getsignal(signal.SIGINT) is not signal.default_int_handler:
        pytest.skip("a background job ignores Ctrl-C")
    endless = "select count(distinct range % 1000) from range(1_000_000_000_000)"
    with pytest.raises((KeyboardInterrupt, RuntimeError, duckdb.Error)), built.lock() as workspace:
        connection = workspace.edit()
        threading.Timer(0.2, os.kill, (os.getpid(), signal.SIGINT)).start()
        connection.execute(endless).fetchall()
    assert built.query("from shown") == [(1,)]


def test_a_working_copy_older_than_the_published_file_is_discarded(built):
    interrupt(built)
    built.query("create table mine as select 7")
    assert "a" in built.build()
    assert built.query("from mine, shown") == [(7, 2)]


def test_a_damaged_working_copy_is_discarded(built):
    interrupt(built)
    Path(f"{built.db}.build", "trsem_build.duckdb").write_bytes(b"torn" * 5000)
    assert "a" in built.build()


def test_a_blocked_rename_keeps_the_finished_build(built, monkeypatch):
    def refuse(*_):
        raise PermissionError(13, "Access is denied")

    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", refuse)
        with pytest.raises(TrsemError, match="finished and kept.*Access is denied"):
            built.build()
    assert built.build() == []
    assert built.query("from shown") == [(2,)]


@pytest.mark.parametrize("name", ["notes.txt", "table.csv", "other.duckdb", "old.sqlite"])
def test_a_file_that_holds_something_else_is_left_alone(project, name):
    project.db = project.db.with_name(name)
    if name.endswith("duckdb"):
        project.query("create table mine as select 7")
    else:
        project.db.write_bytes(b"SQLite format 3\0" if "sqlite" in name else b"a,b\n1,2\n")
    before = project.db.read_bytes()
    with pytest.raises(TrsemError, match="trsem database. Name another file"):
        project.build()
    assert project.db.read_bytes() == before


def test_a_newer_format_is_refused(built):
    built.query("update work.build_settings set content = '2' where name = 'format_version'")
    with pytest.raises(TrsemError, match="newer trsem"):
        built.build()


@pytest.mark.skipif(os.name == "nt", reason="needs POSIX links and modes")
def test_a_link_and_the_files_mode_are_kept(built):
    target, built.db = built.db, built.db.with_name("link.duckdb")
    built.db.symlink_to(target)
    target.chmod(0o640)
    built.build()
    assert built.db.is_symlink()
    assert target.stat().st_mode & 0o777 == 0o640


@pytest.mark.parametrize("name", ["work.duckdb", "main.duckdb", 'Ayşe\'nin "1" sözlüğü.db'])
def test_views_work_under_any_file_name_and_alias(project, name):
    project.db = project.db.with_name(name)
    project.write(
        early__a="select 1 as n",
        early__b="{{ config(kind='view') }}select plus(a.n) as n from a",
        macros__plus="create macro plus(x) as x + 1",
        views__first="select named.n from b as named",
        views__second="select n from first",
    )
    project.build()
    assert project.build() == []
    assert project.query("from second") == [(2,)]
    with duckdb.connect() as connection:
        quoted = str(project.db).replace("'", "''")
        connection.execute(f"create table first as select 0 as n; attach '{quoted}' as other")
        assert connection.execute("from other.second").fetchall() == [(2,)]


def test_the_file_is_in_the_format_of_duckdb_1_and_does_not_bloat(project):
    big = "select hash(range, {}) as n from range(2500000)"
    project.write(early__a=big.format(1), views__shown="-- Said.\nselect count(*) as n from a")
    project.build()
    project.query(
        "create macro twice(x) as 2 * x; create view a_mine as select twice(n) from shown"
    )
    first = project.db.stat().st_size
    for number in (2, 3):
        project.write(early__a=big.format(number))
        project.build()
        assert project.db.stat().st_size < 1.3 * first
    assert project.query("from a_mine") == [(5_000_000,)]
    assert project.query("select comment from duckdb_views() where view_name = 'shown'") == [
        ("Said.",)
    ]
    version = "select tags['storage_version'] from duckdb_databases() where database_name = 'toy'"
    assert project.query(version) == [("v1.0.0+",)]
    assert project.build() == []
