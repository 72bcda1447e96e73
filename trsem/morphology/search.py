"""Runs many words through the automaton at once, one suffix a round, in numpy."""

import functools
import struct
import threading
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from trsem.morphology.arrays import numbered, runs, spread
from trsem.morphology.automaton import Automaton
from trsem.morphology.chains import WORD_FORMING

LONGEST = 64
WITHOUT_TURKISH_LETTERS = str.maketrans("çğıöşü", "cgiosu")

_TURKISH_TWINS = {chr(plain): chr(turkish) for turkish, plain in WITHOUT_TURKISH_LETTERS.items()}
_ENCODING = "cp1254"  # one byte a letter, so that a suffix is compared as one 8-byte integer
_LETTERS = bytes(range(256)).decode(_ENCODING, "replace")
_SUFFIX, _TARGETS = struct.Struct("<8s8s3i"), struct.Struct("<2i")
_ARC_FIELDS = np.dtype(
    [("letters", "<u8"), ("mask", "<u8")]
    + [(name, "<i4") for name in ("length", "label", "forms_word", "target", "target_at_end")]
)


class Words:
    """Words end to end, each followed by a zero byte. One that is too long counts as empty."""

    def __init__(self, words: Sequence[str]) -> None:
        text = "\0".join([*words, "\0" * 8]).encode(_ENCODING, "replace")
        self.letters = np.frombuffer(text, np.uint8)
        self.next_eight = np.ndarray((len(text) - 7,), "<u8", text, strides=(1,))
        ends = np.flatnonzero(self.letters == 0)[: len(words)]
        starts = np.concatenate([[0], ends + 1])[:-1]
        self.starts = np.where(ends - starts > LONGEST, ends, starts).astype(np.int32)


