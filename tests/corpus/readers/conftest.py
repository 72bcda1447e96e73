import pytest

from trsem.corpus.readers import read_documents
from trsem.errors import TrsemError


@pytest.fixture
def read(tmp_path):
    def documents(name, content, column=None):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return list(read_documents(path, column))

    return documents


@pytest.fixture
def lines(read):
    return lambda *file: [line for document in read(*file) for line in document.text.split("\n")]


@pytest.fixture
def refusal(read):
    def message(name, *rest):
        with pytest.raises(TrsemError) as caught:
            read(name, *rest)
        assert name in str(caught.value)
        assert "\n" not in str(caught.value)
        return str(caught.value)

    return message
