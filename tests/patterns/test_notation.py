import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from trsem.corpus.normalise import normalise
from trsem.corpus.tokens import tokenise
from trsem.errors import TrsemError
from trsem.patterns.notation import parse
from trsem.turkish import tr_lower

SIGNS = [*"XYxy+-?!|\\^$_.… ", " ", "...", "Pl", "List", "Noun", "Any", "gibi", "İ", "\n"]


def shape(text):
    return parse(text).parts


@settings(max_examples=400, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(SIGNS) | st.text(max_size=3), max_size=12), st.booleans())
def test_any_text_parses_or_gets_one_line(pieces, has_slots):
    text = "".join(pieces)
    try:
        pattern = parse(f"X {text} Y" if has_slots else text)
    except TrsemError as error:
        assert len(str(error).splitlines()) == 1
    else:
        assert parse(pattern.text).parts == pattern.parts


def test_optional_elements_give_every_run():
    [runs] = shape("X ve? Mod? Mod? Y")
    assert sorted(map(len, runs)) == [2, 3, 3, 4, 4, 5]


@pytest.mark.parametrize(
    "typed",
    ["x GİBİ y+pl+lıst", "  X\u00a0gibi\tY+PL+LİST ", "X Gibi Y+List+Pl", "X \\gibi Y+Pl+List"],
)
def test_case_and_spacing_do_not_matter(typed):
    assert shape(typed) == shape("X gibi Y+Pl+List")


def test_a_hyphen_is_a_condition_only_before_a_capital():
    [[(_, word, y)]] = shape("X e-posta Y-Pl")
    assert word.tests[0].literal == "e-posta"
    assert y.tests[0].forbidden == {"Pl"}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "X and Y must each appear once"),
        ("X gibi X", "X and Y must each appear once"),
        ("X gibi Y+Plural", "Plural is no feature"),
        ("X? gibi Y", "X cannot be optional"),
        ("!X gibi Y", "X cannot be negated"),
        ("X ^ Y", "can only begin or end"),
        ("X Y ... gibi", "may stand once, between X and Y"),
        ("X ... ve ... Y", "may stand once, between X and Y"),
        ("X a b c d e f g Y", "at most 8 elements"),
        ("bir? X Y", "optional element at either end"),
        ("X ve| Y", "needs a word on each side"),
        ("X Noun+List Y", "only X and Y can take List"),
        ("X gibi Y-Head", "Head cannot be forbidden"),
        ("X gibi Y+Pl-Pl", "Pl is both needed and forbidden"),
        ("X+Edge gibi Y", "X cannot be a sentence's edge"),
    ],
)
def test_a_mistake_is_named(text, cause):
    with pytest.raises(TrsemError, match=cause):
        parse(text)


def test_discovered_patterns_parse_back_to_their_tokens(stage, write_files):
    odd = (
        "x y X Y ... … .... ? ! !! \\ ^ $ _ | + - -- ' \" ` ´ ¨ ( % # e-posta x-Ray A-Pl C++ Noun"
        " a_b www.a.com/b?c=d+e|f a+b@c.com"
        " İ I ß ẞ ǅ ﬁ ½ ² ℃ ™ 😀 3. T.C. vb. a'b \u0301 \u200d ＋ Ｘ"
    )
    tokens = sorted(set(tokenise(normalise(odd))))
    readings = {token: (token, "Punc", "", None, None) for token in tokens}
    readings |= {word: (word, "Noun", "", None, None) for word in ("elma", "meyve")}
    sentences = [[token, "elma", token, "meyve", token] for token in tokens]
    seeds = write_files(hyponymy=["hypernym,hyponym", "meyve,elma"])
    found = set()
    for row in stage(sentences, readings, seeds=seeds).rows("seed_counts"):
        [[run]] = shape(row.pattern)
        literals = {e.tests[0] for e in run if not e.slot and not e.is_negated}
        [literal] = literals
        assert not literal.is_lemma
        found.add(literal.literal)
    assert found == set(map(tr_lower, tokens))
