"""Puts back the standard spelling: of canta, typed without Turkish letters, and of olmıyan."""

import re
from collections.abc import Sequence

from trsem.morphology.analyser import BATCH, Analyser, automaton
from trsem.morphology.dictionary import Dictionary
from trsem.morphology.entries import NAMES
from trsem.morphology.search import WITHOUT_TURKISH_LETTERS, Search, StemTrie, Words

_NOT_RESTORED = {*NAMES, "Interj", "Dup"}
_SHORTEST = 3
# Suffixes as they were written until the 1960s, and -yor as it is spoken.
_OTHER_SPELLINGS = [
    (re.compile(r"(?<=\w\w)[ıu]ya(?=n|cak|cağ|rak|bil|ma|lım)"), "aya"),
    (re.compile(r"(?<=\w\w)[iü]ye(?=n|cek|ceğ|rek|bil|me|lim)"), "eye"),
    (re.compile(r"([aı][^aeıioöuü]+)iyle$"), r"\1ıyla"),
    (re.compile(r"([ou][^aeıioöuü]+)iyle$"), r"\1uyla"),
    (re.compile(r"(?<=[ıiuü])yo(?=$|lar|sun|du|muş)"), "yor"),
]
_MAY_BE_OTHER = re.compile("[ıiuü]y[aelo]")


def respellings(analyser: Analyser, spellings: Sequence[str]) -> dict[str, set[str]]:
    """Today's spelling of each one that has an old or spoken suffix and then is a common word."""
    pairs = [
        (spelling, pattern.sub(standard, spelling))
        for spelling in filter(_MAY_BE_OTHER.search, spellings)
        for pattern, standard in _OTHER_SPELLINGS
        if pattern.search(spelling)
    ]
    found = analyser.analyse([standard for _, standard in pairs])
    return {
        pairs[word][0]: {pairs[word][1]}
        for word, entry in zip(found.word.tolist(), found.entry.tolist(), strict=True)
        if analyser.dictionary.entries[entry].pos not in _NOT_RESTORED
    }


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
