import gzip
import shutil

import duckdb
import pytest
from typer.testing import CliRunner

import trsem
from trsem import Lexicon, TrsemError
from trsem.assets import statement
from trsem.cli import app
from trsem.compare.comparison import compare

LEXICON = """
create schema work;
create table work.declared_relations as from (values
    ('hyponymy', 'hypernym', 'hyponym', false, true), ('meronymy', 'whole', 'part', false, true),
    ('antonymy', 'word', 'antonym', true, false), ('synonymy', 'word', 'synonym', true, false)
) as rows (relation, word_role, related_role, is_symmetric, is_transitive);
create view relation_types as from work.declared_relations;
create table relations as select *, 0.9e0 as score, true as is_accepted from (values
    ('hyponymy', 'meyve', 'elma'), ('hyponymy', 'bitki', 'elma'), ('hyponymy', 'meyve', 'kivi'),
    ('hyponymy', 'elma', 'nebat'), ('meronymy', 'elma', 'kök'), ('meronymy', 'meyve', 'yemiş'),
    ('synonymy', 'bitki', 'nebat'), ('synonymy', 'nebat', 'bitki'),
    ('antonymy', 'ılık', 'soğuk'), ('antonymy', 'soğuk', 'ılık')
) as rows (relation, word, related);
create table evidence as select *, 1 as place, 'Cümle.' as sentence from relations;
"""
# id, words, gloss, and links as (KeNet's type, WN-LMF's type, target)
SYNSETS = [
    ("s1", ["bitki", "nebat"], "Yeşil canlı", []),
    ("s2", ["meyve", "yemiş"], "Ürün", [("HYPERNYM", "hypernym", "s1")]),
    ("s3", ["elma"], "Bir meyve", [("HYPERNYM", "hypernym", "s2")]),
    ("s4", ["kök"], "Organ", [("PART_HOLONYM", "holo_part", "s1")]),
    ("s5", ["soğuk"], "Isısı az", [("ANTONYM", "antonym", "s6")]),
    ("s6", ["ILIK"], "Az sıcak", [("HYPERNYM", "hypernym", "s6")]),
    ("s7", ["meyve"], "Sonuç", []),
]


def kenet():
    synsets = [
        f"<SYNSET><ID>{id}</ID><SYNONYM>"
        + "".join(f"<LITERAL>{word}<SENSE>1</SENSE></LITERAL>" for word in words)
        + "</SYNONYM>"
        + "".join(f"<SR>{target}<TYPE>{kind}</TYPE></SR>" for kind, _, target in links)
        + f"<DEF>{gloss}</DEF></SYNSET>"
        for id, words, gloss, links in SYNSETS
    ]
    return f"<SYNSETS>{''.join(synsets)}</SYNSETS>"


def lmf():
    entries = [
        f'<LexicalEntry><Lemma writtenForm="{word}"/><Sense id="{id}-{n}" synset="{id}">'
        + "".join(
            f'<SenseRelation relType="{kind}" target="{target}-0"/>'
            for _, kind, target in links
            if kind == "antonym"
        )
        + "</Sense></LexicalEntry>"
        for id, words, _, links in SYNSETS
        for n, word in enumerate(words)
    ]
    synsets = [
        f'<Synset id="{id}"><Definition>{gloss}</Definition>'
        + "".join(
            f'<SynsetRelation relType="{kind}" target="{target}"/>'
            for _, kind, target in links
            if kind != "antonym"
        )
        + "</Synset>"
        for id, _, gloss, links in SYNSETS
    ]
    return f"<LexicalResource><Lexicon>{''.join(entries + synsets)}</Lexicon></LexicalResource>"


@pytest.fixture
def run(tmp_path):
    def run(content, *columns, **options):
        (tmp_path / "reference").write_bytes(content)
        with duckdb.connect() as connection:
            for sql in (statement("macros/tr_lower"), statement("macros/tr_fold"), LEXICON):
                connection.execute(sql)
            rows = compare(connection, tmp_path / "reference", **options).to_dicts()
            return {f"{r['word']} {r['related']}": tuple(r[name] for name in columns) for r in rows}

    return run


@pytest.mark.parametrize(
    "content", [kenet().encode(), kenet().encode("utf-16"), gzip.compress(lmf().encode())]
)
def test_a_wordnet_gives_each_status_with_its_synsets(run, content):
    assert run(content, "status", "reference_says", "word_synsets", "related_glosses") == {
        "meyve kivi": ("new", None, "s2 | s7", None),
        "elma nebat": ("contradicted", "reversed hyponymy", "s3", "Yeşil canlı"),
        "meyve yemiş": ("contradicted", "synonymy", "s2", "Ürün"),
        "bitki elma": ("implied", "hyponymy", "s1", "Bir meyve"),
        "elma kök": ("implied", "meronymy", "s3", "Organ"),
        "meyve elma": ("confirmed", "hyponymy", "s2", "Bir meyve"),
        "bitki nebat": ("confirmed", "synonymy", "s1", "Yeşil canlı"),
        "soğuk ılık": ("confirmed", "antonymy", "s5", "Az sıcak"),
    }


def test_a_table_may_be_headed_by_roles_and_deny_a_pair(run):
    table = "Hyponym;Hypernym;is_correct\nELMA;meyve;\nmeyve;BİTKİ;evet\nkivi;meyve;YANLIŞ\n"
    assert run(table.encode("cp1254"), "status", "reference_says", relation="hyponymy") == {
        "meyve elma": ("confirmed", "hyponymy"),
        "bitki elma": ("implied", "hyponymy"),
        "meyve kivi": ("contradicted", "not hyponymy"),
        "elma nebat": ("new", None),
    }


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"<html></html>", "holds no synset"),
        (b"<SYNSETS><SYNSET>", "cannot be read"),
        (b"a,b\nc,d\n", "has no column word"),
        (b"word,related\nmeyve,elma\n", "line 2: no relation"),
        (b"relation,word,related\nkind,meyve,elma\n", "holds no pair"),
    ],
)
def test_a_bad_reference_is_named_with_its_cause(run, content, message):
    with pytest.raises(TrsemError, match=message):
        run(content)


@pytest.mark.parametrize("format", ["csv", "excel-csv", "lmf", None])
def test_a_lexicon_confirms_itself_in_every_form(sample_db, tmp_path, format):
    with Lexicon(sample_db) as lexicon:
        if format:
            lexicon.export(tmp_path / "reference", format)
        rows = lexicon.compare(tmp_path / "reference" if format else sample_db)
        assert rows.select("status").distinct().fetchall() == [("confirmed",)]


def test_the_sheet_comes_back_as_decisions(sample_db, tmp_path):
    db, sheet = shutil.copy(sample_db, tmp_path), tmp_path / "sheet.csv"
    (tmp_path / "wordnet.xml").write_text(kenet(), "utf-8")
    options = ["--status", "new", "--summary", "-o", str(sheet), "--db", db]
    result = CliRunner().invoke(app, ["compare", str(tmp_path / "wordnet.xml"), *options])
    assert result.stdout.split()[:5] == ["relation", "new", "contradicted", "implied", "confirmed"]
    header, first, *rest = sheet.read_text("utf-8").splitlines()
    sheet.write_text("\n".join([header, f"ret{first}", *rest]), "utf-8")
    [(_, verdict)] = trsem.decide(trsem.read_decisions(sheet), db).rows
    assert list(vars(verdict).values()) == ["reject", *first.split(";")[1:4]]
