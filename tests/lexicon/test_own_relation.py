"""A relation that the user declares with one row and twenty seeds. The text is model-written."""

import csv
import io
import shutil

import duckdb
import pytest

import trsem


def pairs(text):
    return [tuple(pair.split()) for pair in text.split(",")]


SEEDS = pairs(
    "aspirin ağrı, insülin diyabet, penisilin zatürre, kinin sıtma, morfin sancı, kortizon egzama,"
    "ıhlamur öksürük, nane bulantı, papatya uykusuzluk, zencefil nezle, kekik bronşit,"
    "sarımsak tansiyon, iyot guatr, merhem yanık, antibiyotik enfeksiyon, adaçayı anjin,"
    "rezene hazımsızlık, lavanta kaygı, kafein migren, sinameki kabızlık"
)
UNSEEN = pairs(
    "streptomisin verem, kodein öksürük, meyan ülser, ısırgan romatizma, kuşburnu grip,"
    "melisa çarpıntı"
)
DENIED = pairs("antibiyotik grip, aspirin ülser, limon kanser, sirke sıtma")
UNRELATED = pairs("doktor hasta, eczacı reçete, hemşire serum")
WORDINGS = (
    "{} genellikle {} tedavisinde kullanılır.",
    "Hekimlere göre {1} için {0} önerilir.",
    "Eskiden beri {} {} şikayetini giderir.",
)
DENIALS = (
    "{} genellikle {} tedavisinde kullanılmaz.",
    "Hekimlere göre {1} için {0} önerilmez.",
    "Eskiden beri {} {} şikayetini gidermez.",
)
# A regulation's definitions, which share this build since each costs seconds.
ALIASES = """
Bu Yönetmelikte geçen;
a) Bakanlık: Sağlık Bakanlığını,
b) Kurum: Sosyal Güvenlik Kurumunu,
ifade eder.
Bakanlık: Sağlık Bakanlığı
Bakanlık her yıl hastaneleri denetler.
Sağlık Bakanlığı her yıl eczaneleri denetler.
"""


def sentences():
    for stated, wordings in ((SEEDS + UNSEEN, WORDINGS), (DENIED, DENIALS)):
        for number, pair in enumerate(stated):
            # Most pairs have two of the wordings, and every third has only one.
            for place in range(1 if number % 3 == 2 else 2):
                sentence = wordings[(number // 3 + place) % 3].format(*pair)
                yield sentence[0].replace("i", "İ").upper() + sentence[1:]
    for first, second in UNRELATED:
        yield f"Sabah {first} ve {second} üzerine konuştuk."


@pytest.fixture(scope="module")
def db(sample_db, tmp_path_factory):
    folder = tmp_path_factory.mktemp("own")
    seeds = folder / "seeds"
    seeds.mkdir()
    (seeds / "relations.csv").write_text("relation,word_role,related_role\ntreats,drug,ailment\n")
    rows = "".join(f"{drug},{ailment}\n" for drug, ailment in SEEDS)
    (seeds / "treats.csv").write_text("drug,ailment\n" + rows, "utf-8")
    (folder / "ilaclar.txt").write_text("\n".join(sentences()) + ALIASES, "utf-8")
    path = shutil.copy(sample_db, folder / "own.duckdb")
    trsem.build(folder / "ilaclar.txt", path, add_seeds=seeds, threads=1, quiet=True)
    return path


@pytest.fixture(scope="module")
def accepted(db):
    with duckdb.connect(db, read_only=True) as connection:
        rows = connection.sql("from relations where relation = 'treats' and is_accepted")
        assert rows.select("is_calibrated").distinct().fetchall() == [(False,)]
        return set(rows.select("word, related").fetchall())


def test_unseen_pairs_in_the_wording_of_the_seeds_are_accepted(accepted):
    assert set(UNSEEN) <= accepted


def test_denied_and_unrelated_pairs_are_not(accepted):
    assert accepted.isdisjoint(DENIED + UNRELATED)
    assert {drug for drug, _ in accepted} <= {drug for drug, _ in SEEDS + UNSEEN}


@pytest.mark.parametrize(
    ("arguments", "shown"),
    [
        (("lookup", "streptomisin"), "verem"),
        (("lookup", "VEREM", "--relation", "treats"), "streptomisin"),
        (("why", "streptomisin", "verem"), "tedavisinde kullanılır"),
        (("patterns", "--relation", "treats"), "tedavisinde"),
        (("match", "X genellikle Y tedavisinde", "--relation", "treats"), "streptomisin"),
    ],
)
def test_the_reading_commands_know_it(db, command, arguments, shown):
    result = command(*arguments, "--db", db)
    assert result.error is None
    assert shown in result.out


def test_its_export_is_headed_by_its_roles(db, accepted, command, tmp_path):
    output = tmp_path / "treats.csv"
    assert command("export", "--relation", "treats", "--output", output, "--db", db).error is None
    rows = csv.DictReader(io.StringIO(output.read_text("utf-8")))
    assert {(row["drug"], row["ailment"]) for row in rows} == accepted


def test_an_alias_of_one_document_is_no_synonym(db):
    with duckdb.connect(db, read_only=True) as connection:
        assert connection.sql("from terms where term = 'Sağlık Bakanlığı'").fetchall()
        assert not connection.sql("from synonyms where word ilike '%bakanl%'").fetchall()
