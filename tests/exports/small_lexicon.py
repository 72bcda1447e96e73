"""A small model-written lexicon, in tables shaped as the public views."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

import duckdb
import pyarrow as pa

SCRIPT = "</script><script>document.title='ran'</script><img src=x>"
FORMULA = "=SUM(A1)"
INJECTION = "'); drop table relations; --"
QUOTED = 'a "b" \\ c, d => #e & {{ f }}'
ODD_WORDS = (SCRIPT, FORMULA, INJECTION, QUOTED)
DIALOGUE = "- Elma ve diğer meyveler; hepsi <b>taze</b>\x0b mi?"


@dataclass(frozen=True)
class Pair:
    relation: str
    word: str
    related: str
    score: float = 0.9
    is_accepted: bool = True
    is_seed: bool = False
    word_pos: str = "Noun"
    related_pos: str = "Noun"
    is_instance: bool = False
    decision: str | None = None


PAIRS = [
    Pair("hyponymy", "meyve", "elma", 0.95, is_seed=True),
    Pair("hyponymy", "meyve", "çilek", 0.85, decision="accept"),
    Pair("hyponymy", "meyve", "armut", 0.6),
    Pair("hyponymy", "meyve", "masa", 0.1, is_accepted=False),
    Pair("hyponymy", "meyve", "soğan", 0.9, is_accepted=False, decision="reject"),
    Pair("hyponymy", "hayvan", "serçe", 0.95),
    Pair("hyponymy", "hayvan", "kuş", 0.8),
    Pair("hyponymy", "hayvan", "inek", 0.7),
    Pair("hyponymy", "kuş", "serçe", 0.7),
    Pair("hyponymy", "çiçek", "gül"),
    Pair("hyponymy", "renk", "kırmızı", related_pos="Adj"),
    Pair("hyponymy", "göl", "Van Gölü", related_pos="Prop", is_instance=True),
    Pair("meronymy", "araba", "tekerlek"),
    Pair("meronymy", "hayvan", "serçe", 0.55),
    Pair("antonymy", "ışık", "karanlık", related_pos="Adj"),
    Pair("antonymy", "kâr", "zarar"),
    Pair("synonymy", "okul", "mektep"),
    Pair("synonymy", "mektep", "medrese"),
    Pair("synonymy", "altın", "zer"),
    Pair("synonymy", "cep telefonu", "mobil"),
    Pair("synonymy", "yol", "sokak", 0.6),
    Pair("synonymy", "yanıt", "cevap", 0.3, decision="accept"),
    Pair("material", "çığ", "kar"),
    *(Pair("hyponymy", "yazı", word) for word in ODD_WORDS),
    Pair("synonymy", QUOTED, "alıntı"),
]
EVIDENCE = [
    ("hyponymy", "meyve", "elma", "X ve diğer Y+Pl", 9, DIALOGUE, FORMULA, "meyveler", "Elma"),
    ("hyponymy", "meyve", "elma", "X gibi Y+Pl", 2, "Elma gibi meyveler elmas değildir.", "a.txt",
     "meyveler", "Elma"),
    ("hyponymy", "yazı", SCRIPT, SCRIPT, 3, f"{SCRIPT} <!-- yazıdır", SCRIPT, "yazıdır", SCRIPT),
    ("hyponymy", "çiçek", "gül", "X gibi Y+Pl", 4, "söz " * 99 + "gül gibi çiçekler" + " söz" * 99,
     "a.txt", "çiçekler", "gül"),
]  # fmt: skip
FORMS = [
    ("okulda", "okul", 5),
    ("Okullarda", "okul", 1),
    ("mektepler", "mektep", 2),
    ("mektebin", "mektep", 2),
    ("altın", "alt", 9),
    ("altınları", "altın", 3),
    ("altını", "altın", 1),
    ("altını", "alt", 8),
    ("telefonu", "telefon", 4),
    ("telefonları", "telefon", 2),
    ("elmaları", "elma", 2),
    ("meyveler", "meyve", 2),
    ("masada", "masa", 7),
]
VECTORS = {"elma": (1, 0), "armut": (0.8, 0.6), "cep telefonu": (0, 1), "masa": (-1, 0)}


def create(path, pairs=PAIRS):
    """Write the database, and return a read-only connection to it."""
    with duckdb.connect(path) as connection:
        connection.execute(_schema())
        rows = pa.Table.from_pylist(list(_relation_rows(pairs)))
        if pairs:
            connection.register("rows", rows).execute("insert into relations by name from rows")
        for table, values in _other_tables().items():
            marks = ", ".join("?" * len(values[0]))
            connection.executemany(f"insert into {table} values ({marks})", values)
    return duckdb.connect(path, read_only=True)


@cache
def _schema():
    return Path(__file__).with_name("views.sql").read_text("utf-8")


def _relation_rows(pairs):
    mirrored = [
        replace(
            pair,
            word=pair.related,
            related=pair.word,
            word_pos=pair.related_pos,
            related_pos=pair.word_pos,
        )
        for pair in pairs
        if pair.relation in ("antonymy", "synonymy")
    ]
    ranks = Counter()
    for pair in sorted([*pairs, *mirrored], key=lambda pair: (not pair.is_accepted, -pair.score)):
        ranks[pair.relation, pair.word] += 1
        rank = ranks[pair.relation, pair.word]
        yield vars(pair) | {"rank": rank, "tpf": 2, "w2vs": -0.25, "is_calibrated": True}


def _other_tables():
    return {
        "evidence": [(*row, place) for place, row in enumerate(EVIDENCE, 1)],
        "word_forms": [(form, lemma, "Noun", "", count) for form, lemma, count in FORMS],
        "lemmas": [("elma", "Noun", 1200), ("masa", "Noun", 5000), ("armut", "Noun", 7)],
        "terms": [("cep telefonu", "Noun", 40)],
        "word_vectors": [(word, [*start, *[0] * 198]) for word, start in VECTORS.items()],
        "patterns": [
            ("hyponymy", "X gibi Y+Pl", "shipped", 40, 30, 5, 0.5),
            ("hyponymy", "X ve diğer Y+Pl", "shipped", 10, 9, 4, 0.75),
        ],
        "pattern_reliability": [("hyponymy", "X ile Y", 90, 3, 2, 0.2, 0.1, 1.5, float("nan"))],
    }
