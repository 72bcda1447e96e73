"""What the choice needs to know of each dictionary entry, as arrays indexed by its number."""

import re
from collections.abc import Sequence

import numpy as np
import pyarrow as pa

from trsem.morphology.arrays import numbered
from trsem.morphology.entries import Entry
from trsem.morphology.function_words import ALSO_NOUNS, AUXILIARIES, FUNCTION_WORDS
from trsem.turkish import fold

_SHOWN_POS = {"Dup": "Adv", "Abbrv": "Prop"}
_UNINFLECTED = {"Adv", "Conj", "Det", "Num", "Postp", "Pron", "Ques"}
_ORIGIN_PRIORS = {"dictionary": 0.0, "user": 5.0, "inferred": -2.0}
_WITH_OR_WITHOUT = re.compile(r"(.{2,})(l[ıiuü]|s[ıiuü]z)")
_CIRCUMFLEX = re.compile("[âîû]")


class Lexemes:
    """Priors are natural logarithms; `bare_prior` counts only when the word has no suffix."""

    def __init__(self, entries: Sequence[Entry]) -> None:
        lemmas, kinds, spellings, origins, compounds = zip(*entries, strict=True)
        self.lemma = pa.array(lemmas, pa.string())
        self.spelling = pa.array(spellings, pa.string())
        self.origin = pa.array(origins, pa.string())
        self.kind = np.array(kinds)
        self.is_compound = np.array(compounds)
        self.is_name = np.isin(self.kind, ["Prop", "Abbrv"])
        self.is_users = np.array(origins) == "user"
        self.is_inferred = np.array(origins) == "inferred"
        self.is_auxiliary = np.array([lemma in AUXILIARIES for lemma in lemmas])
        self.length = np.fromiter(map(len, spellings), np.int32)
        self.lemma_number = numbered(self.lemma)[0]
        self.is_noun_and_adjective = self._lemma_is("Noun") & self._lemma_is("Adj")
        self.is_noun_and_adjective &= np.isin(self.kind, ["Noun", "Adj"]) & ~self.is_users

        self.prior = np.array([_ORIGIN_PRIORS[origin] for origin in origins])
        self.prior[np.isin(self.kind, ["Interj", "Dup"])] -= 4
        # A word that never inflects has one form to its name, however frequent it is.
        is_content_too = self._lemma_is("Noun") | self._lemma_is("Adj")
        self.bare_prior = np.isin(self.kind, list(_UNINFLECTED)) * np.where(is_content_too, -4.0, 4)
        self.has_circumflex = np.zeros(len(entries), bool)
        self.is_function_word = np.zeros(len(entries), bool)
        self._describe_common_words(entries)

    def _lemma_is(self, kind: str) -> np.ndarray:
        return np.isin(self.lemma_number, self.lemma_number[self.kind == kind])

    def _describe_common_words(self, entries: Sequence[Entry]) -> None:
        common = [(n, entries[n]) for n in np.flatnonzero(~self.is_name).tolist()]
        nouns = {entry.lemma for _, entry in common if entry.pos == "Noun"} - {*FUNCTION_WORDS}
        nouns |= ALSO_NOUNS
        lemmas = {entry.lemma for _, entry in common}
        pos = [_SHOWN_POS.get(entry.pos, entry.pos) for entry in entries]
        self.made_from: list[str | None] = [None] * len(entries)
        self.made_with = np.zeros(len(entries), np.int8)  # 1 for With, 2 for Without
        self.has_plain_twin = np.zeros(len(entries), bool)
        for number, entry in common:
            if _CIRCUMFLEX.search(entry.lemma):
                self.has_circumflex[number] = True
                self.has_plain_twin[number] = fold(entry.lemma) in lemmas
            if entry.lemma in FUNCTION_WORDS:
                self.is_function_word[number] = True
                self.is_noun_and_adjective[number] = False
                self.bare_prior[number] = 20 if entry.pos == FUNCTION_WORDS[entry.lemma] else 0
                if entry.pos == "Noun" and entry.lemma not in ALSO_NOUNS:
                    pos[number] = FUNCTION_WORDS[entry.lemma]
            elif (parts := _WITH_OR_WITHOUT.fullmatch(entry.lemma)) and parts[1] in nouns:
                # Short nouns end so by chance: halı, çalı.
                if entry.pos == "Adj" or (entry.pos == "Noun" and len(parts[1]) > 2):
                    self.made_from[number] = parts[1]
                    self.made_with[number] = 1 if parts[2][0] == "l" else 2
        self.pos = pa.array(pos, pa.string())
