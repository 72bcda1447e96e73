import json
import os
import subprocess
from pathlib import Path

import pytest

from trsem.exports import Selection, export

JARS = os.environ.get("TRSEM_LUCENE_JARS")


def lines(path):
    return path.read_text("utf-8").splitlines()[1:]


def test_only_sure_or_reviewed_synonyms_are_rules(exported):
    assert lines(exported("solr")) == [
        r'a "b" \\ c\, d \=> \#e & {{ f }}, alıntı',
        "altın, zer",
        "cep telefon, mobil",
        "cevap, yanıt",
        "medrese, mektep",
        "mektep, okul",
    ]


def test_a_given_score_replaces_the_strict_default(exported):
    assert lines(exported("solr", min_score=0.5, words=["yol", "yanıt"])) == ["sokak, yol"]


def test_hyponyms_go_one_way_and_keep_the_word_itself(exported):
    path = exported("solr", relations=["hyponymy"], words=["meyve"])
    assert lines(path) == ["meyve => meyve, elma, çilek"]


def test_a_form_goes_to_its_commonest_lemma_unless_it_is_a_word_of_the_rules(exported):
    path = exported("solr-stems", words=["altın"])
    assert lines(path) == ["altın\taltın", "altınları\taltın", "zer\tzer"]


@pytest.mark.skipif(not JARS, reason="TRSEM_LUCENE_JARS names no folder of Lucene 8's jars")
def test_lucene_finds_a_document_by_an_inflected_synonym(connection, tmp_path):
    documents = [
        "Mektebin bahçesi geniş.",
        "Medrese onarıldı.",
        "Altınları sakladı.",
        "Şunu al.",
        "Cep telefonları ucuzladı.",
        "Elmaları topladık.",
        "Meyveler olgunlaştı.",
    ]
    expected = {
        "OKULLARDA": [0],
        "mektepler": [0, 1],
        "zer": [2],
        "altın": [2],
        "mobil": [4],
        "meyveler": [5, 6],
        "elma": [5],
    }
    export(connection, "solr", tmp_path / "synonyms.txt", Selection(["synonymy", "hyponymy"]))
    (tmp_path / "documents.txt").write_text("\n".join(documents), "utf-8")
    (tmp_path / "queries.txt").write_text("\n".join(expected), "utf-8")
    jars = [next(Path(JARS).glob(f"lucene-{name}-8*.jar")) for name in ("core", "analyzers-common")]
    search = Path(__file__).with_name("Search.java")
    result = subprocess.run(
        ["java", "-cp", os.pathsep.join(map(str, jars)), search, tmp_path],
        capture_output=True,
        text=True,
    )
    assert result.returncode == 0, result.stderr
    assert dict(zip(expected, map(json.loads, result.stdout.splitlines()), strict=True)) == expected
