import random
from collections import Counter

import numpy as np

from trsem.morphology import analyser as analyser_module
from trsem.morphology import repairs
from trsem.morphology.analyser import automaton
from trsem.morphology.search import LONGEST
from trsem.threads import thread_pool


def invented_words(stems, count, seed):
    """Random walks from one stem of each kind, and some of them with a letter changed."""
    chance = random.Random(seed)
    kinds = list(dict(zip(stems.states, stems.surfaces, strict=True)).items())
    words = []
    for state, word in chance.sample(kinds, len(kinds)) * (count // len(kinds) + 1):
        for _ in range(chance.randrange(6)):
            if arcs := automaton().arcs(state):
                surface, _, state, _ = chance.choice(arcs)
                word += surface
        if chance.random() < 0.2:
            place = chance.randrange(len(word))
            word = word[:place] + chance.choice("aeıiuüdtkğlmny") + word[place + 1 :]
        words.append(word)
    return words[:count]


def by_word(analyser, words):
    found, entries = analyser.analyse(words), analyser.dictionary.entries
    counted = [Counter() for _ in words]
    for word, entry, suffixes in zip(found.word, found.entry, found.suffixes, strict=True):
        counted[word][entries[entry].spelling, analyser.suffixes[suffixes]] += 1
    return counted


def by_reference(search, word):
    return Counter(
        (
            repairs.headword(analysis.dict_item).root,
            "".join(f"+{morpheme.id_}" for morpheme, _ in analysis.morphemes[1:]),
        )
        for analysis in search.analyze(word)
    )


def test_the_analyses_are_those_of_zeyreks_own_search(analyser):
    frequent = (repairs.lexicon.RootLexicon.RESOURCES_DIR / "tr" / "first-10K").read_text("utf-8")
    words = [word for word in frequent.split()[::25] if word.isalpha()]
    words += invented_words(analyser.dictionary.stems, 900, seed=1)
    search = repairs.reference_search()
    found = by_word(analyser, words)
    assert sum(map(bool, found)) > 900
    for word, analyses in zip(words, found, strict=True):
        assert analyses == by_reference(search, word), word


def test_order_and_batches_do_not_matter(analyser, monkeypatch):
    words = invented_words(analyser.dictionary.stems, 300, seed=2)
    forwards = by_word(analyser, words)
    monkeypatch.setattr(analyser_module, "BATCH", 70)
    assert by_word(analyser, words[::-1])[::-1] == forwards


def test_every_suffix_fits_the_eight_bytes_that_are_compared():
    states = [s for s in vars(repairs.graph).values() if type(s) is repairs.graph.MorphemeState]
    after_a_vowel = repairs.sounds_of("elma")
    surfaces = [repairs.surface_of(edge, after_a_vowel) for s in states for edge in s.outgoing]
    assert max(map(len, surfaces)) == 8


def test_repeated_suffixes_reach_no_new_states(analyser):
    analyser.analyse(["evde" + "kinde" * 3])
    states = len(automaton()._states)
    assert len(analyser.analyse(["evde" + "kinde" * 9])) > 0
    assert len(automaton()._states) == states


def test_strange_words_have_no_analysis_and_spoil_no_other(analyser):
    found = analyser.analyse(["", "яблоко", "evde" + "kinde" * LONGEST, "ev😀", "elma"])
    assert np.unique(found.word).tolist() == [4]


def test_threads_that_share_an_analyser_find_what_one_finds():
    shared, alone = analyser_module.Analyser(), analyser_module.Analyser()
    batches = [invented_words(alone.dictionary.stems, 300, seed) for seed in range(4)]

    def texts(analyser, words):
        found = analyser.analyse(words)
        suffixes = [analyser.suffixes[number] for number in found.suffixes]
        return found.word.tolist(), found.entry.tolist(), suffixes

    with thread_pool(4) as pool:
        together = list(pool.map(lambda words: texts(shared, words), batches))
    assert together == [texts(alone, words) for words in batches]
