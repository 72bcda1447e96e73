import gzip
import json
import struct
import sys

import pytest

from trsem.errors import TrsemError
from trsem.resources.dictionaries import read_definitions, read_translations

BASE_64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"


def definitions(path):
    rows = read_definitions(path, pytest.fail).to_pylist()
    return [(row["word"], row["sense"], row["definition"]) for row in rows]


def translations(path):
    rows = read_translations(path, pytest.fail).to_pylist()
    return {(row["word"], row["translation"]) for row in rows}


def write_dictd(folder, articles):
    text, index = b"", ""
    for word, article in articles.items():
        numbers = [BASE_64[n // 64] + BASE_64[n % 64] for n in (len(text), len(article.encode()))]
        index += "\t".join([word, *numbers]) + "\n"
        text += article.encode()
    (folder / "d.dict.dz").write_bytes(gzip.compress(text))
    (folder / "d.index").write_text(index, "utf-8")
    return folder / "d.dict.dz"


def write_stardict(folder, articles):
    text = index = b""
    for word, article in articles.items():
        index += word.encode() + b"\0" + struct.pack(">II", len(text), len(article.encode()))
        text += article.encode()
    (folder / "s.dict").write_bytes(text)
    (folder / "s.idx").write_bytes(index)
    (folder / "s.ifo").write_text("StarDict's dict ifo file\nversion=3.0.0\nsametypesequence=h\n")
    return folder / "s.ifo"


def kaikki(word, language, *glosses, **more):
    senses = [{"glosses": [gloss]} for gloss in glosses]
    return json.dumps({"word": word, "lang_code": language, "senses": senses, **more})


def test_a_turkish_spreadsheet_export_numbers_its_senses_by_order(write):
    lines = "Kelime;Anlam", "ağ;Balık tuzağı, örgü", "ağ;Şebeke"
    assert definitions(write("a.csv", *lines, encoding="cp1254")) == [
        ("ağ", 1, "Balık tuzağı, örgü"),
        ("ağ", 2, "Şebeke"),
    ]


def test_compressed_tsv_with_decomposed_letters(tmp_path):
    path = tmp_path / "a.tsv.gz"
    path.write_bytes(gzip.compress("word\tsense\tdefinition\nc\u0327am\t3\tBir ağaç\n".encode()))
    assert definitions(path) == [("çam", 3, "Bir ağaç")]


def test_glosses_are_cut_into_equivalents(write):
    gloss = "(rare) Gloom, a shadow; to dim. said of a day without any sun"
    path = write("a.tsv", "en\ttr", f"{gloss}\tgölge, loşluk")
    assert translations(path) == {
        (word, english) for word in ("gölge", "loşluk") for english in ("gloom", "shadow", "dim")
    }


def test_a_row_without_a_headword_is_skipped_with_a_warning(write):
    warnings = []
    path = write("a.csv", "word,definition", "ev,Konut", ",Yuva")
    assert len(read_definitions(path, warnings.append)) == 1
    assert "line 3" in warnings[0]


@pytest.mark.parametrize(
    ("name", "lines", "message"),
    [
        ("a.csv", ["word,colour", "ev,ak"], "a.csv line 1 has no column definition"),
        ("a.csv", ["word,sense,definition", "ev,ilk,Konut"], "a.csv, line 2: sense"),
        ("a.csv", ["word,definition"], "a.csv has no definition"),
        ("a.jsonl", [kaikki("ev", "tr", "Konut"), '{"word": '], "a.jsonl, line 2: not JSON"),
        ("a.jsonl", ["[1]"], "a.jsonl, line 1: not a kaikki entry"),
        ("a.jsonl", [kaikki("ev", "tr", "the roof of a house")] * 9, "--bilingual"),
        ("a.dict", ["ev"], "needs its .index"),
    ],
)
def test_a_malformed_file_is_named_with_its_cause(write, name, lines, message):
    with pytest.raises(TrsemError, match=message):
        definitions(write(name, *lines))


def test_english_wiktionary_translates_by_glosses_and_by_tables(write):
    plural = {"word": "evler", "lang_code": "tr", "senses": [{"glosses": ["x"], "form_of": []}]}
    path = write(
        "en.jsonl",
        kaikki("ev", "tr", "house, home"),
        kaikki("Haus", "de", "house"),
        json.dumps(plural),
        kaikki("tree", "en", "a woody growth", translations=[{"code": "tr", "word": "ağaç"}]),
    )
    assert translations(path) == {("ev", "house"), ("ev", "home"), ("ağaç", "tree")}


def test_turkish_wiktionary_serves_as_both_kinds(write):
    path = write(
        "tr.jsonl",
        kaikki("ev", "tr", "Yaşanan yapı", translations=[{"lang_code": "en", "word": "house"}]),
        kaikki("tree", "en", "ağaç"),
    )
    assert definitions(path) == [("ev", 1, "Yaşanan yapı")]
    assert translations(path) == {("ev", "house"), ("ağaç", "tree")}


@pytest.mark.parametrize(
    "articles",
    [
        {"00databaseshort": "Tiny\n", "tree": "tree /tri/\n1. ağaç\n2. (mat.) çizge.\n"},
        {"ağaç": "ağaç /aat/\ntree\n", "çizge": "çizge\n  tree\n"},
    ],
)
def test_dictd_in_either_direction(tmp_path, articles):
    assert translations(write_dictd(tmp_path, articles)) == {("ağaç", "tree"), ("çizge", "tree")}


def test_stardict_html_gives_senses_and_parts_of_speech(tmp_path):
    article = "<i>noun</i><br><ol><li>Işık &amp; <b>ısı</b></li><li>Gündüz</li></ol>"
    path = write_stardict(tmp_path, {"güneş": article})
    assert definitions(path) == [("güneş", 1, "Işık & ısı"), ("güneş", 2, "Gündüz")]
    assert read_definitions(path, pytest.fail)["pos"].to_pylist() == ["noun", "noun"]


def test_without_pyglossary_the_message_says_what_to_install(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "pyglossary.glossary_v2", None)
    with pytest.raises(TrsemError, match="pip install .pyglossary"):
        translations(write_stardict(tmp_path, {"ağaç": "tree"}))


def test_a_stardict_that_is_cut_short_is_refused(tmp_path):
    path = write_stardict(tmp_path, {"ağaç": "tree", "çiçek": "flower"})
    (tmp_path / "s.dict").write_text("treefl")
    with pytest.raises(TrsemError, match="s.ifo is damaged"):
        translations(path)
