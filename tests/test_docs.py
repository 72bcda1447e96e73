"""The docs' examples run, and nothing public lacks docs."""

import re
import shlex
import shutil
from itertools import pairwise, takewhile
from pathlib import Path

import pytest
import typer.main

from trsem import Lexicon
from trsem.cli import app

ROOT = Path(__file__).parent.parent
FILE_NAME = re.compile(r"[\w.~/:*-]*(/|\.[a-zA-Z]{2,})[\w.~/*-]*")
OUTPUT_OPTIONS = ("--output", "-o")


def page(name):
    return (ROOT / name).read_text("utf-8")


def blocks(name, language=r"\w*"):
    fenced = re.findall(r"^```(\w*)\n(.*?)^```", page(name), re.MULTILINE | re.DOTALL)
    return [text for tag, text in fenced if re.fullmatch(language, tag)]


def commands(name):
    """The arguments of each `trsem` line in a page's code blocks, up to a pipe or redirection."""
    for block in blocks(name):
        lines = re.findall(
            r"""^(?:\$ )?(?:\.venv/bin/)?trsem ((?:\\\n|"[^"]*"|'[^']*'|[^\n])*)""", block, re.M
        )
        for line in lines:
            words = shlex.split(line.replace("\\\n", " "), comments=True)
            yield list(takewhile(lambda word: word not in ("|", ">", "&&"), words))


def is_self_contained(arguments):
    """It reads no file of the reader's own, no URL and no keyboard."""
    if arguments[0] == "build":
        return arguments[1:] in ([], ["--sample"])
    if arguments == ["review"] or "<" in arguments:
        return False
    return not any(
        FILE_NAME.fullmatch(word) and before not in OUTPUT_OPTIONS
        for before, word in pairwise(arguments)
    )


@pytest.fixture(scope="module")
def lexicon(sample_db):
    with Lexicon(sample_db) as opened:
        yield opened


@pytest.fixture
def folder(sample_db, tmp_path, monkeypatch):
    """Where a reader stands after `trsem build --sample`."""
    shutil.copy(sample_db, tmp_path / "trsem.duckdb")
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("TRSEM_DB", raising=False)
    return tmp_path


@pytest.mark.parametrize("name", ["README.md", "docs/commands.md"])
def test_the_commands_shown_run(name, folder, command):
    runnable = list(filter(is_self_contained, commands(name)))
    assert runnable, f"{name} shows no command"
    for arguments in runnable:
        result = command(*arguments)
        assert result.error is None and (result.out or result.err), shlex.join(arguments)


def test_the_demo_shows_pairs_and_sentences(folder, command):
    lines = re.findall(r"\$\(BIN\)/trsem (?!build)(.*) --db \$\(DEMO\)", page("Makefile"))
    outputs = [command(*shlex.split(line)).out for line in lines]
    assert all(outputs) and "«" in "".join(outputs)


def test_the_python_example_runs(folder, capsys):
    [example] = blocks("docs/python.md", "python")
    exec(example, {})
    assert "hyponym elma" in capsys.readouterr().out and (folder / "lexicon.jsonl").exists()


@pytest.mark.parametrize(
    "query", blocks("docs/cookbook.md", "sql"), ids=re.findall("## (.*)", page("docs/cookbook.md"))
)
def test_a_cookbook_query_finds_rows(lexicon, query):
    # The sample has one label, and so nothing to set it against.
    assert bool(lexicon.sql(query).fetchall()) != ("from keywords" in query)


def test_every_command_is_documented():
    listed = re.findall(r"^\| `trsem (\w+)`", page("docs/commands.md"), re.MULTILINE)
    assert sorted(listed) == sorted(typer.main.get_command(app).commands)


def test_every_view_and_macro_is_documented_with_its_columns(lexicon):
    listed = dict(re.findall(r"^\| `(\w+)(.*)", page("docs/sql.md"), re.MULTILINE))
    public = lexicon.schema().fetchall()
    assert sorted(listed) == sorted(name for name, *_ in public)
    for name, _, columns, description in public:
        assert description, name
        assert columns in listed[name] or "one for each feature" in listed[name], name


def test_every_method_is_documented():
    methods = [name for name in vars(Lexicon) if not name.startswith("_")]
    assert [name for name in methods if f"`{name}(" not in page("docs/python.md")] == []


@pytest.mark.parametrize(
    "name", ["README.md", *sorted(f"docs/{p.name}" for p in ROOT.glob("docs/*.md"))]
)
def test_links_lead_to_files(name):
    targets = re.findall(r"\]\((?!\w+:)([^)#]+)", page(name))
    assert [each for each in targets if not ((ROOT / name).parent / each).exists()] == []
