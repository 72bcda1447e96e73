import subprocess
import sys

import pytest

from trsem.morphology import repairs


def test_a_search_leaves_the_stems_as_they_were():
    search = repairs.reference_search()
    before = len(search.analyze("olarak"))
    search.analyze("olmak")
    assert len(search.analyze("olarak")) == before > 0


def test_sounds_are_not_shared_between_callers():
    repairs.sounds_of("göz").clear()
    assert repairs.Sound.LastVowelRounded in repairs.sounds_of("göz")


def test_items_keep_the_order_of_their_files():
    lexicon = repairs.morphotactics().lexicon
    assert [item.id_ for item in lexicon.items] == list(lexicon.id_dict)


@pytest.mark.parametrize(
    ("spelling", "analysis"),
    [
        pytest.param("gözü", "göz+A3sg+P3sg", id="shared sounds"),
        pytest.param("adı", "ad+A3sg+P3sg", id="shared sounds, again"),
        pytest.param("tıbbı", "tıp+A3sg+Acc", id="voicing before doubling"),
        pytest.param("kitapla", "kitap+A3sg+Ins", id="vowel test"),
        pytest.param("olmalıyım", "olmak+Neces+A1sg", id="harmony inside a suffix"),
        pytest.param("mensubu", "mensup+Zero+Noun+A3sg+P3sg", id="adjectives voice"),
        pytest.param("zeytinyağlı", "zeytinyağı+A3sg+With+Adj", id="dummy root"),
        pytest.param("buzdolapları", "buzdolabı+A3pl+P3sg", id="dummy root in the plural"),
        pytest.param("yökün", "Yök+A3sg+Gen", id="abbreviation read as a word"),
        pytest.param("ileriki", "ileri+A3sg+Rel+Adj", id="edges that differ in condition"),
    ],
)
def test_repaired_analysis(analyses, spelling, analysis):
    assert analysis in analyses(spelling)


@pytest.mark.parametrize(
    ("spelling", "lemma"), [("köpeğle", "köpek"), ("çocuklaru", "çocuk"), ("geler", "gelmek")]
)
def test_no_such_form(analyses, spelling, lemma):
    assert lemma not in {analysis.split("+")[0] for analysis in analyses(spelling)}


def test_a_word_with_many_stems_is_searched():
    search = repairs.reference_search()
    [stem, *_] = search.stem_transitions.transitions_from_stem("elma")
    paths = [repairs.graph.SearchPath.initial(stem, "lar") for _ in range(31)]
    assert len(search.search(paths)) == 31 * len(search.search(paths[:1])) > 0


def test_nltk_is_not_loaded():
    code = "import sys, trsem.morphology.repairs; sys.exit('nltk' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
