import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from trsem.assets import statement
from trsem.morphology import store
from trsem.morphology.steps import nodes

TEXT = "Gözü, adı ve tıbbı olarak Zorvan'ın statinler statin xyzq evi koyun canta xyzq."
MORE = TEXT + "\nzürafalardan lokomotiflerin"


@pytest.fixture(scope="module")
def expected(new_database):
    return new_database().build(MORE)


def test_added_text_costs_only_its_new_spellings(new_database, expected):
    database = new_database()
    database.build(TEXT, arrange=lambda forms: sorted(forms, reverse=True))
    assert database.build(MORE, arrange=sorted) == expected
    assert database.analysed == 2


def test_analyses_of_another_grammar_are_not_reused(new_database, expected):
    database = new_database()
    database.build(MORE)
    everything = database.analysed
    database.connection.execute("update work.analysis_suffixes set grammar = 'old', suffixes = ''")
    assert database.build(MORE) == expected
    assert database.analysed == everything


def test_workers_give_the_same_readings(new_database, expected, monkeypatch):
    monkeypatch.setattr(store, "SPELLINGS_PER_WORKER", 1000)
    monkeypatch.setattr(store, "BATCH", 3000)
    database = new_database()
    database.threads = 2
    assert database.build(MORE) == expected


def test_the_hash_seed_does_not_matter(expected):
    code = """
import json, sys, conftest
print(json.dumps(conftest.Database().build(json.load(sys.stdin))))
"""
    output = subprocess.check_output(
        [sys.executable, "-c", code],
        input=json.dumps(MORE).encode(),
        cwd=Path(__file__).parent,
        env=os.environ | {"PYTHONHASHSEED": "7"},
    )
    assert json.loads(output) == expected


def test_removed_forms_have_no_reading_and_unknown_ones_are_listed(new_database):
    database = new_database()
    database.build(TEXT + " wqzx")
    database.connection.execute("update work.stored_forms set frequency = 0 where form = 'wqzx'")
    nodes(None)[0].run(database)
    assert len(database.read("readings")) == len(database.read("stored_forms")) - 1
    database.connection.execute("use work")
    assert database.connection.sql(statement("views/unknown_forms")).fetchall() == [("xyzq", 2)]


def test_no_forms_give_no_readings(new_database):
    assert new_database().build("") == {}
