"""Two tokens of a sentence side by side, for a join that wants only some pairs of words."""

from dataclasses import dataclass

import numpy as np
import pyarrow as pa

from trsem.patterns.layout import Columns, Tokens, in_pieces
from trsem.patterns.sieve import Sieve, begin, extend

# Whether a column's token is counted from the pair's first token or its second, and how far.
PLACES = {
    "before": ("first", -1),
    "first": ("first", 0),
    "next_1": ("first", 1),
    "next_2": ("first", 2),
    "next_3": ("first", 3),
    "second": ("second", 0),
    "after": ("second", 1),
}


@dataclass(frozen=True)
class Wanted:
    """The rows of `table` name pairs by the attribute `key`, as `first_<key>` and `second_<key>`.

    With `middle`, they also name that attribute of the tokens between, as `middle_1` and on.
    """

    table: str
    key: str
    longest_gap: int
    middle: str | None = None

    def sieve(self, rows: pa.Table, ids: np.ndarray) -> tuple[np.ndarray, Sieve]:
        """Each form's number among the wanted keys, or 0, and a sieve for pairs of such numbers."""
        firsts, seconds = (rows[f"{end}_{self.key}"].to_numpy() for end in ("first", "second"))
        known = np.union1d(firsts, seconds).astype(np.intp)
        # A narrow table is looked up twice as fast.
        size = max(ids.max(), known.max(initial=0)) + 1
        numbers = np.zeros(size, np.min_scalar_type(len(known)))
        numbers[known] = np.arange(1, len(known) + 1)
        keys = begin(numbers[firsts])
        for place in range(1, self.longest_gap + 1) if self.middle else ():
            middles = rows[f"middle_{place}"].to_numpy()
            keys = np.where(middles != 0, extend(keys, middles), keys)
        return numbers[ids], Sieve.of(extend(keys, numbers[seconds]))


@dataclass(frozen=True)
class TokenPairs:
    """A row for every wanted pair of tokens, and for a few others."""

    columns: list[str]
    attributes: dict[str, np.ndarray]
    wanted: Wanted
    numbers: np.ndarray
    sieve: Sieve

    def __call__(self, sentences: pa.RecordBatch) -> pa.RecordBatch:
        return in_pieces(sentences, self._describe)

    def _describe(self, tokens: Tokens) -> Columns:
        middle = self.wanted.middle
        middles = self.attributes[middle].take(tokens.forms) if middle else None
        firsts, seconds = self._places(tokens, middles)
        ends = {"first": firsts, "second": seconds}
        found = {"gap": (seconds - firsts - 1).astype(np.int8)}
        if "sentence_id" in self.columns:
            found["sentence_id"] = tokens.sentence_ids(firsts)
        for place, (end, offset) in PLACES.items():
            for name, by_form in self.attributes.items():
                if f"{place}_{name}" not in self.columns:
                    continue
                places = ends[end] + offset
                if name == middle and middles is not None:
                    found[f"{place}_{name}"] = middles.take(places)
                else:
                    found[f"{place}_{name}"] = by_form.take(tokens.forms.take(places))
        return found

    def _places(self, tokens: Tokens, middles: np.ndarray | None) -> tuple[np.ndarray, np.ndarray]:
        ids = self.numbers.take(tokens.forms)
        starts = np.flatnonzero(ids != 0)
        keys = begin(ids.take(starts))
        found = []
        for distance in range(1, self.wanted.longest_gap + 2):
            if middles is not None and distance > 1:
                keys = extend(keys, middles[distance - 1 :].take(starts))
            later = ids[distance:].take(starts)
            is_kept = self.sieve.passes(extend(keys, later)) & (later != 0)
            kept = starts.take(np.flatnonzero(is_kept))
            found.append((kept, kept + distance))
        firsts, seconds = map(np.concatenate, zip(*found, strict=True))
        together = np.flatnonzero(tokens.owners.take(firsts) == tokens.owners.take(seconds))
        return firsts.take(together), seconds.take(together)
