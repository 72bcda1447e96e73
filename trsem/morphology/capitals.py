"""Which analyses a form's capitals and apostrophe allow."""

import numpy as np
import pyarrow.compute as pc

from trsem.morphology.analyser import Analyses
from trsem.morphology.chain_table import ChainTable
from trsem.morphology.forms import Forms
from trsem.morphology.function_words import NOT_NAMES
from trsem.morphology.lexemes import Lexemes

# A listed name displaces a common word that has a capital within sentences this many times as
# often as not.
_NAME_RATIO = 2
# The head of a name (Van Gölü) is told from a look-alike (Kayseri) by its root, which is in common
# use: at least once for this many uses of the head.
_HEAD_RATIO = 50
# An unlisted name that is also an adjective (Ali) or a noun (Nevzat) shows only by its numbers.
_ADJECTIVE_RATIO, _NOUN_RATIO = 20, 50
# So many capitals make a name even of a form that opens sentences, as speakers do in minutes.
_OPENING_RATIO = 5


class Capitals:
    """Arrays without an entry in their name are indexed by form."""

    def __init__(self, forms: Forms, lexemes: Lexemes, is_restored: np.ndarray) -> None:
        self._is_restored = is_restored
        self._forms, self._lexemes = forms, lexemes
        names = lexemes.kind == "Prop"
        is_abbreviation = forms.is_among("head", lexemes.spelling.filter(lexemes.kind == "Abbrv"))
        is_users = forms.is_among("head", lexemes.spelling.filter(names & lexemes.is_users))
        self.is_listed = forms.is_among("head", lexemes.spelling.filter(names))
        self.is_listed &= ~forms.is_among("head", NOT_NAMES)
        self.is_users_name = is_users

        is_compound = np.asarray(pc.not_equal(forms.text("prefix"), ""))
        is_acronym = is_abbreviation & (forms.upper_count > forms.lower_count)
        lower_uses = forms.lower_count + 1
        is_acronym |= self.is_listed & (forms.upper_count > _OPENING_RATIO * lower_uses)
        is_acronym &= forms.values("is_upper")
        is_placed = ~forms.values("is_mostly_initial") | forms.has_apostrophe
        is_mostly_title = forms.title_count > _OPENING_RATIO * lower_uses
        is_placed |= is_mostly_title
        outnumbers = (forms.title_count > _NAME_RATIO * forms.lower_count) & is_placed
        self._is_name = forms.has_capital & (
            outnumbers & (self.is_listed | is_compound) | is_acronym | is_users
        )
        is_rarely_lower = forms.title_count > _HEAD_RATIO * forms.lower_count
        is_listed_only = self.is_listed & (forms.lower_count <= forms.title_count)
        self._may_be_name = forms.has_capital & (
            is_rarely_lower | is_listed_only | forms.has_apostrophe
        )
        excess = is_mostly_title * (forms.title_count + forms.upper_count) / lower_uses
        self._is_hardly_adjective = excess > _ADJECTIVE_RATIO
        self._is_hardly_noun = forms.has_capital & (excess > _NOUN_RATIO)
        self._is_hardly_adjective |= forms.has_capital & forms.has_apostrophe
        self._head_length = pc.utf8_length(forms.text("head")).to_numpy()
        self._head_length = self._head_length - pc.utf8_length(forms.text("prefix")).to_numpy()
        self._takes_apostrophe = forms.is_among(
            "head", forms.text("head").filter(forms.has_apostrophe)
        )
        counts = np.stack([forms.lower_count, forms.title_count], axis=1)
        self.entry_lower, self.entry_title = forms.of_heads(counts, lexemes.spelling).T

    def allowed(self, rows: Analyses, chains: ChainTable, chain: np.ndarray) -> np.ndarray:
        """For each analysis of a form, whether it may be chosen. A form may be left with none."""
        common = self._allowed_common(rows, chains, chain)
        has_common = np.bincount(rows.word[common], minlength=len(self._forms)) > 0
        return common | ~has_common[rows.word] & self._allowed_name(rows, chains, chain)

    def _allowed_common(self, rows: Analyses, chains: ChainTable, chain: np.ndarray) -> np.ndarray:
        forms, lexemes, form, entry = self._forms, self._lexemes, rows.word, rows.entry
        is_nominal = lexemes.is_nominal[entry] | chains.is_formed[chain]
        beyond_root = self._head_length[form] - lexemes.length[entry]
        has_apostrophe = forms.has_apostrophe[form]
        is_head = is_nominal & (chains.is_possessed | chains.is_plural)[chain]
        is_head &= ~has_apostrophe | (beyond_root > 0) | lexemes.is_compound[entry]
        is_in_use = self.entry_lower[entry] * _HEAD_RATIO >= forms.title_count[form]

        fits_apostrophe = is_head | (beyond_root == 0) & (
            (lexemes.kind == "Pron")[entry]
            | ~forms.has_capital[form]
            | is_nominal & (~self.is_listed & (forms.lower_count > 0))[form]
        )
        is_displaced = self._is_name[form] & ~(is_head & is_in_use & ~self.is_users_name[form])
        is_doubtful = (
            chains.is_far_fetched[chain] | lexemes.is_inferred[entry] | self._is_restored[form]
        )
        is_root = chains.is_bare[chain] | has_apostrophe & (beyond_root == 0)
        is_adjective = (lexemes.kind == "Adj")[entry] & is_root
        # Nor are Yılmaz and Kaplan verbs, as Onaylanması in a law's title is.
        is_look_alike = ~is_head & (self._takes_apostrophe & forms.has_capital)[form]
        is_look_alike &= (lexemes.kind == "Verb")[entry] | chains.is_far_fetched[chain]
        is_displaced |= self._is_hardly_adjective[form] & (is_adjective | is_look_alike)
        is_displaced |= self._is_hardly_noun[form] & is_root & ~lexemes.is_compound[entry]
        return (
            ~lexemes.is_name[entry]
            & (~has_apostrophe | fits_apostrophe)
            & (~is_displaced | lexemes.is_users[entry])
            & ~(is_doubtful & self._may_be_name[form])
        )

    def _allowed_name(self, rows: Analyses, chains: ChainTable, chain: np.ndarray) -> np.ndarray:
        """A listed name with suffixes and no apostrophe: Türkler, Ankaralı, ankarada."""
        forms, lexemes, form, entry = self._forms, self._lexemes, rows.word, rows.entry
        is_in_use = self.entry_title[entry] >= (forms.title_count + forms.lower_count)[form]
        is_usual = (chains.is_plural | chains.is_formed)[chain] & forms.has_capital[form]
        return (
            (lexemes.kind == "Prop")[entry]
            & ~(chains.is_bare | chains.is_far_fetched)[chain]
            & ~(self._takes_apostrophe | self.is_listed)[form]
            & (is_usual | is_in_use & (lexemes.length[entry] > 3) | lexemes.is_users[entry])
        )
