import duckdb
import pytest

from tests.exports import small_lexicon
from trsem.exports import Selection, export


@pytest.fixture(scope="session")
def small_database(tmp_path_factory):
    path = tmp_path_factory.mktemp("exports") / "small.duckdb"
    small_lexicon.create(path).close()
    return path


@pytest.fixture
def connection(small_database):
    with duckdb.connect(small_database, read_only=True) as connection:
        yield connection


@pytest.fixture
def exported(connection, tmp_path):
    """Export the small lexicon, and give the file's path."""

    def run(format, **filters):
        path = tmp_path / f"lexicon.{format}"
        export(connection, format, path, Selection(**filters), force=True)
        return path

    return run
