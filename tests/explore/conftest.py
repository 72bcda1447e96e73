import pytest

from trsem import Lexicon


@pytest.fixture(scope="session")
def lexicon(sample_db):
    with Lexicon(sample_db) as opened:
        yield opened


@pytest.fixture
def run(sample_db, command, monkeypatch):
    """`command`, on the sample."""
    monkeypatch.setenv("TRSEM_DB", str(sample_db))
    return command
