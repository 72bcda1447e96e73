import csv
import io
import json
import shutil
import subprocess
import sys

import pytest

from trsem.cli.drawing import print_tree
from trsem.cli.marking import marked


def test_lookup_says_how_it_read_the_word(run):
    result = run("lookup", "MEYVELER")
    assert result.err == "Reading MEYVELER as meyve.\n"
    assert ["hyponym", "elma"] in [line.split()[:2] for line in result.out.splitlines()]


def test_lookup_takes_a_term_without_quotes(run):
    result = run("lookup", "gök", "taşlarının")
    assert result.error is None and "as gök taşı." in result.err


def test_a_word_without_pairs_is_no_error(run):
    result = run("lookup", "ve")
    assert (result.error, result.out) == (None, "") and "no candidate pair" in result.err
    assert json.loads(run("lookup", "ve", "--format", "json").out) == []


def test_lookup_loads_no_heavy_library(sample_db):
    line = [sys.executable, "-X", "importtime", "-m", "trsem", "lookup", "MEYVELER"]
    result = subprocess.run([*line, "--db", sample_db], capture_output=True, check=True)
    loaded = {line.split()[-1] for line in result.stderr.decode().splitlines()}
    assert "duckdb" in loaded
    assert loaded.isdisjoint({"zeyrek", "pyarrow", "numpy", "jinja2", "sqlglot", "gensim"})


def test_why_marks_both_words_and_sums_the_smaller_parts(run):
    out = run("why", "elma", "meyve").out
    assert out.startswith("hyponymy: meyve (hypernym), elma (hyponym)")
    assert "«elma»" in out.lower() and "«meyveler»" in out and "sample/meyvecilik.txt" in out
    block = out.split("log-odds\n")[1].split("\n\n")[0]
    *parts, total = [float(line.split()[0]) for line in block.splitlines()]
    assert len(parts) == 9 and sum(parts) == pytest.approx(total, abs=0.01)


def test_why_explains_a_pair_without_sentences(command, sample_db, tmp_path):
    pair = ("keman", "elma", "-r", "meronymy", "--db", shutil.copy(sample_db, tmp_path))
    assert command("review", "--add", *pair).error is None
    assert "No pattern finds" in command("why", *pair).out


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["lookup", "meyvw"], "Did you mean meyve"),
        (["lookup", "\x1b[2Jx"], "The corpus has no"),
        (["lookup", "elma", "-r", "kinship"], "Choose from hyponymy"),
        (["lookup", "elma", "--db", "absent.duckdb"], "There is no database"),
        (["why", "elma", "ve"], "not a candidate pair"),
        (["tree", "elma", "-r", "antonymy"], "symmetric"),
        (["sketch", "gök taşı"], "one word"),
        (["patterns", "--measure", "luck"], "dice"),
        (["match", "X gibi"], "X and Y must each appear once"),
        (["sql", "selct 1"], "syntax error"),
        (["sql", "from hyponym"], "trsem schema"),
        (["sql", "select cast(lemma as integer) from lemmas"], "Conversion"),
        (["sql", "/* nothing */"], "no rows"),
        (["sql", "absent.sql"], "absent.sql cannot be read"),
        (["schema", "hyponym"], "Did you mean hyponyms"),
        (["lineage", "--sql"], "needs a model"),
    ],
)
def test_bad_input_gets_one_line(run, arguments, message):
    result = run(*arguments)
    assert message in result.error and result.error.isprintable() and result.out == ""


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1254"])
def test_sql_reads_a_file_as_an_editor_saved_it(run, tmp_path, encoding):
    path = tmp_path / "soru.SQL"
    path.write_bytes("-- ağaçların sıklığı\r\nselect 'ışık' as word;\r\n".encode(encoding))
    assert run("sql", path, "-f", "csv").out == "word\nışık\n"


def test_sql_reads_standard_input(run, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b"select 1 as one")))
    assert json.loads(run("sql", "-f", "json").out) == [{"one": 1}]


def test_text_stays_text_in_every_format(run):
    query = "select '=SUM(A1)' as a, chr(27) || '[2J' as a, 'nan'::double as b, -1.5 as c"
    assert "\x1b" not in run("sql", query).out
    assert list(csv.reader(io.StringIO(run("sql", query, "-f", "csv").out)))[1][::3] == [
        "'=SUM(A1)",
        "-1.5",
    ]
    assert json.loads(run("sql", query, "-f", "json").out) == [
        {"a": "=SUM(A1)", "a_": "\x1b[2J", "b": None, "c": -1.5}
    ]


def test_rows_beyond_the_first_batch_are_printed(run):
    assert len(run("sql", "from range(5000)").out.splitlines()) == 5001


def test_match_says_when_it_shows_or_reads_only_a_part(run):
    result = run("match", "X+Gen Y+P3sg", "--sentences", "500", "-n", "3")
    assert len(result.out.splitlines()) == 4
    assert "first 3 pairs" in result.err and "sample of 500" in result.err
    assert "Seeds of meronymy" in result.err


@pytest.mark.parametrize(
    ("sentence", "forms", "expected"),
    [
        ("Elmas ve elma gibi meyve", ("meyve", "elma"), "Elmas ve «elma» gibi «meyve»"),
        ("su ise çok duru su tadı", ("su", "tadı"), "su ise çok duru «su» «tadı»"),
        ("IŞIK, kılıç balıkları", ("ışık", "kılıç balık"), "«IŞIK», «kılıç balıkları»"),
        ("kılıç balığı", ("balığı", "kılıç balığı"), "«kılıç balığı»"),
        ("c++ \x1b dili", ("c++", "yok"), "«c++»   dili"),
    ],
)
def test_the_nearest_whole_words_are_marked(sentence, forms, expected):
    assert marked(sentence, forms) == expected


def test_a_shared_branch_is_drawn_once_nearest_the_root(capsys):
    children = {"a": "bc", "b": "c", "c": "d"}
    print_tree("a", {node: [(each, each) for each in rest] for node, rest in children.items()})
    assert capsys.readouterr().out == "a\n├─ b\n│  └─ c …\n└─ c\n   └─ d\n"
