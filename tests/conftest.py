"""Fixtures for every area: one model on a few rows, and the database built from the sample."""

from collections import namedtuple
from functools import cache

import duckdb
import pyarrow as pa
import pytest

import trsem
from trsem import assets, pipeline
from trsem.cli import main
from trsem.engine.lineage import replace_tables
from trsem.engine.models import Kind, load_models
from trsem.options import STAGES


@cache
def _models(reliability):
    models = load_models(assets.SQL, STAGES, pipeline.variables(reliability))
    return {model.name: model for model in models}


@pytest.fixture
def run_model():
    """`run_model(name, **inputs)` gives a model's rows as named tuples.

    An input is a list of dicts, an Arrow table or the text of a SELECT. One that is not given is
    computed by its own model, so a test may start anywhere upstream. `reliability` is the
    Jinja variable.
    """

    def run(name, reliability="pmi", **inputs):
        with duckdb.connect() as connection:
            for table, rows in inputs.items():
                _load(connection, table, rows)
            _create(connection, _models(reliability), name, set(inputs))
            result = connection.table(name)
            row = namedtuple("Row", result.columns, rename=True)
            return [row(*values) for values in result.fetchall()]

    return run


def _load(connection, table, rows):
    if isinstance(rows, str):
        connection.sql(rows).create(table)
    elif isinstance(rows, pa.Table):
        connection.from_arrow(rows).create(table)
    else:
        assert rows, f"{table} has no row to show its columns: give an Arrow table or a SELECT"
        dicts = [row._asdict() if hasattr(row, "_asdict") else row for row in rows]
        connection.from_arrow(pa.Table.from_pylist(dicts)).create(table)


def _create(connection, models, name, made):
    if name in made:
        return
    assert name in models, f"{name} is no model, so the test must give its rows"
    made.add(name)
    model = models[name]
    called = [models[call] for call in model.lineage.functions if call in models]
    needed = [reference.table for reference in model.lineage.references]
    for parent in needed + [macro.name for macro in called if macro.kind is Kind.MACRO]:
        _create(connection, models, parent, made)
    sql = replace_tables(model.sql, model.lineage, lambda found: f'main."{found.table}"')
    target = f"macro {name}{model.signature}" if model.signature else f'table "{name}" as'
    connection.execute(f"create {target}\n{sql}")


@pytest.fixture(scope="session")
def sample_db(tmp_path_factory):
    """The path of a whole build of the sample. Copy it before changing it."""
    path = tmp_path_factory.mktemp("sample") / "sample.duckdb"
    trsem.build(db=path, sample=True, threads=1, quiet=True)
    return path


@pytest.fixture
def command(monkeypatch, capsys):
    """`command("lookup", "elma")` gives its `out`, `err` and `error`, which is None on success."""

    def run(*arguments):
        monkeypatch.setattr("sys.argv", ["trsem", *map(str, arguments)])
        error = None
        try:
            main()
        except SystemExit as ending:
            error = ending.code or None
        return namedtuple("Result", "out err error")(*capsys.readouterr(), error)

    return run
