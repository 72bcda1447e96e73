"""The first paper's windows, counts and reliabilities."""

import math
import random
from collections import Counter, defaultdict
from itertools import product

import pyarrow as pa
import pytest

from trsem.patterns import layout

# lemma, part of speech, features, other features, stem
READINGS = {
    "elma": ("elma", "Noun", "", None, None),
    "Elma": ("elma", "Noun", "", None, None),
    "elmanın": ("elma", "Noun", "Gen", None, None),
    "erik": ("erik", "Noun", "", None, None),
    "erikten": ("erik", "Noun", "Abl", None, None),
    "meyve": ("meyve", "Noun", "", None, None),
    "meyveler": ("meyve", "Noun", "Pl", None, None),
    "meyvesine": ("meyve", "Noun", "P3sg+Dat", None, None),
    "tuz": ("tuz", "Noun", "", None, None),
    "tuzu": ("tuz", "Noun", "P3sg", "Acc", None),
    "tuzlu": ("tuzlu", "Adj", "With", None, "tuz"),
    "tuzsuz": ("tuzsuz", "Adj", "Without", None, "tuz"),
    "iyi": ("iyi", "Adj", "", None, None),
    "kötü": ("kötü", "Adj", "", None, None),
    "iyiler": ("iyi", "Adj", "Pl", None, None),
    "gibi": ("gibi", "Postp", "", None, None),
    "ve": ("ve", "Conj", "", None, None),
    "yer": ("yemek", "Verb", "Aor", None, None),
    ",": (",", "Punc", "", None, None),
}
SEEDS = {
    "hyponymy": [("meyve", "elma"), ("meyve", "erik")],
    "meronymy": [("erik", "tuz"), ("elma", "meyve"), ("meyve", "elma")],
    "antonymy": [("iyi", "kötü"), ("tuzlu", "tuzsuz"), ("elma", "erik")],
    "synonymy": [],
}
HEADERS = {
    "hyponymy": "hypernym,hyponym",
    "meronymy": "whole,part",
    "antonymy": "word,antonym",
    "synonymy": "word,synonym",
}
MEASURES = ("dice", "dice_idf", "pmi", "pmi_idf")


@pytest.fixture(scope="module")
def seeds(write_files):
    return write_files(**{name: [HEADERS[name], *map(",".join, SEEDS[name])] for name in SEEDS})


def as_slot(form, with_adjectives):
    """A form's word and suffixes in a slot, or None if it cannot fill one."""
    lemma, pos, features, _, stem = READINGS[form]
    kept = [name for name in ("P3sg", "Gen", "Abl", "Dat") if name in features]
    if stem and not with_adjectives:
        return stem, [features]
    if pos == "Noun" or (pos == "Adj" and (with_adjectives or features)):
        return lemma, kept
    return None


def windows(sentences, with_adjectives):
    """Each window as (first word, second word, pattern), with 1 and 2 for the slots."""
    for forms in sentences:
        words = [form.lower() for form in forms]
        for first, gap, left, right in product(range(len(forms)), range(4), (0, 1), (0, 1)):
            second = first + gap + 1
            if first - left < 0 or second + right >= len(forms):
                continue
            one, two = (as_slot(forms[place], with_adjectives) for place in (first, second))
            if one and two:
                pieces = [
                    *words[first - left : first],
                    "+".join(["1", *one[1]]),
                    *words[first + 1 : second],
                    "+".join(["2", *two[1]]),
                    *words[second + 1 : second + 1 + right],
                ]
                yield one[0], two[0], " ".join(pieces)


def brute_force_counts(sentences):
    counts = {}
    for relation, pairs in SEEDS.items():
        is_symmetric = relation == "antonymy"
        found = list(windows(sentences, with_adjectives=is_symmetric))
        shapes = Counter(shape for _, _, shape in found)
        for word, related in pairs:
            x, y = (related, word) if relation == "hyponymy" else (word, related)
            joint = Counter(
                (shape, "XY" if is_symmetric or first == x else "YX")
                for first, second, shape in found
                if {first, second} == {x, y}
            )
            for (shape, slots), count in joint.items():
                pattern = shape.translate({ord("1"): slots[0], ord("2"): slots[1]})
                seed = sorted((word, related)) if is_symmetric else (word, related)
                counts[relation, pattern, *seed] = (count, joint.total(), shapes[shape], len(found))
    return counts


def brute_force_reliabilities(counts):
    strengths = defaultdict(lambda: defaultdict(list))
    for (relation, pattern, *_), (joint, pair, shape, everything) in counts.items():
        dice, pmi = 2 * joint / (pair + shape), math.log(joint * everything / (pair * shape))
        idf = everything / joint
        strengths[relation][pattern].append((dice, dice * idf, pmi, pmi * idf))
    for relation, patterns in strengths.items():
        largest = [max(row[m] for rows in patterns.values() for row in rows) for m in range(4)]
        for pattern, rows in patterns.items():
            for m, measure in enumerate(MEASURES):
                total = sum(row[m] for row in rows)
                yield (relation, pattern, measure), total / largest[m] / len(patterns)


