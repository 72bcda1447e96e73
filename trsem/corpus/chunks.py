"""Tokenising many texts at once.

A chunk is a run of text up to and including a space. Chunks repeat, so only the distinct ones
are normalised and tokenised, and those that are a plain word need neither.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from trsem.corpus import tokens
from trsem.corpus.normalise import TURKISH_LETTERS, as_utf8, normalise

_SPACE, _NEWLINE = b" \n"
_CLOSING_MARKS = ',;:?!.")'
_ENDINGS = [" ", *(f"{mark} " for mark in _CLOSING_MARKS)]
_SUFFIXED_NAME = f"^[{TURKISH_LETTERS}]+['’][{TURKISH_LETTERS}]+[{_CLOSING_MARKS}]? $"


@dataclass(frozen=True)
class TokenStream:
    """The tokens of some texts, end to end."""

    forms: pa.StringArray  # distinct, in order of first occurrence
    codes: np.ndarray  # for each token: twice its index in `forms`, plus 1 if a space follows
    line_ends: np.ndarray  # how many tokens there are up to the end of each line
    text_ends: np.ndarray  # likewise for each text


def token_stream(texts: Sequence[str]) -> TokenStream:
    """The same tokens as `tokenise(normalise(text))` gives. Lines must end in plain newlines."""
    chunks, line_ends, text_ends = _chunks(texts)
    distinct = chunks.dictionary_encode()
    pieces = _pieces(distinct.dictionary)
    spelt = pieces.flatten()
    forms = pc.ascii_rtrim(spelt, " ").dictionary_encode()
    is_spaced = np.asarray(pc.ends_with(spelt, " "))
    codes = forms.indices.to_numpy() * 2 + is_spaced
    stream = pa.ListArray.from_arrays(pieces.offsets, codes).take(distinct.indices)
    offsets = stream.offsets.to_numpy()
    return TokenStream(
        forms.dictionary, stream.values.to_numpy(), offsets[line_ends], offsets[text_ends]
    )


def _chunks(texts: Sequence[str]) -> tuple[pa.StringArray, np.ndarray, np.ndarray]:
    encoded = [as_utf8(text) for text in texts]
    data = np.frombuffer(bytearray(b"\n").join([*encoded, b""]), np.uint8)
    newlines = np.flatnonzero(data == _NEWLINE).astype(np.int32)
    data[newlines] = _SPACE
    spaces = np.flatnonzero(data == _SPACE)
    offsets = np.zeros(len(spaces) + 1, np.int32)
    np.add(spaces, 1, out=offsets[1:], casting="unsafe")
    chunks = pa.StringArray.from_buffers(len(spaces), pa.py_buffer(offsets), pa.py_buffer(data))
    text_ends = np.cumsum([len(text) + 1 for text in encoded], dtype=np.int32)
    return chunks, offsets.searchsorted(newlines + 1), offsets.searchsorted(text_ends)


def _pieces(chunks: pa.StringArray) -> pa.ListArray:
    """For each chunk, its tokens with the spaces that follow them."""
    ending = pc.index_in(pc.utf8_ltrim(chunks, TURKISH_LETTERS), pa.array(_ENDINGS))
    ending = ending.fill_null(-1).to_numpy()
    is_plain = (ending >= 0) & _has_word_size(chunks)
    dotted = np.flatnonzero(ending == _ENDINGS.index(". "))
    is_plain[dotted] &= ~_may_keep_dot(chunks.take(dotted))
    plain = _word_and_mark(chunks.filter(is_plain), ending[is_plain] > 0)
    return _merged(is_plain, plain, _unplain_pieces(chunks.filter(~is_plain)))


def _unplain_pieces(chunks: pa.StringArray) -> pa.ListArray:
    """The commonest of these is a name with its suffix: Ankara’da."""
    is_name = np.asarray(pc.match_substring_regex(chunks, _SUFFIXED_NAME)) & _has_word_size(chunks)
    names = pc.replace_substring(chunks.filter(is_name), "’", "'")
    has_mark = np.asarray(pc.not_equal(pc.utf8_ltrim(names, f"{TURKISH_LETTERS}'"), " "))
    return _merged(is_name, _word_and_mark(names, has_mark), _tokenised(chunks.filter(~is_name)))


def _merged(is_first: np.ndarray, first: pa.ListArray, second: pa.ListArray) -> pa.ListArray:
    places = np.where(is_first, np.cumsum(is_first), len(first) + np.cumsum(~is_first)) - 1
    return pa.concat_arrays([first, second]).take(places)


def _has_word_size(chunks: pa.StringArray) -> np.ndarray:
    size = pc.binary_length(chunks).to_numpy()
    return (size > 2) & (size <= tokens.MAX_TOKEN_CHARACTERS)


def _may_keep_dot(chunks: pa.StringArray) -> np.ndarray:
    words = pc.ascii_rtrim(chunks, ". ")
    is_listed = pc.is_in(words, pa.array(tokens.ABBREVIATIONS, pa.string()))
    is_numeral = pc.equal(pc.ascii_ltrim(words, tokens.ROMAN_NUMERAL_LETTERS), "")
    return np.asarray(pc.or_(is_listed, is_numeral))


def _word_and_mark(chunks: pa.StringArray, has_mark: np.ndarray) -> pa.ListArray:
    """The same bytes, with one more cut before each closing mark and its space."""
    ends = np.cumsum(pc.binary_length(chunks).to_numpy(), dtype=np.int32)
    lists = np.zeros(len(chunks) + 1, np.int32)
    np.cumsum(1 + has_mark, out=lists[1:])
    cuts = np.zeros(lists[-1] + 1, np.int32)
    cuts[lists[1:]] = ends
    cuts[lists[1:][has_mark] - 1] = ends[has_mark] - 2
    pieces = pa.StringArray.from_buffers(len(cuts) - 1, pa.py_buffer(cuts), chunks.buffers()[2])
    return pa.ListArray.from_arrays(lists, pieces)


def _tokenised(chunks: pa.StringArray) -> pa.ListArray:
    # A line for each chunk lets the regular expressions cross them all in one call.
    lines = normalise("\n".join([*chunks.to_pylist(), ""]))
    pieces = pa.array(tokens.pieces(lines.replace("\n", " \n")), pa.string())
    is_end = pc.starts_with(pieces, "\n")
    ends = np.flatnonzero(np.asarray(is_end))
    lists = np.concatenate([[0], ends - np.arange(len(ends))]).astype(np.int32)
    return pa.ListArray.from_arrays(lists, pieces.filter(pc.invert(is_end)))
