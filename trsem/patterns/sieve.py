"""A quick test that drops most of the keys that a join would not find, and none that it would."""

from dataclasses import dataclass

import numpy as np

_MIXER = np.uint64(0x9E3779B97F4A7C15)
_SLOTS_FOR_A_KEY = 16


def extend(keys: np.ndarray, ids: np.ndarray) -> np.ndarray:
    """The keys of sequences that are one id longer. The empty sequence's key is 0."""
    extended = np.bitwise_xor(keys, ids, dtype=np.uint64, casting="unsafe")
    extended *= _MIXER
    return extended


def begin(ids: np.ndarray) -> np.ndarray:
    return np.multiply(ids, _MIXER, dtype=np.uint64, casting="unsafe")


@dataclass(frozen=True)
class Sieve:
    is_wanted: np.ndarray
    shift: np.uint64

    @classmethod
    def of(cls, keys: np.ndarray) -> "Sieve":
        bits = max(len(keys) * _SLOTS_FOR_A_KEY, 2**18).bit_length()
        sieve = cls(np.zeros(2**bits, bool), np.uint64(64 - bits))
        sieve.is_wanted[keys >> sieve.shift] = True
        return sieve

    def passes(self, keys: np.ndarray) -> np.ndarray:
        return self.is_wanted.take((keys >> self.shift).view(np.int64))
