"""The `features` and `other_features` of readings."""

import numpy as np
import pyarrow as pa

from trsem.morphology.analyser import Analyses
from trsem.morphology.arrays import numbered
from trsem.morphology.chain_table import ChainTable
from trsem.morphology.lexemes import Lexemes

Features = tuple[str, ...]

_MADE_WITH = [(), ("With",), ("Without",)]


def number_features(
    rows: Analyses, chain: np.ndarray, chains: ChainTable, lexemes: Lexemes
) -> tuple[np.ndarray, list[Features]]:
    """Each analysis's features, as a number and the list that it indexes."""
    entry_kind = np.where(lexemes.is_compound, len(_MADE_WITH), lexemes.made_with)
    entry_kind = np.where(chains.is_formed[chain], 0, entry_kind[rows.entry])
    number, used = numbered(chain * 4 + entry_kind)
    shown: list[Features] = []
    for key in used.to_pylist():
        features = chains.chains[key // 4].features
        if key % 4 == len(_MADE_WITH):
            # The -ı of buzdolabı is part of the word, not an owner.
            shown.append(tuple(feature for feature in features if feature != "P3sg"))
        else:
            shown.append(_MADE_WITH[key % 4] + features)
    is_noun = chains.names_an_activity(chain, rows.entry, lexemes)
    return np.where(is_noun, len(shown), number), [*shown, ()]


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
