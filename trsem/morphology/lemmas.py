"""The lemma, part of speech, stem and origin of each chosen analysis."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from trsem.morphology.analyser import Analyses
from trsem.morphology.arrays import patched
from trsem.morphology.candidates import Candidates
from trsem.morphology.chain_table import ChainTable
from trsem.morphology.chains import WORD_FORMING, Chain
from trsem.morphology.forms import Forms
from trsem.morphology.function_words import STRAY_SUFFIXES
from trsem.morphology.lexemes import Lexemes
from trsem.turkish import fold

# A word listed as both noun and adjective is an adjective if this share of its uses is bare. The
# bar is lower where the adjective is listed first, and a few uses leave the order to decide.
_ADJECTIVE_SHARE, _ADJECTIVE_SHARE_IF_FIRST = 0.92, 0.6
_IMAGINED_USES, _IMAGINED_SHARE = 20, 0.7
# Any adjective may stand for a person (yoksullar), but only a noun is often somebody's (tanığı).
_POSSESSED_SHARE, _PLURAL_SHARE = 0.1, 0.08
_STRAY_SHARE = 0.8
_SUFFIX_LETTERS = {"With": 2, "Without": 3}


def name_lemmas(
    chosen: Analyses,
    chain: np.ndarray,
    chains: ChainTable,
    forms: Forms,
    lexemes: Lexemes,
    candidates: Candidates,
) -> dict[str, pa.Array]:
    entry, spelling = chosen.entry, forms.spelling[chosen.word]
    root = lexemes.lemma.take(entry)
    pos = _noun_or_adjective(chosen, chain, chains, forms, lexemes)
    origin = pc.if_else(candidates.is_restored[spelling], "restored", lexemes.origin.take(entry))
    origin = pc.if_else((lexemes.is_name & ~lexemes.is_users)[entry], "name", origin)
    stem = pa.array(lexemes.made_from, pa.string()).take(entry)

    is_formed = chosen.cut > 0
    formed = zip(
        candidates.letters.take(spelling[is_formed]).to_pylist(),
        chosen.cut[is_formed].tolist(),
        root.filter(is_formed).to_pylist(),
        chain[is_formed].tolist(),
        strict=True,
    )
    words = [_formed_word(text[:cut], base, chains.chains[n]) for text, cut, base, n in formed]
    lemma = patched(root, is_formed, [word[0] for word in words])
    pos = patched(pos, is_formed, [word[1] for word in words])
    stem = patched(stem, is_formed, [word[2] for word in words])

    is_verbal_noun = chains.names_an_activity(chain, entry, lexemes)
    letters = candidates.letters.take(spelling[is_verbal_noun])
    singular = pc.replace_substring_regex(letters, "^(.*m[ae])l[ae]r.*$", r"\1")
    lemma = patched(lemma, is_verbal_noun, singular)
    pos = pc.if_else(is_verbal_noun, "Noun", pos)

    pos = pc.if_else(_is_stray_suffix(lemma, chosen, chains.is_bare[chain], forms), "Unk", pos)

    prefix = forms.text("prefix").take(chosen.word)
    lemma, stem = (pc.binary_join_element_wise(prefix, part, "") for part in (lemma, stem))
    return {"lemma": lemma, "pos": pos, "stem": stem, "origin": origin, "root": root}


def _is_stray_suffix(
    lemma: pa.Array, chosen: Analyses, is_bare: np.ndarray, forms: Forms
) -> np.ndarray:
    """Inci is a pearl, unless it is nearly always bare, as in laws: 5 inci madde."""
    suffix = pc.index_in(lemma, pa.array(STRAY_SUFFIXES)).fill_null(-1).to_numpy() + 1
    uses = forms.values("frequency")[chosen.word]
    share = np.bincount(suffix, uses * is_bare) / (np.bincount(suffix, uses) + _IMAGINED_USES)
    return (suffix > 0) & is_bare & (share[suffix] > _STRAY_SHARE)


def _formed_word(letters: str, root: str, chain: Chain) -> tuple[str, str, str | None]:
    """The lemma, part of speech and stem of letters that end with a word-forming suffix."""
    if not letters.startswith(root) and letters.startswith(fold(root)):
        # kârlı keeps its circumflex, and Suriyeli its capital.
        kept = root if root.islower() or root.isupper() else root[0]
        letters = kept + letters[len(kept) :]
    lemma = letters[:-1] + "k" if letters[-1] == "ğ" else letters
    if WORD_FORMING[chain.formed_by] == "Verb":
        lemma += "mak" if lemma[-2] == "a" else "mek"
    stem = None
    if suffix := _SUFFIX_LETTERS.get(chain.formed_by):
        stem = root if chain.is_formed_from_root else lemma[:-suffix]
    return lemma, WORD_FORMING[chain.formed_by], stem


def _noun_or_adjective(
    chosen: Analyses, chain: np.ndarray, chains: ChainTable, forms: Forms, lexemes: Lexemes
) -> pa.Array:
    """All forms of kâğıt are Noun and all of güzel are Adj, though both are listed both ways."""
    in_doubt = lexemes.is_noun_and_adjective[chosen.entry] & (chosen.cut == 0)
    lemma, chain = lexemes.lemma_number[chosen.entry[in_doubt]], chain[in_doubt]
    uses = forms.values("frequency")[chosen.word[in_doubt]]
    bare = np.bincount(lemma, uses * (chains.is_bare | chains.is_predicate)[chain])
    total = np.bincount(lemma, uses) + _IMAGINED_USES
    share = (bare + _IMAGINED_USES * _IMAGINED_SHARE) / total
    possessed = np.bincount(lemma, uses * chains.has_owner[chain]) / total
    plural = np.bincount(lemma, uses * chains.is_plural[chain]) / total
    is_first = lexemes.is_adjective_first[chosen.entry[in_doubt]]
    is_adjective = share[lemma] >= np.where(is_first, _ADJECTIVE_SHARE_IF_FIRST, _ADJECTIVE_SHARE)
    is_adjective &= ((possessed < _POSSESSED_SHARE) | (plural < _PLURAL_SHARE))[lemma]
    decided = pa.array(["Noun", "Adj"]).take(is_adjective.astype(np.int8))
    return patched(lexemes.pos.take(chosen.entry), in_doubt, decided)
