import pyarrow as pa
import pytest

from tests.resources.stage import Stage


class Lexicon(Stage):
    """A stage whose corpus has the given words, every pair of them a candidate."""

    def know(self, *words, forms=None, adjectives=()):
        forms = {word: word for word in words} | (forms or {})
        pos = ["Adj" if word in adjectives else "Noun" for word in words]
        pairs = "select one.word_id, two.word_id as related_id from words as one, words as two"
        self.give(
            words=pa.table({"word_id": range(len(words)), "word": words, "pos": pos}),
            readings=pa.table({"word": list(forms), "lemma": list(forms.values())}),
            synonym_candidates=f"{pairs} where one.word_id != two.word_id",
            wordnet_candidates=f"{pairs} where one.word_id < two.word_id",
        )

    def pairs(self, table):
        words = {row["word_id"]: row["word"] for row in self.rows("from words")}
        rows = self.rows(f"from {table}")
        return {(words[row.pop("word_id")], words[row.pop("related_id")]): row for row in rows}


@pytest.fixture
def lexicon(tmp_path):
    stage = Lexicon(tmp_path)
    yield stage
    stage.connection.close()


@pytest.fixture
def write(tmp_path):
    def write_lines(name, *lines, encoding="utf-8"):
        path = tmp_path / name
        path.write_text("\n".join(lines) + "\n", encoding)
        return path

    return write_lines
