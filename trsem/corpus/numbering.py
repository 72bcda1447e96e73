"""Ids for hashes, in order of first occurrence."""

import numpy as np


class Numbering:
    """Twelve bytes for each hash, where a dictionary would take a hundred.

    The hashes lie in a few sorted runs, each at least twice as long as the next, so that adding a
    batch does not rewrite them all.
    """

    def __init__(self, hashes: np.ndarray, ids: np.ndarray) -> None:
        order = np.argsort(hashes)
        self._runs = [(hashes[order], ids[order].astype(np.int32))] if len(ids) else []
        self.last_id = int(ids.max(initial=0))

    def number(self, hashes: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The id of each hash, and the positions at which a new one first occurs."""
        order = np.argsort(hashes)
        ordered = hashes[order]
        is_first = np.ones(len(hashes), bool)
        is_first[1:] = ordered[1:] != ordered[:-1]
        distinct = ordered[is_first]
        ids = self._find(distinct)

        new = np.flatnonzero(ids == 0)
        positions = np.minimum.reduceat(order, np.flatnonzero(is_first))[new]
        arrival = np.argsort(positions)
        ids[new[arrival]] = np.arange(self.last_id + 1, self.last_id + 1 + len(new))
        self.last_id += len(new)
        if len(new):
            self._add(distinct[new], ids[new])

        numbered = np.empty(len(hashes), np.int32)
        numbered[order] = ids[np.cumsum(is_first) - 1]
        return numbered, positions[arrival]

    def _find(self, wanted: np.ndarray) -> np.ndarray:
        found = np.zeros(len(wanted), np.int32)
        for hashes, ids in self._runs:
            places = np.minimum(hashes.searchsorted(wanted), len(hashes) - 1)
            hits = np.flatnonzero(hashes[places] == wanted)
            found[hits] = ids[places[hits]]
        return found

    def _add(self, hashes: np.ndarray, ids: np.ndarray) -> None:
        while self._runs and len(self._runs[-1][0]) < 2 * len(hashes):
            older_hashes, older_ids = self._runs.pop()
            hashes = np.concatenate([older_hashes, hashes])
            order = np.argsort(hashes, kind="stable")  # merges two sorted runs in linear time
            hashes, ids = hashes[order], np.concatenate([older_ids, ids])[order]
        self._runs.append((hashes, ids))
