"""The matcher against one that tries every pattern at every token."""

import random
from collections import Counter

import numpy as np
import pyarrow as pa
import pytest

from trsem.patterns import layout, notation
from trsem.patterns.terms import Terms
from trsem.patterns.traits import BITS

# lemma, part of speech, features, other features, stem
READINGS = {
    "elma": ("elma", "Noun", "", None, None),
    "elmanın": ("elma", "Noun", "Gen", None, None),
    "dal": ("dal", "Noun", "", None, None),
    "dallar": ("dal", "Noun", "Pl", None, None),
    "dalı": ("dal", "Noun", "P3sg", "Acc", None),
    "Ege": ("Ege", "Prop", "", None, None),
    "iyi": ("iyi", "Adj", "", None, None),
    "bir": ("bir", "Det", "", None, None),
    "ve": ("ve", "Conj", "", None, None),
    "VE": ("ve", "Conj", "", None, None),
    "gelir": ("gelmek", "Verb", "Aor", None, None),
    "gelmez": ("gelmek", "Verb", "Neg+Aor", None, None),
    ",": (",", "Punc", "", None, None),
}
ELEMENTS = [
    *("ve", "ve|,", "_", "Mod", "Noun", "!Noun", "!ve", "!,", "Verb-Neg", "gelmek+Verb", "dal+Pl"),
    *("dal+Any", "dal", "Noun+P3sg", "Adj|bir", "absent", "!absent", "Cap", "Edge"),
]
CONDITIONS = ["", "", "", "+Gen", "+Pl", "-Pl", "+Acc", "+Adj", "+Verb", "+Open", "+Item"]


def random_pattern(chance):
    def elements(most):
        return chance.choices(ELEMENTS, k=chance.randint(0, most))

    slots = [slot + chance.choice(CONDITIONS) for slot in chance.sample("XY", 2)]
    middle = [element + chance.choice(["", "?"]) for element in elements(2)]
    if chance.random() < 0.2:
        middle = [*elements(1), "...", *elements(1)]
    start, end = (chance.choice([[], [], [edge], elements(2)]) for edge in "^$")
    return " ".join([*start, slots[0], *middle, slots[1], *end])


def fits(element, form, traits):
    held = {name for name, bit in BITS.items() if traits[form] & bit}

    def passes(test):
        text = form and (READINGS[form][0] if test.is_lemma else form.lower())
        return test.needed <= held and not test.forbidden & held and test.literal in (None, text)

    return any(map(passes, element.tests)) != element.is_negated


def naive_hits(sentences, patterns, traits):
    for row in patterns:
        for run in (run for runs in notation.parse(row.pattern).parts for run in runs):
            for sentence_id, forms in enumerate(sentences):
                tokens = ["", *forms, ""]
                for start in range(len(tokens) - len(run) + 1):
                    if all(fits(e, tokens[start + n], traits) for n, e in enumerate(run)):
                        places = {e.slot: start + n for n, e in enumerate(run)}
                        yield row.pattern_id, sentence_id, places.get("X", 0), places.get("Y", 0)


@pytest.mark.parametrize("seed", range(4))
def test_the_matcher_equals_a_naive_one(stage, write_files, seed, monkeypatch):
    monkeypatch.setattr(layout, "_PIECE_SENTENCES", 3 + 20 * seed)
    chance = random.Random(seed)
    sentences = [chance.choices(sorted(READINGS), k=chance.randint(1, 8)) for _ in range(50)]
    lines = [f'hyponymy,"{random_pattern(chance)}"' for _ in range(60)]
    built = stage(sentences, READINGS, seeds=write_files(patterns=["relation,pattern", *lines]))
    keys = ("word_id", "head", "modifier_1", "modifier_2", "modifier_3", "modifiers")
    built.give("term_keys", dict.fromkeys(keys, pa.array([], pa.int32())))
    codes = built.rows("from form_codes join stored_forms using (form_id)", "form_codes")
    traits = {"": BITS["Edge"], **{row.form: row.traits for row in codes}}
    expected = Counter(naive_hits(sentences, built.rows("written_patterns"), traits))
    hits = built.rows("written_hits")
    assert len(expected) > 100
    assert (
        Counter((h.pattern_id, h.sentence_id, h.x_position, h.y_position) for h in hits) == expected
    )
    ids = {"": (0, 0), **{row.form: (row.word_id, row.form_id) for row in codes}}
    for hit in hits:
        tokens = ["", *sentences[hit.sentence_id]]
        assert (hit.x_id, hit.x_form_id) == ids[tokens[hit.x_position]]
        assert (hit.y_id, hit.y_form_id) == ids[tokens[hit.y_position]]


@pytest.mark.parametrize(
    ("forms", "found"),
    [
        ([1, 2], {2: 10}),
        ([4, 1, 2], {3: 12}),  # the longest
        ([1, 2, 3], {3: 11}),  # the later of two that overlap
        ([1, 0, 2], {}),
        ([1, 2, 1, 2], {2: 10, 4: 10}),
        ([3, 4, 4, 3], {4: 13}),
        ([4, 4, 3], {}),  # only the end of a term
    ],
)
def test_terms_are_found(forms, found):
    ids = [1, 2, 3, 4]
    parts = pa.table({"form_id": ids, "head": ids, "modifier": ids, "is_name_head": [0] * 4})
    names = ("word_id", "head", "modifier_1", "modifier_2", "modifier_3", "modifiers")
    rows = [(10, 2, 1, 0, 0, 1), (11, 3, 2, 0, 0, 1), (12, 2, 1, 4, 0, 2), (13, 3, 4, 4, 3, 3)]
    keys = pa.Table.from_pylist([dict(zip(names, row, strict=True)) for row in rows])
    heads, terms, stays = Terms.of(parts, keys).find(np.array([0, *forms, 0, 0, 0]))
    assert dict(zip(heads, terms, strict=True)) == found
    assert (~stays).sum() == sum(row[-1] for term in terms for row in rows if row[0] == term)