class StemTrie:
    """The stems' letters as a trie with one sorted array of branches for each depth."""

    def __init__(self, surfaces: Sequence[str], states: Sequence[int]) -> None:
        self.states = np.array(states, np.int32)
        self._levels: list[tuple[np.ndarray, ...]] = []
        text = Words(surfaces)
        stems = np.flatnonzero(text.letters[text.starts]).astype(np.int32)
        nodes = np.zeros(len(stems), np.int64)
        while len(stems):
            places = text.starts[stems] + len(self._levels)
            branches, nodes = np.unique(nodes * 256 + text.letters[places], return_inverse=True)
            ends = text.letters[places + 1] == 0
            ending = stems[ends][np.argsort(nodes[ends], kind="stable")]
            self._levels.append((branches, ending, *runs(nodes[ends], len(branches))))
            stems, nodes = stems[~ends], nodes[~ends]

    def prefixes(self, text: Words) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Each stem that a word starts with: the word, the stem and the place after it."""
        words = np.arange(len(text.starts), dtype=np.int32)
        places, nodes = text.starts, np.zeros(len(words), np.int64)
        found = [(words[:0], words[:0], words[:0])]
        for branches, ending, first, count in self._levels:
            wanted = nodes * 256 + text.letters[places]
            nodes = np.searchsorted(branches, wanted).clip(max=len(branches) - 1)
            alive = np.flatnonzero(branches[nodes] == wanted)
            words, places, nodes = words[alive], places[alive] + 1, nodes[alive]
            rows, members = spread(first[nodes], count[nodes])
            found.append((words[rows], ending[members], places[rows]))
        words, stems, places = map(np.concatenate, zip(*found, strict=True))
        return words, stems, places


@dataclass(frozen=True)
class Paths:
    """One row for each way to read a word to its end.

    `output` indexes `Search.outputs`. `cut` is the number of letters up to the end of the last
    word-forming suffix, or 0.
    """

    word: np.ndarray
    stem: np.ndarray
    output: np.ndarray
    cut: np.ndarray


class Search:
    """Finds a word's morphemes or, if `restores`, the Turkish letters of its ASCII suffixes.

    Several threads may run one search: they take turns to grow the automaton and the outputs.
    """

    def __init__(self, automaton: Automaton, restores: bool = False) -> None:
        self.outputs = [""]
        self._output_numbers = {"": 0}
        self._automaton = automaton
        self._restores = restores
        self._growing = threading.Lock()
        self._arcs = functools.cache(self._find_arcs)
        self._suffix = functools.cache(self._pack_suffix)

    def run(self, text: Words, stems: StemTrie) -> Paths:
        word, stem, place = stems.prefixes(text)
        origin = np.arange(len(word), dtype=np.int32)
        state, output, cut = stems.states[stem], np.zeros_like(word), np.zeros_like(word)
        finished = [(origin[:0], output[:0], cut[:0])]
        while len(origin):
            rows, arc = self._matching_arcs(text, state, place)
            origin, place = origin[rows], place[rows] + arc["length"]
            output = self._extend(output[rows], arc["label"])
            cut = np.where(arc["forms_word"], place, cut[rows])
            state = np.where(text.letters[place], arc["target"], arc["target_at_end"])
            done = arc["length"] == 0
            finished.append((origin[done], output[done], cut[done]))
            origin, place, output, cut, state = (
                values[~done] for values in (origin, place, output, cut, state)
            )
        origin, output, cut = map(np.concatenate, zip(*finished, strict=True))
        cut = np.where(cut, cut - text.starts[word[origin]], 0).astype(np.int8)
        return Paths(word[origin], stem[origin], output, cut)

    def _matching_arcs(
        self, text: Words, state: np.ndarray, place: np.ndarray
    ) -> tuple[np.ndarray, np.ndarray]:
        situation, distinct = numbered(state.astype(np.int64) * 256 + text.letters[place])
        with self._growing:
            packed = list(map(self._arcs, distinct.to_numpy().tolist()))
        arcs = np.frombuffer(b"".join(packed), _ARC_FIELDS)
        count = np.fromiter(map(len, packed), np.int32) // _ARC_FIELDS.itemsize
        rivals = count.take(situation)
        rows, chosen = spread((np.cumsum(count) - count).take(situation), rivals)
        ahead = np.repeat(text.next_eight[place], rivals)
        ahead &= arcs["mask"].take(chosen)
        fits = np.flatnonzero(ahead == arcs["letters"].take(chosen))
        return rows.take(fits), arcs.take(chosen.take(fits))

    def _find_arcs(self, key: int) -> bytes:
        """The arcs of a state that start with a letter; at a word's end, its closings."""
        state, letter = divmod(key, 256)
        if not letter:
            closings = self._automaton.closings(state)
            return b"".join([self._suffix("", rest) + _TARGETS.pack(0, 0) for rest in closings])
        initials = _LETTERS[letter]
        if self._restores:
            initials += _TURKISH_TWINS.get(initials, "")
        return b"".join(
            [
                self._suffix(surface, morphemes) + _TARGETS.pack(target, at_end)
                for surface, morphemes, target, at_end in self._automaton.arcs(state)
                if surface[0] in initials
            ]
        )

    def _pack_suffix(self, surface: str, morphemes: str) -> bytes:
        typed = surface.translate(WITHOUT_TURKISH_LETTERS) if self._restores else surface
        return _SUFFIX.pack(
            typed.encode(_ENCODING),
            b"\xff" * len(typed),
            len(typed),
            self.number(surface if self._restores else morphemes),
            morphemes.rpartition("+")[2] in WORD_FORMING,
        )

    def _extend(self, output: np.ndarray, label: np.ndarray) -> np.ndarray:
        pair, distinct = numbered(output.astype(np.int64) << 32 | label)
        texts = self.outputs
        with self._growing:
            joined = [
                self.number(texts[key >> 32] + texts[key & 0xFFFFFFFF])
                for key in distinct.to_numpy().tolist()
            ]
        return np.array(joined, np.int32)[pair]

    def number(self, text: str) -> int:
        """The place of a text in `outputs`, where it is added if new."""
        number = self._output_numbers.setdefault(text, len(self.outputs))
        if number == len(self.outputs):
            self.outputs.append(text)
        return number
