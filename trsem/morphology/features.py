"""The `features` and `other_features` of readings."""

import numpy as np
import pyarrow as pa

from trsem.morphology.analyser import Analyses
from trsem.morphology.arrays import numbered
from trsem.morphology.chain_table import ChainTable
from trsem.morphology.lexemes import Lexemes

Features = tuple[str, ...]

_MADE_WITH = [(), ("With",), ("Without",)]
_COMPOUND, _ACTIVITY, _KINDS = 3, 4, 5


def number_features(
    rows: Analyses, chain: np.ndarray, chains: ChainTable, lexemes: Lexemes
) -> tuple[np.ndarray, list[Features]]:
    """Each analysis's features, as a number and the list that it indexes."""
    kind = np.where(lexemes.is_compound, _COMPOUND, lexemes.made_with)[rows.entry]
    kind[chains.is_formed[chain]] = 0
    kind[chains.names_an_activity(chain, rows.entry, lexemes)] = _ACTIVITY
    number, used = numbered(chain * _KINDS + kind)
    keys = (divmod(key, _KINDS) for key in used.to_pylist())
    return number, [_shown(chains.chains[chain].features, kind) for chain, kind in keys]


def _shown(features: Features, kind: int) -> Features:
    if kind == _COMPOUND:  # the -ı of buzdolabı is part of the word, not an owner
        return tuple(feature for feature in features if feature != "P3sg")
    if kind == _ACTIVITY:
        return features[features.index("Inf2") + 1 :]
    return _MADE_WITH[kind] + features


def joined(number: np.ndarray, shown: list[Features]) -> pa.Array:
    return pa.array(["+".join(features) for features in shown], pa.string()).take(number)


def others(
    chosen: np.ndarray, rival_of: np.ndarray, rival: np.ndarray, shown: list[Features]
) -> pa.Array:
    """For each chosen analysis, the features that only its rivals have, in alphabetical order."""
    names = sorted({feature for features in shown for feature in features})
    places = {name: place for place, name in enumerate(names)}
    has = np.zeros((len(shown), 128), bool)  # zeyrek has fewer morphemes than this
    owners = [number for number, features in enumerate(shown) for _ in features]
    has[owners, [places[feature] for features in shown for feature in features]] = True
    masks = np.packbits(has, axis=1).view(np.uint64)

    extra = np.zeros((len(chosen), 2), np.uint64)
    for half in range(2):
        np.bitwise_or.at(extra[:, half], rival_of, masks[rival, half])
    extra &= ~masks[chosen]
    as_bytes = pa.Array.from_buffers(pa.binary(16), len(extra), [None, pa.py_buffer(extra)])
    number, distinct = numbered(as_bytes)
    found = [np.unpackbits(np.frombuffer(mask, np.uint8)) for mask in distinct.to_pylist()]
    return joined(number, [tuple(names[n] for n in np.flatnonzero(bits)) for bits in found])
