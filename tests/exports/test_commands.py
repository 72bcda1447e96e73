import subprocess
import sys

import pytest
from typer.testing import CliRunner

from trsem.cli import app
from trsem.exports import FORMATS


@pytest.fixture
def run(small_database, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda *arguments: CliRunner().invoke(app, [*arguments, "--db", str(small_database)])


def test_only_data_goes_to_standard_output(small_database):
    command = ["export", "--relation", "meronymy", "--db", small_database]
    result = subprocess.run([sys.executable, "-m", "trsem", *command], capture_output=True)
    assert (result.returncode, result.stderr) == (0, b"")
    rows = [line.split(",")[:2] for line in result.stdout.decode().splitlines()]
    assert rows == [["whole", "part"], ["araba", "tekerlek"], ["hayvan", "serçe"]]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1254"])
def test_a_word_list_may_be_saved_in_any_usual_way(run, tmp_path, encoding):
    (tmp_path / "words.txt").write_bytes("ÇİLEK\r\n\r\nÇığ \r\n".encode(encoding))
    rows = run("export", "--words", "words.txt", "--word", "gül").stdout.splitlines()[1:]
    assert [row.split(",")[2] for row in rows] == ["gül", "çilek", "kar"]


def test_an_empty_word_list_is_not_every_word(run, tmp_path):
    (tmp_path / "words.txt").write_text("\n")
    assert "holds no word" in str(run("export", "--words", "words.txt").exception)


def test_each_file_written_is_named(run):
    assert run("export", "-f", "solr", "--word", "okul", "-o", "rules.txt").stderr.splitlines() == [
        "Wrote 1 rule to 'rules.txt'.",
        "Wrote 6 stemmer overrides to 'rules.stems.txt'.",
    ]


def test_an_empty_export_says_so(run):
    assert "no pair passes" in run("export", "--word", "yok").stderr


def test_the_help_names_every_format(run):
    text = "".join(run("export", "--help").stdout.split())
    assert [name for name in FORMATS if name not in text] == []


def test_the_report_has_a_default_name(run, tmp_path):
    assert run("report").exit_code == 0
    assert "çilek" in (tmp_path / "trsem-report.html").read_text("utf-8")
