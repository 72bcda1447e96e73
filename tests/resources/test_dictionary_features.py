import pytest

from trsem.errors import TrsemError

HEADER = "word\tdefinition"


def test_without_resources_every_feature_is_null(lexicon):
    lexicon.know("cevap", "yanıt")
    lexicon.build()
    for table in ("dictionary_features", "wordnet_features"):
        assert set(lexicon.pairs(table)["cevap", "yanıt"].values()) == {None}
    assert lexicon.pairs("resource_candidates") == {}


def test_mentions_are_on_lemmas_and_segments_are_whole(lexicon, write):
    lexicon.know(
        *("cevap", "yanıt", "soru", "meyve", "elma", "ak", "kara", "ışık", "nur", "gün ışığı"),
        forms={"soruya": "soru", "cevabı": "cevap"},
    )
    first = write(
        "first.tsv",
        HEADER,
        "cevap\tSoruya verilen karşılık; yanıt",
        "yanıt\tTepki",
        "yanıt\t(dil bilimi) Cevap.",
        "soru\tCevabı beklenen söz",
        "meyve\tElma, armut gibi ürün",
        "kara\tKoyu renk, ak karşıtı",
        "nur\tIşık, parlak gün ışığı",
    )
    second = write("second.tsv", HEADER, "cevap\tTepki, yanıt")
    lexicon.build([first, second])
    features = lexicon.pairs("dictionary_features")

    def of(word, related, *names):
        return [features[word, related][name] for name in names]

    mutual = "first_dictionary", "second_dictionary", "any_dictionary"
    assert of("cevap", "soru", *mutual, "defined_as") == [1, 0, 1, 0]
    assert of("cevap", "yanıt", "defined_as", "defines", "defines_whole") == [2, 1, 1]
    assert of("cevap", "yanıt", "defined_as_earliness", "defines_earliness") == [1, 0.5]
    assert of("cevap", "yanıt", "shared_segments", "shared_translations") == [1, None]
    assert of("meyve", "elma", "defined_as", "defined_as_closing", "any_dictionary") == [1, 0, 0]
    assert of("ak", "kara", "defined_as_opposite", "mentioned_by", "mentions") == [1, 1, 0]
    assert of("nur", "ışık", "defined_as") + of("nur", "gün ışığı", "mentions") == [1, 1]
    candidates = lexicon.pairs("resource_candidates").keys()
    assert {("yanıt", "cevap"), ("soru", "cevap"), ("elma", "meyve")} <= candidates
    assert ("kara", "ak") not in candidates


def test_spellings_meet_unless_each_has_an_entry(lexicon, write):
    lexicon.know("kar", "kazanç", "kağıt", "varak")
    lines = "kar\tYağış", "kâr\tKazanç", "KÂĞIT\tVarak"
    lexicon.build([write("a.tsv", HEADER, *lines)])
    assert lexicon.pairs("defining_pairs").keys() == {("kağıt", "varak")}
    assert lexicon.pairs("dictionary_features")["kar", "kazanç"]["second_dictionary"] is None


def test_shared_translations(lexicon, write):
    lexicon.know("cevap", "yanıt", "ev")
    lines = "tr\ten", "cevap\tanswer, reply", "yanıt\tanswer, reply, echo", "ev\thouse"
    lexicon.build(bilinguals=[write("a.tsv", *lines)])
    features = lexicon.pairs("dictionary_features")
    row = features["yanıt", "cevap"]
    assert (row["shared_translations"], row["any_dictionary"]) == (2, None)
    assert row["translation_jaccard"] == pytest.approx(2 / 3)
    # Weights 1/ln 3 twice, and 1/ln 2 for echo: sqrt(1.6571 / 3.7385).
    assert row["translation_cosine"] == pytest.approx(0.6658, abs=1e-4)
    assert features["ev", "cevap"]["shared_translations"] == 0


def test_a_word_that_defines_many_keeps_forty_in_both_directions(lexicon, write):
    words = [f"kuş{number}" for number in range(60)]
    lexicon.know("kuş", *words)
    lexicon.build([write("a.tsv", HEADER, *(f"{word}\tKuş" for word in words))])
    pairs = lexicon.pairs("resource_candidates").keys()
    assert len(pairs) == 80
    assert pairs == {pair[::-1] for pair in pairs}


def test_a_loaded_file_may_go_and_a_changed_one_is_read_again(lexicon, write):
    first, second = write("a.tsv", HEADER, "ev\tKonut"), write("b.tsv", HEADER, "ev\tYuva")
    lexicon.build([first, second])
    assert lexicon.build([first, second]) == []
    first.unlink()
    write("b.tsv", HEADER, "ev\tBarınak")
    lexicon.build([second, first])
    rows = lexicon.rows("select dictionary, definition from definitions order by dictionary")
    assert [tuple(row.values()) for row in rows] == [("a.tsv", "Konut"), ("b.tsv", "Barınak")]


def test_a_path_that_never_existed_is_named(lexicon, tmp_path):
    with pytest.raises(TrsemError, match="nowhere.tsv does not exist"):
        lexicon.build(bilinguals=[tmp_path / "nowhere.tsv"])
