"""Where sentences end in a stream of tokens."""

from dataclasses import dataclass

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from trsem.corpus.chunks import TokenStream

MAX_SENTENCE_TOKENS = 300

_MAX_CLOSERS = 4
_UNITS = ["m", "cm", "mm", "km", "g", "gr", "mg", "kg", "lt", "ml", "dk", "TL", "YTL", "AŞ"]
_QUOTING_VERBS = ["diye", "dedi", "dedim", "diyor", "diyerek", "diyen", "demiş"]
_LISTED = [*".!?\"'()[],;:", *_UNITS, *_QUOTING_VERBS]


@dataclass(frozen=True)
class _Kinds:
    """For each form, what it means to the end of a sentence."""

    dot: np.ndarray
    ellipsis: np.ndarray
    stop: np.ndarray
    closer: np.ndarray
    bracket: np.ndarray
    continuation: np.ndarray
    lower: np.ndarray
    title: np.ndarray
    quantity: np.ndarray


def sentence_ends(stream: TokenStream) -> np.ndarray:
    """How many tokens there are up to the end of each sentence. No sentence is empty."""
    ends = np.sort(np.concatenate([[0], stream.line_ends, _marked_ends(stream)]))
    return _cut_long(ends[np.diff(ends, prepend=-1) > 0])


def _marked_ends(stream: TokenStream) -> np.ndarray:
    kinds, codes = _kinds(stream.forms), stream.codes

    def form(positions: np.ndarray) -> np.ndarray:
        return codes.take(positions, mode="clip") >> 1

    stops = np.flatnonzero(np.repeat(kinds.stop, 2).take(codes))
    last = stops.copy()
    for _ in range(_MAX_CLOSERS):
        last += (codes[last] & 1 == 0) & kinds.closer[form(last + 1)]
    before, stop, after = form(stops - 1), form(stops), form(last + 1)
    # What stands on the line above says nothing of a mark that opens this one.
    is_line_start = np.zeros(len(codes) + 1, bool)
    is_line_start[0] = is_line_start[stream.line_ends] = True

    # Informal text has no capitals, so a small letter holds a sentence open only where careful
    # text has one too: `"Gel!" diye`, `elma... gibi`, `1000. yıl`, `5 km. sonra`.
    may_go_on = (last > stops) | kinds.ellipsis[stop] | (kinds.dot[stop] & kinds.quantity[before])
    goes_on = kinds.continuation[after] | (may_go_on & kinds.lower[after])
    is_spaced = codes[last] & 1 == 1
    lacks_its_space = kinds.lower[before] & kinds.title[after]  # geldi.Sonra
    is_aside = kinds.bracket[before]  # (!)
    return last[(is_spaced | lacks_its_space) & ~(goes_on | is_aside | is_line_start[stops])] + 1


def _kinds(forms: pa.StringArray) -> _Kinds:
    listed = pc.index_in(forms, pa.array(_LISTED)).fill_null(len(_LISTED)).to_numpy()

    def among(*texts: str) -> np.ndarray:
        is_wanted = np.zeros(len(_LISTED) + 1, bool)
        is_wanted[[_LISTED.index(text) for text in texts]] = True
        return is_wanted.take(listed)

    ellipsis = np.asarray(pc.starts_with(forms, ".."))
    stop = among(*".!?") | ellipsis
    first_letters = pc.utf8_slice_codeunits(forms, 0, 1)
    return _Kinds(
        dot=among("."),
        ellipsis=ellipsis,
        stop=stop,
        closer=among(*"\"')]"),
        bracket=among(*"(["),
        continuation=stop | among(*",;:)]", *_QUOTING_VERBS),
        lower=np.asarray(pc.utf8_is_lower(first_letters)),
        title=np.asarray(pc.utf8_is_upper(first_letters)),
        quantity=np.asarray(pc.ascii_is_decimal(forms)) | among(*_UNITS),
    )


def _cut_long(bounds: np.ndarray) -> np.ndarray:
    cuts = [
        np.arange(bounds[long] + MAX_SENTENCE_TOKENS, bounds[long + 1], MAX_SENTENCE_TOKENS)
        for long in np.flatnonzero(np.diff(bounds) > MAX_SENTENCE_TOKENS)
    ]
    return np.sort(np.concatenate([bounds[1:], *cuts])).astype(np.int32)
