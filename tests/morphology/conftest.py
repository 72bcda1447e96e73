from collections import Counter
from contextlib import nullcontext

import duckdb
import pyarrow as pa
import pytest

from trsem.corpus.normalise import normalise
from trsem.corpus.tokens import tokenise
from trsem.morphology.analyser import Analyser
from trsem.morphology.steps import nodes


class Database:
    """What the step needs of the engine, over a real database."""

    threads = 1
    cluster_map = None

    def __init__(self):
        self.connection = duckdb.connect()
        self.connection.execute("create schema work")
        self.analysed = None

    def read(self, table):
        return self.connection.table(f"work.{table}").to_arrow_table()

    def write(self, table, rows):
        self.connection.execute(f"create or replace table work.{table} as from rows")

    def progress(self, title, total):
        self.analysed = total
        return nullcontext(lambda amount: None)

    def build(self, text, word_list=None, arrange=list):
        """The readings of a text with one sentence a line, by form."""
        sentences = [tokenise(normalise(line)) for line in text.splitlines() if line.strip()]
        frequency = Counter(form for sentence in sentences for form in sentence)
        initial = Counter(sentence[0] for sentence in sentences)
        forms = arrange(frequency)
        stored = {
            "form_id": pa.array(range(1, len(forms) + 1), pa.int32()),
            "form": pa.array(forms, pa.string()),
            "frequency": pa.array([frequency[form] for form in forms], pa.int64()),
            "initial_frequency": pa.array([initial[form] for form in forms], pa.int64()),
        }
        self.write("stored_forms", pa.table(stored))
        [step] = nodes(word_list)
        step.run(self)
        return {forms[row.pop("form_id") - 1]: row for row in self.read("readings").to_pylist()}


@pytest.fixture(scope="session")
def new_database():
    return Database


@pytest.fixture(scope="session")
def analyser():
    return Analyser()


@pytest.fixture(scope="session")
def analyses(analyser):
    def of(spelling):
        found = analyser.analyse([spelling])
        entries = analyser.dictionary.entries
        pairs = zip(found.entry, found.suffixes, strict=True)
        return {entries[entry].lemma + analyser.suffixes[suffixes] for entry, suffixes in pairs}

    return of
