import duckdb
import pytest
import wn
import wn.lmf
import wn.validate

from tests.exports.small_lexicon import DIALOGUE, ODD_WORDS
from trsem.exports import Selection, export


@pytest.fixture(scope="module")
def wordnet(small_database, tmp_path_factory):
    folder = tmp_path_factory.mktemp("wn")
    with duckdb.connect(small_database, read_only=True) as connection:
        export(connection, "lmf", folder / "trsem.xml", Selection(evidence=True))
    before, wn.config.data_directory = wn.config._data_directory, folder
    wn.add(folder / "trsem.xml", progress_handler=None)
    yield wn.Wordnet("trsem", normalizer=None, expand="")
    wn.config.data_directory = before


def lexicon(path):
    return wn.lmf.load(path, progress_handler=None)["lexicons"][0]


def related(wordnet, word, link):
    return {
        lemma
        for synset in wordnet.synsets(word)
        for other in synset.get_related(link)
        for lemma in other.lemmas()
    }


@pytest.mark.parametrize("filters", [{}, {"evidence": True}, {"max_rank": 1}, {"words": ["yok"]}])
def test_wn_validate_finds_nothing(exported, filters):
    report = wn.validate.validate(lexicon(exported("lmf", **filters)), progress_handler=None)
    assert len(report) > 10
    assert {code: check["items"] for code, check in report.items() if check["items"]} == {}


@pytest.mark.parametrize(
    ("word", "link", "expected"),
    [
        ("meyve", "hyponym", {"elma", "çilek", "armut"}),
        ("serçe", "hypernym", {"kuş", "hayvan"}),
        ("kırmızı", "hypernym", {"renk"}),
        ("Van Gölü", "instance_hypernym", {"göl"}),
        ("araba", "mero_part", {"tekerlek"}),
        ("tekerlek", "holo_part", {"araba"}),
        ("çığ", "other", {"kar"}),
        ("yazı", "hyponym", set(ODD_WORDS)),
    ],
)
def test_wn_answers(wordnet, word, link, expected):
    assert related(wordnet, word, link) == expected


def test_antonymy_joins_senses(wordnet):
    [sense] = wordnet.senses("karanlık", pos="a")
    assert [other.word().lemma() for other in sense.get_related("antonym")] == ["ışık"]


def test_synonyms_are_not_merged_along_a_chain(wordnet):
    assert sorted(sorted(synset.lemmas()) for synset in wordnet.synsets("mektep")) == [
        ["medrese", "mektep"],
        ["mektep", "okul"],
    ]


def test_evidence_is_an_example_without_what_xml_forbids(wordnet):
    [sense] = wordnet.senses("elma")
    assert sense.examples()[0] == DIALOGUE.replace("\x0b", "")


def test_the_version_follows_the_content(exported):
    assert lexicon(exported("lmf"))["version"] != lexicon(exported("lmf", max_rank=1))["version"]
