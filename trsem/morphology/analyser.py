"""Every analysis of many spellings: lower-case words without circumflex or apostrophe."""

import functools
from collections.abc import Sequence
from dataclasses import dataclass, fields, replace

import numpy as np

from trsem.morphology.arrays import numbered
from trsem.morphology.automaton import Automaton
from trsem.morphology.dictionary import Dictionary, Stems
from trsem.morphology.search import Search, StemTrie, Words

BATCH = 100_000  # bounds the search's memory


@dataclass(frozen=True)
class Analyses:
    """One row an analysis, with the number of its word, entry and suffixes, and `Paths.cut`."""

    word: np.ndarray
    entry: np.ndarray
    suffixes: np.ndarray
    cut: np.ndarray

    def __len__(self) -> int:
        return len(self.word)

    def __getitem__(self, rows: np.ndarray) -> "Analyses":
        return Analyses(self.word[rows], self.entry[rows], self.suffixes[rows], self.cut[rows])

    def renumbered(self, words: np.ndarray) -> "Analyses":
        return replace(self, word=words[self.word].astype(np.int32))

    @staticmethod
    def merge(parts: Sequence["Analyses"]) -> "Analyses":
        """All rows by word, and within a word in the order given."""
        columns = [
            np.concatenate([np.zeros(0, np.int8), *(getattr(part, field.name) for part in parts)])
            for field in fields(Analyses)
        ]
        return Analyses(*columns)[np.argsort(columns[0], kind="stable")]


@functools.cache
def automaton() -> Automaton:
    return Automaton()


class Analyser:
    """`suffixes` holds the texts that analyses refer to by number, such as `+A3pl+Gen`."""

    def __init__(self) -> None:
        self.dictionary = Dictionary(automaton())
        self._search = Search(automaton())
        self.suffixes = self._search.outputs

    @functools.cached_property
    def _shipped(self) -> tuple[StemTrie, np.ndarray]:
        return _index(self.dictionary.stems)

    def analyse(self, spellings: Sequence[str], stems: Stems | None = None) -> Analyses:
        """Analyses that start from zeyrek's stems, or from the given ones alone."""
        trie, entries = self._shipped if stems is None else _index(stems)
        parts = []
        for start in range(0, len(spellings) if len(entries) else 0, BATCH):
            paths = self._search.run(Words(spellings[start : start + BATCH]), trie)
            parts.append(Analyses(paths.word + start, entries[paths.stem], paths.output, paths.cut))
        return Analyses.merge(parts)

    def export(self, analyses: Analyses) -> tuple[Analyses, list[str]]:
        """Analyses with a list of suffixes of their own, for use outside this process."""
        numbers, used = numbered(analyses.suffixes.astype(np.int32))
        return replace(analyses, suffixes=numbers), [self.suffixes[n] for n in used.to_pylist()]

    def adopt(self, analyses: Analyses, suffixes: Sequence[str]) -> Analyses:
        """The reverse of `export`."""
        numbers = np.array([self._search.number(text) for text in suffixes], np.int32)
        return replace(analyses, suffixes=numbers[analyses.suffixes])


def _index(stems: Stems) -> tuple[StemTrie, np.ndarray]:
    return StemTrie(stems.surfaces, stems.states), np.array(stems.entries, np.int32)
