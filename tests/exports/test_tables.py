import csv
import json

import pyarrow.parquet as pq
import pytest

from tests.exports.small_lexicon import DIALOGUE, FORMULA, INJECTION, ODD_WORDS, QUOTED, SCRIPT


def read(path, encoding="utf-8", delimiter=","):
    with path.open(encoding=encoding, newline="") as file:
        return list(csv.DictReader(file, delimiter=delimiter))


def test_csv_of_one_relation_is_headed_by_its_roles(exported):
    assert exported("csv", relations=["meronymy"], words=["araba"]).read_bytes() == (
        b"whole,part,relation,score,rank,is_accepted,is_seed,tpf,dpf,w2vs,is_reviewed\n"
        b"araba,tekerlek,meronymy,0.9000,1,true,false,2,,-0.2500,false\n"
    )


def test_csv_of_all_relations_names_the_roles_in_each_row(exported):
    [row] = read(exported("csv", words=["çığ"]))
    assert list(row.values())[:5] == ["material", "çığ", "kar", "thing", "material"]


def test_excel_csv_is_as_turkish_excel_expects(exported):
    assert exported("excel-csv", relations=["meronymy"], words=["araba"]).read_bytes() == (
        b"\xef\xbb\xbfwhole;part;relation;score;rank;is_accepted;is_seed;tpf;dpf;w2vs;is_reviewed"
        b"\r\naraba;tekerlek;meronymy;0,9000;1;true;false;2;;-0,2500;false\r\n"
    )


@pytest.mark.parametrize(("format", "dialect"), [("csv", ()), ("excel-csv", ("utf-8-sig", ";"))])
def test_no_text_runs_as_a_formula(exported, format, dialect):
    rows = read(exported(format, words=["yazı", "elma"], evidence=True), *dialect)
    assert [row["related"] for row in rows[:2]] == ["elma", "elma"]
    assert (rows[0]["sentence"], rows[0]["source"]) == (f"'{DIALOGUE}", f"'{FORMULA}")
    assert {row["related"] for row in rows[2:]} == {SCRIPT, f"'{FORMULA}", INJECTION, QUOTED}


def test_jsonl_and_parquet_hold_the_view_as_it_is(connection, exported):
    view = connection.sql("from relations where is_accepted").to_arrow_table()
    text = exported("jsonl").read_text("utf-8")
    rows = [json.loads(line) for line in text.splitlines()]
    table = pq.read_table(exported("parquet"))
    assert table.schema.equals(view.schema)
    assert rows == table.to_pylist()
    assert sorted(map(str, rows)) == sorted(map(str, view.to_pylist()))
    assert "çilek" in text
    assert set(ODD_WORDS) <= {row["related"] for row in rows}


def test_evidence_is_a_list_on_its_pair(exported):
    rows = pq.read_table(exported("parquet", words=["meyve"], evidence=True)).to_pylist()
    assert [len(row["evidence"]) for row in rows] == [2, 0, 0]
    assert rows[0]["evidence"][0]["sentence"] == DIALOGUE
