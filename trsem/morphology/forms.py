"""The corpus's forms, with what their letters and capitals say."""

import duckdb
import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from trsem.morphology import repairs
from trsem.morphology.arrays import numbered
from trsem.morphology.queries import query

_COLUMNS = ["form_id", "form", "frequency", "initial_frequency"]


class Forms:
    """The rows of `describe_forms`, with zeyrek's list of frequent words mixed in.

    That list makes up for what a small corpus does not show. Its rows have no form_id.
    """

    def __init__(self, connection: duckdb.DuckDBPyConnection, stored_forms: pa.Table) -> None:
        given = [stored_forms.select(_COLUMNS), _frequent_words()]
        given_forms = pa.concat_tables(given, promote_options="permissive")
        self.table = query(connection, "describe_forms", given_forms=given_forms)
        self.spelling, self.spellings = numbered(self.text("spelling"))
        self.is_from_corpus = np.asarray(self.text("form_id").is_valid())
        self.has_capital = self.values("has_capital")
        self.has_apostrophe = self.values("has_apostrophe")
        self.lower_count = self.values("lower_count")
        self.title_count = self.values("title_count")
        self.upper_count = self.values("upper_count")
        self.is_mostly_capitalised = self.title_count + self.upper_count > self.lower_count

    def __len__(self) -> int:
        return len(self.table)

    def text(self, column: str) -> pa.Array:
        return self.table[column].chunk(0)

    def values(self, column: str) -> np.ndarray:
        return np.asarray(self.text(column))

    def is_among(self, column: str, texts: pa.Array | list[str]) -> np.ndarray:
        return np.asarray(pc.is_in(self.text(column), pa.array(texts, pa.string())))

    def of_heads(self, counts: np.ndarray, heads: pa.Array) -> np.ndarray:
        """Counts that forms have by their head, for other words: 0 if they head no form."""
        place = pc.index_in(self.text("head"), heads).fill_null(len(heads)).to_numpy()
        by_first_place = np.zeros((len(heads) + 1, *counts.shape[1:]), counts.dtype)
        by_first_place[place] = counts
        return by_first_place[pc.index_in(heads, heads).to_numpy()]

    def spellings_where(self, wanted: np.ndarray) -> np.ndarray:
        """For each distinct spelling, whether a wanted form has it."""
        return np.bincount(self.spelling[wanted], minlength=len(self.spellings)) > 0


def _frequent_words() -> pa.Table:
    path = repairs.lexicon.RootLexicon.RESOURCES_DIR / "tr" / "first-10K"
    words = [word for word in path.read_text("utf-8").split() if word.isalpha() and word.islower()]
    # Zipf's law gives counts as in a text of about a hundred thousand words.
    counts = np.ceil(len(words) / np.arange(1, len(words) + 1)).astype(np.int64)
    return pa.table({"form": words, "frequency": counts, "initial_frequency": 0 * counts})
