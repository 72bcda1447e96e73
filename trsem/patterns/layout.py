"""Lays sentences end to end and shifts the columns, so that a row sees the tokens after it.

Column `kind_2` of a row is the kind of the token two places on. Shifted columns are slices of
one array, which is what makes a window over the corpus cheap. Form 0 marks a sentence's edge.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

REACH = 8
# Arrays for this many sentences stay in the processor's cache, and their memory is used again.
_PIECE_SENTENCES = 8192

Columns = Mapping[str, np.ndarray]


def by_form(table: pa.Table, column: str, dtype: type = np.int32) -> np.ndarray:
    """A column as an array to index with form ids."""
    form_ids = table["form_id"].to_numpy()
    values: np.ndarray = np.zeros(form_ids.max(initial=0) + 1, dtype)
    values[form_ids] = table[column].to_numpy()
    return values


class Tokens:
    """Some sentences as one array of forms: an edge before each, and more than REACH at the end."""

    def __init__(self, sentences: pa.RecordBatch) -> None:
        self._sentences = sentences
        lists = sentences["form_ids"]
        self._spans = np.append(pc.list_value_length(lists).to_numpy() + 1, REACH + 1)
        self.edges = np.cumsum(self._spans) - self._spans
        # numpy would widen narrower indices again for every lookup.
        self.forms = np.zeros(self._spans.sum(), np.intp)
        is_token = np.ones(self.edges[-1] + 1, bool)
        is_token[self.edges] = False
        self.forms[: len(is_token)][is_token] = lists.flatten().to_numpy()

    @cached_property
    def owners(self) -> np.ndarray:
        """For each token, which of the sentences it is in. An edge goes with the one after it."""
        return np.arange(len(self._spans), dtype=np.int32).repeat(self._spans)

    def sentence_ids(self, places: np.ndarray | slice) -> np.ndarray:
        ids = self._sentences["sentence_id"].to_numpy()
        return ids.take(self.owners[places], mode="clip")


def in_pieces(sentences: pa.RecordBatch, find: Callable[[Tokens], Columns]) -> pa.RecordBatch:
    starts = range(0, max(len(sentences), 1), _PIECE_SENTENCES)
    pieces = (find(Tokens(sentences.slice(start, _PIECE_SENTENCES))) for start in starts)
    return pa.concat_batches([pa.record_batch(dict(piece)) for piece in pieces])


@dataclass(frozen=True)
class Layout:
    """A row for each token and sentence edge. `attributes` are arrays to index with form ids.

    The row's own token, whose sentence it names, is in the columns numbered `before`.
    """

    columns: list[str]
    attributes: dict[str, np.ndarray]
    before: int = 0

    def __call__(self, sentences: pa.RecordBatch) -> pa.RecordBatch:
        unshifted = in_pieces(sentences, self._look_up)
        count = len(unshifted) - REACH
        if self.before:
            edges = unshifted.slice(len(unshifted) - self.before)
            unshifted = pa.concat_batches([edges, unshifted])
        shifted = {}
        for column in self.columns:
            name = f"{column}_{self.before}" if column == "sentence_id" else column
            attribute, offset = name.rsplit("_", 1)
            shifted[column] = unshifted[attribute].slice(int(offset), count)
        return pa.record_batch(shifted)

    def _look_up(self, tokens: Tokens) -> Columns:
        values = {name: table.take(tokens.forms) for name, table in self.attributes.items()}
        if any(column.startswith("form_") for column in self.columns):
            values["form"] = tokens.forms.astype(np.int32)
        if "sentence_id" in self.columns:
            values["sentence_id"] = tokens.sentence_ids(slice(None))
        return values
