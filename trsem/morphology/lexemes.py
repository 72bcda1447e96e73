"""What the choice needs to know of each dictionary entry, as arrays indexed by its number."""

import re
from collections.abc import Sequence

import numpy as np
import pyarrow as pa

from trsem.morphology.arrays import numbered
from trsem.morphology.entries import NAMES, Entry
from trsem.morphology.function_words import (
    ALSO_NOUNS,
    AUXILIARIES,
    FUNCTION_WORDS,
    GRAMMATICAL,
    LEXICALISED,
    LOOK_ALIKES,
    MARKED_WORDS,
    PLACES,
)
from trsem.turkish import fold

_SHOWN_POS = {"Dup": "Adv", "Abbrv": "Prop"}
_UNINFLECTED = {"Adv", "Conj", "Det", "Num", "Postp", "Pron", "Ques"}
_ORIGIN_PRIORS = {"dictionary": 0.0, "user": 5.0, "inferred": -2.0}
_WITH_OR_WITHOUT = re.compile(r"(.{2,})(l[ıiuü]|s[ıiuü]z)")
_CIRCUMFLEX = re.compile("[âîû]")
_SOFTENING_CIRCUMFLEX = re.compile("[kg][âû]")


class Lexemes:
    """Priors are natural logarithms; `bare_prior` counts only when the word has no suffix."""

    def __init__(self, entries: Sequence[Entry]) -> None:
        self.has_circumflex = np.array([bool(_CIRCUMFLEX.search(e.lemma)) for e in entries])
        entries, self.has_plain_twin = _respell(entries, self.has_circumflex)
        lemmas, kinds, spellings, origins, compounds = zip(*entries, strict=True)
        self.lemma = pa.array(lemmas, pa.string())
        self.spelling = pa.array(spellings, pa.string())
        self.origin = pa.array(origins, pa.string())
        self.kind = np.array(kinds)
        self.is_compound = np.array(compounds)
        self.is_name = np.isin(self.kind, NAMES)
        self.is_users = np.array(origins) == "user"
        self.is_inferred = np.array(origins) == "inferred"
        self.is_auxiliary = np.array([lemma in AUXILIARIES for lemma in lemmas])
        self.is_place = np.array([lemma in PLACES for lemma in lemmas])
        self.is_nominal = np.isin(self.kind, ["Noun", "Adj"])
        self.length = np.fromiter(map(len, spellings), np.int32)
        self.lemma_number = numbered(self.lemma)[0]
        self.is_noun_and_adjective = self._lemma_is("Noun") & self._lemma_is("Adj")
        self.is_noun_and_adjective &= self.is_nominal & ~self.is_users
        self.is_adjective_first = self._first_entry("Adj") < self._first_entry("Noun")

        self.prior = np.array([_ORIGIN_PRIORS[origin] for origin in origins])
        self.prior[np.isin(self.kind, ["Interj", "Dup"])] -= 4
        self.prior[[lemma in LEXICALISED for lemma in lemmas]] += 8
        # A word that never inflects has one form to its name, however frequent it is.
        is_content_too = self._lemma_is("Noun") | self._lemma_is("Adj")
        self.bare_prior = np.isin(self.kind, list(_UNINFLECTED)) * np.where(is_content_too, -4.0, 4)
        self.bare_prior[[lemma in LOOK_ALIKES for lemma in lemmas]] = -10
        self._describe_common_words(entries)

    def _lemma_is(self, kind: str) -> np.ndarray:
        return np.isin(self.lemma_number, self.lemma_number[self.kind == kind])

    def _first_entry(self, kind: str) -> np.ndarray:
        first = np.full(len(self.kind), len(self.kind))
        np.minimum.at(
            first, self.lemma_number[self.kind == kind], np.flatnonzero(self.kind == kind)
        )
        return first[self.lemma_number]

    def _describe_common_words(self, entries: Sequence[Entry]) -> None:
        common = [(n, entries[n]) for n in np.flatnonzero(~self.is_name).tolist()]
        nouns = {entry.lemma for _, entry in common if entry.pos == "Noun"} - {*FUNCTION_WORDS}
        nouns |= ALSO_NOUNS
        pos = [_SHOWN_POS.get(entry.pos, entry.pos) for entry in entries]
        self.made_from: list[str | None] = [None] * len(entries)
        self.made_with = np.zeros(len(entries), np.int8)  # 1 for With, 2 for Without
        for number, entry in common:
            if entry.lemma in FUNCTION_WORDS:
                self.prior[number] += 6 if entry.pos in ("Pron", "Ques") else 0  # bunu, not bun-u
                self.is_noun_and_adjective[number] = False
                self.bare_prior[number] = 20 if entry.pos == FUNCTION_WORDS[entry.lemma] else 0
                if entry.pos == "Adj" or (entry.pos == "Noun" and entry.lemma not in ALSO_NOUNS):
                    pos[number] = FUNCTION_WORDS[entry.lemma]
            elif parts := _WITH_OR_WITHOUT.fullmatch(entry.lemma):
                # A noun may start with a short one by chance: halı, çalı.
                is_plausible = entry.pos == "Adj" or (entry.pos == "Noun" and len(parts[1]) > 2)
                if is_plausible and parts[1] in nouns:
                    self.made_from[number] = parts[1]
                    self.made_with[number] = 1 if parts[2][0] == "l" else 2
            if entry.lemma in GRAMMATICAL and entry.origin != "user":
                self.is_noun_and_adjective[number] = False
                pos[number] = GRAMMATICAL[entry.lemma]
        self.pos = pa.array(pos, pa.string())


def _respell(
    entries: Sequence[Entry], has_circumflex: np.ndarray
) -> tuple[list[Entry], np.ndarray]:
    """The entries as written today, and whether only a circumflex tells each from another word.

    zeyrek has silâh and siyasî. The mark stays in kâr, beside kar, and after k or g, as in kâğıt.
    """
    marked = [
        number
        for number in np.flatnonzero(has_circumflex).tolist()
        if entries[number].pos not in NAMES
    ]
    plain = {entry.lemma for entry in entries if entry.pos not in NAMES}
    has_twin, today = np.zeros(len(entries), bool), {}
    for number in marked:
        lemma = entries[number].lemma
        if lemma in MARKED_WORDS or entries[number].origin == "user":
            has_twin[number] = fold(lemma) in plain
        elif _SOFTENING_CIRCUMFLEX.search(lemma):
            today[fold(lemma)] = lemma
        else:
            today[lemma] = fold(lemma)
    respelt = [
        entry._replace(lemma=today[entry.lemma])
        if entry.lemma in today and entry.origin == "dictionary"
        else entry
        for entry in entries
    ]
    return respelt, has_twin
