"""VECTOR and VECTOR_PAIR: Patwardhan and Pedersen's cosines of gloss vectors.

A word's vector counts the words that share a gloss with it, and a text's is the sum over its
distinct words.
"""

import numpy as np
import pyarrow as pa
from scipy.sparse import csr_array

from trsem.resources.wordnet.glosses import EXTENSIONS, Glosses
from trsem.resources.wordnet.graph import Graph, binary, chunks, counted

# The 70,000 true dimensions are hashed into these, which moves a cosine by a few hundredths.
_DIMENSIONS = 256
_LONGEST_COMPOUND = 6
# Determiners, pronouns, prepositions and conjunctions.
_CLOSED_CLASSES = """
    a an the this that each either neither some any all both another other such few many more most
    several various enough own i me mine we us our ours you yours he him his she her hers it its
    they them theirs myself yourself himself herself itself ourselves themselves oneself who whom
    whose which what whoever whatever whichever someone somebody something anyone anybody anything
    everyone everybody everything nobody nothing none there about above across after against along
    among around as at before behind below beneath beside besides between beyond by concerning
    despite down during except following for from in including inside into like near of off on onto
    opposite outside over past per round since through throughout till to toward towards under
    underneath unlike until up upon via with within without and or but nor so yet although though
    because if unless while when whereas than
"""
_FUNCTION_WORDS = frozenset(_CLOSED_CLASSES.split())
# The parts of two glosses that VECTOR_PAIR compares.
_PAIRINGS = (
    ("definition", "definition"),
    ("examples", "examples"),
    ("gloss", "gloss"),
    ("hypernym", "hypernym"),
    ("examples", "definition"),
    ("examples", "lemmas"),
)


def gloss_cosines(
    graph: Graph, glosses: Glosses, forms: pa.Table, first: np.ndarray, second: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """The cosine of the whole extended glosses, and the mean cosine of their paired parts."""
    rows, places = np.unique(np.concatenate([first, second]), return_inverse=True)
    first, second = np.split(places, 2)
    counts, vocabulary = _compounded(graph, glosses)
    gloss = glosses.own(counts, "definition") + glosses.own(counts, "examples")
    vectors = _word_vectors(gloss @ _base_forms(vocabulary, forms))
    parts = glosses.parts(graph, counts, rows) | {"gloss": gloss[rows]}

    def embedded(texts: csr_array) -> np.ndarray:
        sums = binary(texts) @ vectors
        sums /= np.maximum(np.linalg.norm(sums, axis=1, keepdims=True), 1e-9)
        return sums

    def cosines(left: np.ndarray, right: np.ndarray) -> np.ndarray:
        """Averaged over both orders of a pair, since synonymy has no order."""
        sums = np.zeros(len(first))
        for part in chunks(len(first)):
            sums[part] += np.vecdot(left[first[part]], right[second[part]])
            sums[part] += np.vecdot(left[second[part]], right[first[part]])
        return np.clip(sums / 2, 0, 1)

    whole = embedded(parts["gloss"] + parts["lemmas"] + graph.links(*EXTENSIONS)[rows] @ gloss)
    units = {name: embedded(parts[name]) for name in set(sum(_PAIRINGS, ()))}
    paired = [cosines(units[left], units[right]) for left, right in _PAIRINGS]
    return cosines(whole, whole), np.mean(paired, axis=0)


def _compounded(graph: Graph, glosses: Glosses) -> tuple[csr_array, list[str]]:
    """Each text's word counts, where WordNet's compounds (united states) are single words."""
    ids = {word: number for number, word in enumerate(glosses.vocabulary)}
    lemmas = ", ".join(graph.synsets["lemmas"].to_pylist()).lower().split(", ")
    phrases = [lemma.split() for lemma in sorted(set(lemmas)) if " " in lemma]
    phrases = [words for words in phrases if all(word in ids for word in words)]
    compounds = {
        tuple(ids[word] for word in words): number for number, words in enumerate(phrases, len(ids))
    }
    openings = [words[0] * len(ids) + words[1] for words in compounds]
    neighbours = glosses.words[:-1] * len(ids) + glosses.words[1:]
    text_ends = np.searchsorted(glosses.texts, glosses.texts, side="right")
    words, end = glosses.words.copy(), 0
    for start in np.flatnonzero(np.isin(neighbours, openings)).tolist():
        if start < end:
            continue
        run = tuple(words[start : min(start + _LONGEST_COMPOUND, text_ends[start])].tolist())
        while run and run not in compounds:
            run = run[:-1]
        if run:
            end = start + len(run)
            words[start], words[start + 1 : end] = compounds[run], -1
    vocabulary = glosses.vocabulary + [" ".join(phrase) for phrase in phrases]
    shape = glosses.text_count, len(vocabulary)
    return counted(glosses.texts[words >= 0], words[words >= 0], shape), vocabulary


def _base_forms(vocabulary: list[str], forms: pa.Table) -> csr_array:
    """Takes each word to its base form, and a function word nowhere."""
    ids = {word: number for number, word in enumerate(vocabulary)}
    bases = dict(zip(forms["form"].to_pylist(), forms["base"].to_pylist(), strict=True))
    kept = [
        (number, ids.get(base, number))
        for number, word in enumerate(vocabulary)
        if (base := bases.get(word, word)) not in _FUNCTION_WORDS
        and not _FUNCTION_WORDS.issuperset(word.split())
    ]
    sources, targets = np.array(kept).reshape(-1, 2).T
    return counted(sources, targets, (len(vocabulary), len(vocabulary)))


def _word_vectors(counts: csr_array) -> np.ndarray:
    """The commonest words weigh most, so dealing by frequency keeps them in separate dimensions."""
    size = counts.shape[1]
    ranks = np.argsort(np.argsort(-counts.sum(axis=0), kind="stable"))
    signs = np.random.RandomState(0).choice(np.array([-1, 1], np.float32), size)
    cells = signs, ranks % _DIMENSIONS, np.arange(size + 1)
    hashed = counts @ csr_array(cells, shape=(size, _DIMENSIONS))
    return (counts.T.tocsr() @ hashed).toarray()
