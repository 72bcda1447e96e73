"""What is known of each analysis's entry before EM, as a natural logarithm."""

import numpy as np

from trsem.morphology.analyser import Analyses
from trsem.morphology.arrays import group_maximum
from trsem.morphology.chain_table import ChainTable
from trsem.morphology.forms import Forms
from trsem.morphology.lexemes import Lexemes

_CIRCUMFLEX_CLASH = -10.0
_POSSESSED_PLACE = 4.0
# A listed word goes before the same word built from its parts: çizme, artış, anlatmak.
_BUILT_FROM_PARTS = -5.0
# A noun's inflected form is seldom more than this many times as frequent as the bare noun.
_MOST_PER_BARE_USE = 5


def priors(
    rows: Analyses,
    chain: np.ndarray,
    chains: ChainTable,
    forms: Forms,
    lexemes: Lexemes,
    bare_uses: np.ndarray,
) -> np.ndarray:
    """`bare_uses` is how often each entry occurs without a suffix."""
    entry = rows.entry
    # A circumflex tells kâr from kar. Where only one is a word, kağıt is kâğıt all the same.
    is_written = forms.values("has_circumflex")[rows.word]
    clashes = np.where(is_written, ~lexemes.has_circumflex[entry], lexemes.has_plain_twin[entry])
    excess = forms.values("frequency")[rows.word] / (_MOST_PER_BARE_USE * (bare_uses[entry] + 1))
    is_inflected_noun = lexemes.is_nominal[entry] & ~chains.is_bare[chain]
    length = lexemes.length[entry]
    has_longer_rival = length < group_maximum(
        rows.word, length * ~chains.is_far_fetched[chain], len(forms)
    )
    return (
        lexemes.prior[entry]
        + chains.is_bare[chain] * lexemes.bare_prior[entry]
        + clashes * _CIRCUMFLEX_CLASH
        + (lexemes.is_place[entry] & chains.is_possessed[chain]) * _POSSESSED_PLACE
        + (has_longer_rival & chains.may_be_listed[chain]) * _BUILT_FROM_PARTS
        - is_inflected_noun * np.log(excess.clip(min=1))
    )
