import os

import pyarrow.parquet as pq
import pytest

from trsem.errors import TrsemError
from trsem.exports import FORMATS, Selection, export


@pytest.mark.parametrize("format", FORMATS)
def test_a_file_of_the_users_is_replaced_only_by_force(connection, tmp_path, format):
    path = tmp_path / "mine"
    path.write_text("hypernym,hyponym\nmeyve,muşmula\n", "utf-8")
    with pytest.raises(TrsemError, match="--force"):
        export(connection, format, path)
    assert path.read_text("utf-8") == "hypernym,hyponym\nmeyve,muşmula\n"
    export(connection, format, path, force=True)
    assert "muşmula".encode() not in path.read_bytes()


@pytest.mark.parametrize("format", [name for name in FORMATS if name != "word2vec"])
def test_an_earlier_export_is_replaced_by_the_same_bytes(connection, tmp_path, format):
    path = tmp_path / "out"
    export(connection, format, path)
    first = path.read_bytes()
    export(connection, format, path, Selection(max_rank=1))
    export(connection, format, path)
    assert path.read_bytes() == first


def test_an_export_with_a_column_of_notes_is_the_users(connection, exported):
    path = exported("csv")
    path.write_text(path.read_text("utf-8").replace("\n", ",note\n"), "utf-8")
    with pytest.raises(TrsemError, match="--force"):
        export(connection, "csv", path)


def test_the_database_is_safe_under_any_name(connection, small_database, tmp_path):
    (link := tmp_path / "link.csv").symlink_to(small_database)
    for path in (small_database, link):
        with pytest.raises(TrsemError, match="the database itself"):
            export(connection, "csv", path, force=True)


@pytest.mark.parametrize(
    ("name", "message"),
    [(".", "is a folder"), ("no/out.csv", "no folder"), ("out.xlsx", "excel-csv")],
)
def test_an_unfit_path_is_named(connection, tmp_path, name, message):
    with pytest.raises(TrsemError, match=message):
        export(connection, None, tmp_path / name, force=True)


def test_a_failed_export_keeps_the_earlier_one(connection, exported, tmp_path):
    path = exported("tree")
    before = path.read_bytes()
    with pytest.raises(TrsemError):
        export(connection, "tree", path, Selection(root="yok"))
    assert path.read_bytes() == before
    assert list(tmp_path.iterdir()) == [path]


def test_solr_writes_neither_file_if_one_is_the_users(connection, tmp_path):
    (stems := tmp_path / "synonyms.stems.txt").write_text("mine")
    with pytest.raises(TrsemError, match="synonyms.stems.txt exists"):
        export(connection, "solr", tmp_path / "synonyms.txt")
    assert list(tmp_path.iterdir()) == [stems]


def test_a_link_and_the_files_permissions_survive(connection, exported, tmp_path):
    path = exported("csv", max_rank=1)
    path.chmod(0o640)
    (link := tmp_path / "link.csv").symlink_to(path)
    export(connection, "csv", link)
    assert link.is_symlink()
    assert "armut" in path.read_text("utf-8")
    assert path.stat().st_mode & 0o777 == 0o640


def test_a_pipe_is_written_to_and_stays_a_pipe(connection, tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        export(connection, "csv", pipe)
        assert reader.readline().startswith(b"relation,word,related,")
    assert pipe.is_fifo()


def test_the_default_is_csv_on_standard_output(connection, exported, capsysbinary):
    export(connection)
    assert capsysbinary.readouterr().out == exported("csv").read_bytes()


def test_the_suffix_chooses_the_format(connection, tmp_path):
    [written] = export(connection, output=tmp_path / "out.PARQUET")
    assert pq.read_table(written.path).num_rows == written.count
