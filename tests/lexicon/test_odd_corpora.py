"""Whole builds of tiny and odd corpora, and every command on the result."""

import random

import duckdb
import pytest

import trsem
from tests.corpus.readers.writers import WRITERS

CORPORA = {
    "one sentence": "Pazardan elma ve diğer meyveleri aldık.",
    "no nouns": "Geldi ve gitti. Koştular ama yetişemediler.",
    "no candidates": "Elma düştü. Elma çürüdü.",
}
ARTICLES = [
    "Dedemin bahçesinde elma, armut ve diğer meyveler yetişirdi. Ağaçların dallarını o budardı.",
    "Atölyede çekiç, testere ve pense gibi aletler duvara asılı durur, ustalar işi bitince her "
    "birini temizleyip yerine koyardı.",
    "Köyde koyun ve keçi gibi hayvanlar beslenir. İyi ya da kötü, herkes kendi işine bakar.",
]
COMMANDS = [
    ("sources",),
    ("patterns",),
    ("schema",),
    ("lookup", "elma"),
    ("why", "meyve", "elma"),
    ("tree", "elma"),
    ("sketch", "elma"),
    ("similar", "elma"),
    ("match", "X ve diğer Y+Pl", "--relation", "hyponymy"),
    ("review", "--export", "review.csv"),
    ("compare", "gold.csv"),
    ("eval", "gold.csv"),
    ("report", "--output", "report.html"),
    *(
        ("export", "--format", name, "--output", f"exported-{name}")
        for name in ("csv", "excel-csv", "jsonl", "parquet", "lmf", "skos", "solr", "word2vec")
    ),
]


def build(folder, text, **options):
    (folder / "metin.txt").write_text(text, "utf-8")
    trsem.build(folder / "metin.txt", folder / "odd.duckdb", threads=1, quiet=True, **options)
    return folder / "odd.duckdb"


def query(db, sql):
    with duckdb.connect(db, read_only=True) as connection:
        return connection.execute(sql).fetchall()


@pytest.mark.parametrize("name", CORPORA)
def test_every_command_answers_or_says_why_not(name, tmp_path, monkeypatch, command):
    db = build(tmp_path, CORPORA[name])
    pairs = query(db, "select word, related from relations where relation = 'hyponymy'")
    assert pairs == ([("meyve", "elma")] if name == "one sentence" else [])
    monkeypatch.chdir(tmp_path)
    (tmp_path / "gold.csv").write_text("relation,word,related\nhyponymy,meyve,elma\n")
    for arguments in COMMANDS:
        result = command(*arguments, "--db", db)
        said = f"{result.out}{result.err}{result.error or ''}".strip()
        assert said, arguments
        assert not result.error or "\n" not in said, arguments


def test_a_word_after_25000_words_without_a_stop_is_trained(tmp_path):
    filler = random.Random(0).choices(["masa", "kapı", "deniz", "orman", "kitap"], k=25_000)
    ending = ["olgun", "ayva", "reçel", "olgun", "erik", "reçel"] * 40
    db = build(tmp_path, " ".join(filler + ending), until="vectors")
    # Vectors left at their random start would be unlike each other.
    [(alike, unlike)] = query(db, "select similarity('ayva', 'erik'), similarity('ayva', 'masa')")
    assert alike > max(0.8, unlike)


def test_neither_its_format_nor_adding_it_in_parts_changes_a_texts_lexicon(tmp_path):
    articles = [[text] for text in ARTICLES]
    lexicons = []
    for names in (["plain.txt"] * 3, ["book.xlsx", "print.pdf", "dump.xml"]):
        folder = tmp_path / names[0]
        folder.mkdir()
        for place, (name, article) in enumerate(zip(names, articles, strict=True)):
            (folder / f"{place}-{name}").write_bytes(WRITERS[name]([article]))
        db = tmp_path / f"{len(lexicons)}.duckdb"
        if lexicons:
            trsem.build(folder / f"0-{names[0]}", db, until="patterns", threads=1, quiet=True)
        trsem.build(folder, db, threads=1, quiet=True)
        lexicons.append(query(db, "from relations order by all"))
    assert {"armut", "pense", "keçi"} <= {row[2] for row in lexicons[0]}
    assert lexicons[0] == lexicons[1]
