"""Finds in the text the terms that SQL chose. A term is its head and the modifiers before it."""

from dataclasses import dataclass

import numpy as np
import pyarrow as pa

from trsem.patterns.layout import Columns, Tokens, by_form, in_pieces
from trsem.patterns.sieve import Sieve, begin, extend

MOST_MODIFIERS = 3
_NAME, _OTHER, _ROLE_BITS = 1, 2, 2


@dataclass(frozen=True)
class _Length:
    """The terms with so many modifiers, by sorted key. `sieve` also passes longer terms' ends."""

    sieve: Sieve
    keys: np.ndarray
    term_ids: np.ndarray


@dataclass(frozen=True)
class Terms:
    """`roles` says if a form heads some name or other term, or stands next to one's head."""

    roles: np.ndarray
    head: np.ndarray
    modifier: np.ndarray
    lengths: tuple[_Length, ...]

    @classmethod
    def of(cls, parts: pa.Table, spellings: pa.Table) -> "Terms":
        heads, counts = spellings["head"].to_numpy(), spellings["modifiers"].to_numpy()
        keys, lengths = begin(heads), []
        for count in range(1, MOST_MODIFIERS + 1):
            keys = extend(keys, spellings[f"modifier_{count}"].to_numpy())
            order = np.flatnonzero(counts == count)
            order = order[np.argsort(keys[order])]
            term_ids = spellings["word_id"].to_numpy()[order]
            lengths.append(_Length(Sieve.of(keys[counts >= count]), keys[order], term_ids))
        head, modifier = by_form(parts, "head"), by_form(parts, "modifier")
        is_name_head = by_form(parts, "is_name_head", bool)
        nearest = spellings["modifier_1"].to_numpy()
        is_name = np.isin(heads, head[is_name_head])
        as_head = np.isin(head, heads) * np.where(is_name_head, _NAME, _OTHER)
        as_modifier = _NAME * np.isin(np.arange(len(head)), nearest[is_name])
        as_modifier |= _OTHER * np.isin(modifier, nearest[~is_name])
        roles = (as_head | as_modifier << _ROLE_BITS).astype(np.uint8)
        return cls(roles, head, modifier, tuple(lengths))

    def __call__(self, sentences: pa.RecordBatch) -> pa.RecordBatch:
        return in_pieces(sentences, self._uses)

    def _uses(self, tokens: Tokens) -> Columns:
        heads, term_ids, _ = self.find(tokens.forms)
        return {"sentence_id": tokens.sentence_ids(heads), "word_id": term_ids}

    def find(self, forms: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """The places of the terms' heads, the terms there, and which tokens are no modifier."""
        terms, counts = self._longest(forms)
        heads = np.flatnonzero(counts != 0)
        # Turkish puts the head last, so of two terms that overlap the later one wins.
        later_starts = np.minimum.accumulate((heads - counts[heads])[::-1])[::-1]
        heads = heads[np.append(later_starts[1:], len(forms))[: len(heads)] > heads]
        stays = np.ones(len(forms), bool)
        for count in range(1, MOST_MODIFIERS + 1):
            stays[heads[counts[heads] >= count] - count] = False
        return heads, terms[heads], stays

    def _longest(self, forms: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        terms, counts = np.zeros(len(forms), np.int32), np.zeros(len(forms), np.int8)
        roles = self.roles.take(forms)
        heads = np.flatnonzero((roles[1:] & (roles[:-1] >> _ROLE_BITS)) != 0) + 1
        keys, is_name = begin(self.head.take(forms.take(heads))), (roles.take(heads) & _NAME) != 0
        for count, length in enumerate(self.lengths, 1):
            before = forms.take(heads - count)
            keys = extend(keys, np.where(is_name, before, self.modifier.take(before)))
            kept = np.flatnonzero(length.sieve.passes(keys))
            heads, keys, is_name = heads.take(kept), keys.take(kept), is_name.take(kept)
            if len(length.keys):
                rows = length.keys.searchsorted(keys)
                found = np.flatnonzero(length.keys.take(rows, mode="clip") == keys)
                terms[heads[found]] = length.term_ids[rows[found]]
                counts[heads[found]] = count
        return terms, counts
