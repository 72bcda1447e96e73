"""Texts in, tokenised sentences out. Calls share no state, so batches may run anywhere."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from xxhash import xxh3_64_intdigest

from trsem.corpus.boundaries import sentence_ends
from trsem.corpus.chunks import TokenStream, token_stream
from trsem.corpus.lists import join_lists
from trsem.corpus.normalise import unify_line_breaks


@dataclass(frozen=True)
class SentenceBatch:
    """The sentences of some texts, in order and with their repeats.

    `sentences` has the columns text_index, sentence, sentence_hash, form_indexes and
    initial_index (of its first word). The indexes of forms point into `forms`, which has the
    columns form and form_hash, in order of first occurrence.
    """

    sentences: pa.RecordBatch
    forms: pa.RecordBatch


def split_sentences(texts: Sequence[str]) -> SentenceBatch:
    """Normalise, tokenise and split raw texts, which together must be under 1 GB."""
    stream = token_stream([join_lists(unify_line_breaks(text)) for text in texts])
    ends = sentence_ends(stream)
    offsets = np.concatenate([np.zeros(1, np.int32), ends])
    form_indexes = stream.codes >> 1
    written = _written(stream, offsets)
    sentences = {
        "text_index": stream.text_ends.searchsorted(ends).astype(np.int32),
        "sentence": written,
        "sentence_hash": _hashes(written),
        "form_indexes": pa.ListArray.from_arrays(offsets, form_indexes),
        "initial_index": _first_words(stream.forms, form_indexes, offsets),
    }
    forms = {"form": stream.forms, "form_hash": _hashes(stream.forms)}
    return SentenceBatch(pa.record_batch(sentences), pa.record_batch(forms))


def _written(stream: TokenStream, offsets: np.ndarray) -> pa.StringArray:
    """Each sentence's tokens end to end, spaced as in the text."""
    count = len(stream.forms)
    both = pa.concat_arrays([stream.forms, pc.binary_join_element_wise(stream.forms, "", " ")])
    spellings = both.take(np.arange(2 * count).reshape(2, count).T.ravel())
    codes = stream.codes.copy()
    codes[offsets[1:] - 1] &= ~1
    pieces = pc.take(spellings, codes, boundscheck=False)
    _, piece_offsets, data = pieces.buffers()
    cuts = np.frombuffer(piece_offsets, np.int32, len(pieces) + 1)[offsets]
    return pa.StringArray.from_buffers(len(cuts) - 1, pa.py_buffer(cuts), data)


def _hashes(texts: pa.StringArray) -> np.ndarray:
    encoded = texts.view(pa.binary()).to_numpy(zero_copy_only=False)
    return np.fromiter(map(xxh3_64_intdigest, encoded), np.uint64, len(texts)).view(np.int64)


def _first_words(forms: pa.StringArray, indexes: np.ndarray, offsets: np.ndarray) -> np.ndarray:
    """The first token that starts with a letter, or the last token when none does."""
    is_word = pc.utf8_is_alpha(pc.utf8_slice_codeunits(forms, 0, 1)).to_numpy(zero_copy_only=False)
    positions, lasts = offsets[:-1].copy(), offsets[1:] - 1
    waiting = np.arange(len(positions))
    while len(waiting):
        here = positions[waiting]
        waiting = waiting[~is_word[indexes[here]] & (here < lasts[waiting])]
        positions[waiting] += 1
    return indexes[positions]
