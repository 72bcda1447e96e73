"""`trsem build` as a process: its output, and what signals and a full disk do to it."""

import os
import shutil
import signal
import subprocess
import sys
from functools import partial

import duckdb
import psutil
import pytest

import trsem

posix_only = pytest.mark.skipif(os.name == "nt", reason="needs POSIX signals and limits")
BUILD = [sys.executable, "-m", "trsem", "build", "--until", "corpus", "--threads", "1"]
READINGS = "select * from tokens order by all"


def run(*arguments, env=None, **options):
    return subprocess.run(
        [*BUILD, *arguments],
        env={**os.environ, **(env or {})},
        capture_output=True,
        encoding="utf-8",
        **options,
    )


def query(db, sql):
    with duckdb.connect(db, read_only=True) as connection:
        return connection.execute(sql).fetchall()


@pytest.fixture(scope="module")
def texts(tmp_path_factory):
    """Two files, a database of the first, and an unbroken build of both."""
    folder = tmp_path_factory.mktemp("texts")
    (folder / "bir.txt").write_text("Pazardan elma ve diğer meyveleri aldık.\n", "utf-8")
    (folder / "iki.txt").write_text("Köyde koyun ve diğer hayvanlar beslenir.\n", "utf-8")
    trsem.build(folder / "bir.txt", folder / "one.duckdb", until="corpus", quiet=True)
    shutil.copy(folder / "one.duckdb", folder / "both.duckdb")
    trsem.build(folder / "iki.txt", folder / "both.duckdb", until="corpus", quiet=True)
    return folder


@pytest.fixture
def db(texts, tmp_path):
    return shutil.copy(texts / "one.duckdb", tmp_path / "own.duckdb")


def assert_resumes(db, texts):
    assert db.read_bytes() == (texts / "one.duckdb").read_bytes()
    trsem.build(texts / "iki.txt", db, until="corpus", quiet=True)
    assert query(db, READINGS) == query(texts / "both.duckdb", READINGS)


def test_an_error_is_one_line_of_utf8_under_any_locale(db):
    result = run("yok-ığş.txt", env={"TRSEM_DB": str(db), "PYTHONIOENCODING": "ascii"})
    assert result.returncode == 1
    assert result.stderr == "Error: There is no file or folder yok-ığş.txt.\n"


def test_the_summary_goes_to_standard_error_whatever_the_hash_seed(db, texts):
    result = run(texts / "iki.txt", "--db", db, env={"PYTHONHASHSEED": "7"})
    assert (result.returncode, result.stdout) == (0, "")
    assert "2 sources, 2 documents, 2 distinct sentences, 12 words" in result.stderr
    assert query(db, READINGS) == query(texts / "both.duckdb", READINGS)
    assert trsem.build(db=db, until="corpus", quiet=True).timings == ()


@posix_only
@pytest.mark.parametrize("name", ["SIGKILL", "SIGINT"])
def test_a_stopped_build_loses_nothing_and_resumes(db, texts, name):
    command = [*BUILD, texts / "iki.txt", "--db", db]
    env = {**os.environ, "TRSEM_TIMINGS": "1"}
    # A background job would hand down its habit of ignoring Ctrl-C.
    heed = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen(
        command, env=env, stderr=subprocess.PIPE, text=True, preexec_fn=heed
    ) as process:
        assert "read_text" in process.stderr.readline()
        process.send_signal(getattr(signal, name))
        rest = process.stderr.read()
    if name == "SIGINT":
        assert process.returncode == 130
        assert "Traceback" not in rest
        assert "the same command resumes" in rest
    assert_resumes(db, texts)


@posix_only
def test_a_full_disk_loses_nothing(db, texts):
    import resource

    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (200_000, 200_000))

    result = run(texts / "iki.txt", "--db", db, preexec_fn=limit)
    assert result.stderr.startswith("Error: The disk is full.")
    assert db.read_bytes() == (texts / "one.duckdb").read_bytes()
    assert trsem.build(db=db, until="corpus", quiet=True).sentences == 1


@posix_only
def test_workers_skip_an_unguarded_script_and_die_with_it(tmp_path):
    script = tmp_path / "unguarded.py"
    script.write_text(
        "import os\nfrom trsem.workers import worker_pool\nprint('started', flush=True)\n"
        "with worker_pool(1) as pool:\n"
        "    print(pool.submit(os.getpid).result(), flush=True)\n    input()\n"
    )
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([sys.executable, script], text=True, **pipes) as process:
        assert process.stdout.readline() == "started\n"
        assert psutil.pid_exists(int(process.stdout.readline()))
        process.kill()
        # The worker shares this pipe, which ends only when the worker does.
        assert process.communicate(timeout=60)[0] == ""


def test_sources_are_listed(db, texts):
    command = [sys.executable, "-m", "trsem", "sources", "--db", db, "--format", "csv"]
    header, row = subprocess.check_output(command, encoding="utf-8").splitlines()
    assert header == "source,label,documents,sentences,bytes"
    assert row == f"{texts / 'bir.txt'},,1,1,{(texts / 'bir.txt').stat().st_size}"


def test_help_imports_no_heavy_library():
    script = "import sys, trsem.cli; print({'duckdb', 'pyarrow', 'sqlglot'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "set()\n"
