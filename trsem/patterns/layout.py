"""Lays sentences end to end and shifts the columns, so that a row sees the tokens after it.

Column `class_2` of a row is the class of the token two places on. Shifted columns are slices of
one array, which is what makes a window over the corpus cheap. Form 0 marks a sentence's edge.
"""

from dataclasses import dataclass

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

REACH = 8
# Where a token stands: in which sentence, after how many tokens and before how many.
PLACES = ("sentence_id", "position", "remaining")
MOST_MODIFIERS = 3
_MIXER = np.uint64(0x9E3779B97F4A7C15)


def by_form(table: pa.Table, column: str) -> np.ndarray:
    """A column as an array to index with form ids."""
    form_ids = table["form_id"].to_numpy()
    values = np.zeros(form_ids.max(initial=0) + 1, np.int32)
    values[form_ids] = table[column].to_numpy()
    return values


def _extend(keys: np.ndarray, modifiers: np.ndarray) -> np.ndarray:
    return (keys.astype(np.uint64) * _MIXER) ^ modifiers.astype(np.uint64)


@dataclass(frozen=True)
class Terms:
    """Finds the terms that SQL chose. A term is its head and the modifiers before it."""

    head: np.ndarray
    is_name_head: np.ndarray
    modifier: np.ndarray
    keys: list[pa.Array]
    term_ids: list[np.ndarray]

    @classmethod
    def of(cls, parts: pa.Table, spellings: pa.Table) -> "Terms":
        keys, term_ids = [], []
        key, lengths = spellings["head"].to_numpy(), spellings["modifiers"].to_numpy()
        head = by_form(parts, "head")
        head[~np.isin(head, key)] = 0
        for length in range(1, MOST_MODIFIERS + 1):
            key = _extend(key, spellings[f"modifier_{length}"].to_numpy())
            keys.append(pa.array(key[lengths == length]))
            term_ids.append(spellings["word_id"].to_numpy()[lengths == length])
        return cls(
            head, by_form(parts, "is_name_head") > 0, by_form(parts, "modifier"), keys, term_ids
        )

    def find(self, forms: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """For each token, the term that it heads or 0, and whether it stays a token."""
        terms, lengths = np.zeros(len(forms), np.int32), np.zeros(len(forms), np.int8)
        key = self.head.take(forms)
        heads = np.flatnonzero(key)
        key, is_name = key[heads], self.is_name_head.take(forms[heads])
        for length, (keys, term_ids) in enumerate(zip(self.keys, self.term_ids, strict=True), 1):
            before = forms[heads - length]
            modifiers = np.where(is_name, before, self.modifier.take(before))
            goes_on = np.flatnonzero(modifiers)
            heads, is_name = heads[goes_on], is_name[goes_on]
            key = _extend(key[goes_on], modifiers[goes_on])
            found = pc.index_in(key, keys).fill_null(-1).to_numpy()
            terms[heads[found >= 0]] = term_ids[found[found >= 0]]
            lengths[heads[found >= 0]] = length
        # Turkish puts the head last, so of two terms that overlap the later one wins.
        heads = np.flatnonzero(terms)
        later_starts = np.minimum.accumulate((heads - lengths[heads])[::-1])[::-1]
        is_overlapped = np.append(later_starts[1:], len(forms))[: len(heads)] <= heads
        terms[heads[is_overlapped]] = 0
        heads = heads[~is_overlapped]
        stays = np.ones(len(forms), bool)
        for length in range(1, MOST_MODIFIERS + 1):
            stays[heads[lengths[heads] >= length] - length] = False
        return terms[stays], stays


@dataclass(frozen=True)
class Layout:
    """With `terms`, a term is one token: its `word` is its own and its `class` is `term_class`."""

    columns: list[str]
    attributes: dict[str, np.ndarray]
    terms: Terms | None = None

    def __call__(self, sentences: pa.RecordBatch) -> pa.RecordBatch:
        lists = sentences["form_ids"]
        lengths = pc.list_value_length(lists).to_numpy()
        forms = np.insert(lists.flatten().to_numpy(), np.cumsum(lengths) - lengths, 0)
        forms = np.concatenate([forms, np.zeros(REACH, np.int32)])
        if self.terms:
            terms, stays = self.terms.find(forms)
            forms = forms[stays]
        values = {name: table.take(forms) for name, table in self.attributes.items()}
        if self.terms:
            heads = np.flatnonzero(terms)
            values["word"][heads] = terms[heads]
            values["class"][heads] = values.pop("term_class")[heads]
        count = len(forms) - REACH
        arrays = {name: pa.array(array) for name, array in {**values, "form": forms}.items()}
        if not set(PLACES).isdisjoint(self.columns):
            starts = np.flatnonzero(forms[:count] == 0).astype(np.int32)
            lengths = np.diff(starts, append=count)
            arrays["sentence_id"] = pa.array(sentences["sentence_id"].to_numpy().repeat(lengths))
            positions = np.arange(count, dtype=np.int32) - starts.repeat(lengths)
            arrays["position"] = pa.array(positions)
            arrays["remaining"] = pa.array(
                (lengths - 1).astype(np.int32).repeat(lengths) - positions
            )
        return pa.record_batch({name: _shifted(arrays, name, count) for name in self.columns})


def _shifted(arrays: dict[str, pa.Array], column: str, count: int) -> pa.Array:
    if column in arrays:
        return arrays[column]
    attribute, _, offset = column.rpartition("_")
    return arrays[attribute].slice(int(offset), count)
