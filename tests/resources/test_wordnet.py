import shutil
from math import log

import pyarrow as pa
import pytest

from tests.resources.tiny_wordnet import write_wordnet
from trsem.errors import TrsemError
from trsem.resources.wordnet import relatedness
from trsem.resources.wordnet.reader import read_wordnet

WORDS = "köpek", "it", "kedi", "çekiç", "hızlı", "çevik", "bulut"


@pytest.fixture
def wordnet(tmp_path):
    return write_wordnet(tmp_path / "source" / "wordnet")


@pytest.fixture
def bilingual(write):
    english = "dog", "rascal, hound", "cat", "hammer", "fast", "swift", "cloud"
    return write("bi.tsv", "tr\ten", *map("\t".join, zip(WORDS, english, strict=True)))


@pytest.fixture
def score(wordnet, tmp_path):
    synsets, links, senses, forms = read_wordnet(wordnet, tmp_path, pytest.fail)
    ids = {row["lemma"]: row["synset_id"] for row in senses.to_pylist()}

    def score_pair(first, second):
        pairs = pa.table({"first_id": [ids[first]], "second_id": [ids[second]]})
        return relatedness.score_pairs(synsets, links, forms, pairs, 1).to_pylist()[0]

    return score_pair


def test_the_taxonomy_measures_of_words(lexicon, wordnet, bilingual):
    lexicon.know(*WORDS, adjectives=("hızlı", "çevik"))
    lexicon.build(bilinguals=[bilingual], wordnet=wordnet)
    features = lexicon.pairs("wordnet_features")
    # Under animal, at depth 3 of 5. Of 100 nouns, 40 are animals, 10 dogs and 20 cats.
    expected = {
        "path": 1 / 3,
        "lch": log(10 / 3) / log(10),
        "wup": 6 / 8,
        "res": log(2.5) / log(20),
        "lin": 2 * log(2.5) / log(50),
        "jcn": 1 / (1 + log(8)),
        "hso": 5 / 16,
    }
    row = features["köpek", "kedi"]
    assert {name: row[name] for name in expected} == pytest.approx(expected)
    assert row.pop("total") == pytest.approx(sum(row.values()) / 10)
    same = features["köpek", "it"]
    assert [same[name] for name in ("path", "wup", "lin", "hso", "vector")] == [1] * 5
    assert (features["hızlı", "çevik"]["path"], features["hızlı", "çevik"]["hso"]) == (0.5, 1)
    assert set(features["kedi", "bulut"].values()) == {0}
    assert all(0 <= value <= 1 for each in features.values() for value in each.values())


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [
        ("fast", "slow", 16),
        ("dog", "sheep dog", 16),
        ("dog", "thing", 8 - 2),
        ("thing", "dog", 8 - 2),
        ("swift", "slow", 8 - 2),
        ("dog", "hammer", 8 - 4 - 1),
        ("sheep dog", "hammer", 8 - 5 - 1),
        ("dog", "fast", 0),
    ],
)
def test_hso(score, first, second, expected):
    assert score(first, second)["hso"] == expected


def test_lesk_squares_each_shared_phrase(score):
    # Their hypernym's three words, and nothing of their own.
    assert score("hammer", "saw")["lesk"] == 9
    # Four words of the hypernym; tame and animal.
    assert score("dog", "cat")["lesk"] == 16 + 1 + 1


def test_vector_pair_is_the_mean_of_six_cosines(score):
    # Only the hypernyms' glosses have a word in common, or near a common word.
    assert score("hammer", "saw")["vector_pair"] == pytest.approx(1 / 6, abs=1e-6)
    # Each has two words of its own and the hypernym's two, since "for" is left out.
    assert score("hammer", "saw")["vector"] == pytest.approx(0.5)


def test_scores_are_kept_and_wordnet_may_go(lexicon, wordnet, bilingual, monkeypatch):
    scored, score_pairs = [], relatedness.score_pairs

    def counting(synsets, links, forms, pairs, threads):
        scored.append(len(pairs))
        return score_pairs(synsets, links, forms, pairs, threads)

    monkeypatch.setattr(relatedness, "score_pairs", counting)
    lexicon.know("köpek", "kedi")
    lexicon.build(bilinguals=[bilingual], wordnet=wordnet)
    shutil.rmtree(wordnet)
    lexicon.know("çekiç", "köpek", "kedi")
    lexicon.build(bilinguals=[bilingual], wordnet=wordnet)
    assert scored == [1, 2]
    assert lexicon.pairs("wordnet_features")["çekiç", "kedi"]["hso"] == 3 / 16


def test_without_counts_three_measures_are_null(lexicon, tmp_path, bilingual):
    lexicon.know("köpek", "kedi")
    lexicon.build(bilinguals=[bilingual], wordnet=write_wordnet(tmp_path / "bare", counts=False))
    row = lexicon.pairs("wordnet_features")["köpek", "kedi"]
    assert {name for name, value in row.items() if value is None} == {"res", "lin", "jcn"}
    assert "ic-semcor.dat" in lexicon.reporter.warnings[0]


def test_nltk_archives_give_the_same_tables(wordnet, tmp_path):
    expected = read_wordnet(wordnet, tmp_path, pytest.fail)
    corpora = tmp_path / "nltk_data" / "corpora"
    tarred = shutil.make_archive(tmp_path / "all", "xztar", wordnet.parent)
    counts = wordnet.with_name("wordnet_ic")
    counts.mkdir()
    shutil.move(wordnet / "ic-semcor.dat", counts)
    for name in ("wordnet", "wordnet_ic"):
        shutil.make_archive(corpora / name, "zip", wordnet.parent, name)
    for path in (corpora / "wordnet.zip", corpora, corpora.parent, wordnet, tmp_path / tarred):
        assert read_wordnet(path, tmp_path, pytest.fail) == expected


@pytest.mark.parametrize(
    ("name", "old", "new", "message"),
    [
        ("data.noun", "00000600 00 n", "00000600 xx n", "data.noun, line 4: not in"),
        ("data.adj", "| very", "very", "data.adj, line 4: not in"),
        ("index.verb", "run v 1", "run v one", "index.verb, line 1: not in"),
        ("ic-semcor.dat", "400n 40", "400n", "ic-semcor.dat, line 3: not in"),
        ("ic-semcor.dat", "400n 40", "401n 40", "another build"),
        ("data.noun", "~ 00001600", "~ 00001601", "data files lack"),
    ],
)
def test_a_damaged_file_is_named(wordnet, tmp_path, name, old, new, message):
    (wordnet / name).write_text((wordnet / name).read_text().replace(old, new))
    with pytest.raises(TrsemError, match=message):
        read_wordnet(wordnet, tmp_path, pytest.fail)


def test_what_is_no_wordnet_is_refused(tmp_path, write):
    with pytest.raises(TrsemError, match="has no data.noun"):
        read_wordnet(tmp_path, tmp_path, pytest.fail)
    with pytest.raises(TrsemError, match="wordnet.zip cannot be read as WordNet"):
        read_wordnet(write("wordnet.zip", "cut"), tmp_path, pytest.fail)


def test_wordnet_without_a_bilingual_is_absent_and_says_so(lexicon, wordnet):
    lexicon.know("köpek", "kedi")
    lexicon.build(wordnet=wordnet)
    assert set(lexicon.pairs("wordnet_features")["köpek", "kedi"].values()) == {None}
    assert "--bilingual" in lexicon.reporter.warnings[0]
