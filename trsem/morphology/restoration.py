"""Puts the Turkish letters back into words typed without them: canta, ogretmenler."""

from collections.abc import Sequence

from trsem.morphology.analyser import BATCH, automaton
from trsem.morphology.dictionary import Dictionary
from trsem.morphology.entries import NAMES
from trsem.morphology.search import WITHOUT_TURKISH_LETTERS, Search, StemTrie, Words

_NOT_RESTORED = {*NAMES, "Interj", "Dup"}
_SHORTEST = 3


def restorations(dictionary: Dictionary, spellings: Sequence[str]) -> dict[str, set[str]]:
    """The common words that each spelling may stand for, where there is any."""
    typed = [word for word in spellings if word.isascii() and len(word) >= _SHORTEST]
    stems = dictionary.stems
    common = [
        (surface, state)
        for surface, state, entry in zip(stems.surfaces, stems.states, stems.entries, strict=True)
        if dictionary.entries[entry].pos not in _NOT_RESTORED
    ]
    trie = StemTrie(
        [surface.translate(WITHOUT_TURKISH_LETTERS) for surface, _ in common],
        [state for _, state in common],
    )
    search = Search(automaton(), restores=True)
    found: dict[str, set[str]] = {}
    for start in range(0, len(typed), BATCH):
        batch = typed[start : start + BATCH]
        paths = search.run(Words(batch), trie)
        rows = zip(paths.word.tolist(), paths.stem.tolist(), paths.output.tolist(), strict=True)
        for word, stem, suffixes in rows:
            found.setdefault(batch[word], set()).add(common[stem][0] + search.outputs[suffixes])
    return found