def random_sentences(seed):
    chance = random.Random(seed)
    forms = chance.sample(sorted(READINGS), chance.randint(12, len(READINGS)))
    return [chance.choices(forms, k=chance.randint(1, 9)) for _ in range(chance.randint(20, 90))]


@pytest.mark.parametrize("seed", range(4))
def test_counts_and_reliabilities_equal_brute_force(stage, seeds, seed, monkeypatch):
    monkeypatch.setattr(layout, "_PIECE_SENTENCES", 7 + 20 * seed)
    sentences = random_sentences(seed)
    built = stage(sentences, READINGS, seeds=seeds)
    expected = brute_force_counts(sentences)
    assert len(expected) > 20
    rows = built.rows("seed_pattern_counts")
    assert sorted((row[:4], row[4:]) for row in rows) == sorted(expected.items())
    reliabilities = {
        (row.relation, row.pattern, measure): getattr(row, measure)
        for row in built.rows("pattern_reliability")
        for measure in MEASURES
    }
    assert reliabilities == pytest.approx(dict(brute_force_reliabilities(expected)))


def test_pattern_windows_agrees_with_brute_force_and_the_counts(stage, seeds):
    sentences = random_sentences(1)
    built = stage(sentences, READINGS, seeds=seeds)
    rows = built.rows("pattern_windows")
    shown = Counter(
        (row.x, row.y, row.pattern.replace("+Without", "").replace("+With", "")) for row in rows
    )
    slots = {ord("1"): "X", ord("2"): "Y"}
    assert shown == Counter((x, y, p.translate(slots)) for x, y, p in windows(sentences, True))
    counts = [row for row in built.rows("seed_pattern_counts") if row.relation == "antonymy"]
    assert counts
    for row in counts:
        pair = (row.word, row.related)
        assert row.window_count == len(rows)
        assert row.joint_count == shown[*pair, row.pattern] + shown[*pair[::-1], row.pattern]


def test_an_example_worked_on_paper(stage, seeds):
    sentences = ["elma gibi meyveler", "erik gibi meyveler yer", "tuz gibi tuz", "erik ve tuz"]
    built = stage([text.split() for text in sentences], READINGS, seeds=seeds)
    # Five windows: the second sentence has two, with and without yer, and the others one each.
    counts = {row[1:4]: row[4:] for row in built.rows("seed_pattern_counts") if "hyp" in row[0]}
    assert counts == {
        ("X gibi Y", "meyve", "elma"): (1, 1, 3, 5),
        ("X gibi Y", "meyve", "erik"): (1, 2, 3, 5),
        ("X gibi Y yer", "meyve", "erik"): (1, 2, 1, 5),
    }
    [gibi] = [
        row for row in built.rows("pattern_reliability") if row[:2] == ("hyponymy", "X gibi Y")
    ]
    # Dice is 2/4, 2/5 and 2/3, and PMI ln 5/3, ln 5/6 and ln 5/2. Every idf is 5, so it cancels.
    assert gibi[2:5] == (3, 2, 2)
    assert (gibi.dice, gibi.dice_idf) == pytest.approx((0.675, 0.675))
    assert (gibi.pmi, gibi.pmi_idf) == pytest.approx((0.17926, 0.17926), abs=1e-5)


def test_cooccurrences_equal_brute_force(stage):
    chance = random.Random(0)
    sentences = [chance.choices(sorted(READINGS), k=chance.randint(1, 20)) for _ in range(80)]
    built = stage(sentences, READINGS)
    ids = {row.word: row.word_id for row in built.rows("lemma_words")}
    pairs = [(ids["elma"], ids["erik"]), (ids["iyi"], ids["kötü"]), (ids["erik"], ids["tuz"])]
    words, related = zip(*pairs, *(pair[::-1] for pair in pairs), strict=True)
    columns = {"word_id": words, "related_id": related}
    built.give("synonym_candidates", {k: pa.array(v, pa.int32()) for k, v in columns.items()})
    seen = defaultdict(list)
    for sentence_id, forms in enumerate(sentences):
        lemmas = [ids[READINGS[form][0]] for form in forms]
        for place, first in enumerate(lemmas):
            for second in lemmas[place + 1 : place + 9]:
                seen[min(first, second), max(first, second)].append(sentence_id)
    expected = [(*pair, len(seen[pair]), seen[pair][0]) for pair in pairs]
    assert sorted(built.rows("cooccurrences")) == sorted(expected)
