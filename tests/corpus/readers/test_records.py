import json

import pytest

from tests.corpus.readers.writers import parquet, workbook
from trsem.corpus.readers import json_records

ONE, TWO = "Elma, armut ve kiraz birer meyvedir.", "Kedi evde beslenen bir hayvandır."
NEWS = f'baslik,icerik,tarih\nMeyveler üzerine bir yazı,"{ONE}",2020-01-02\n'


def test_several_text_columns_are_listed(refusal):
    message = refusal("haber.csv", NEWS)
    assert message.endswith("several text columns (baslik, icerik). Choose with --text-column.")


def test_the_other_columns_become_metadata(read):
    [document] = read("haber.csv", NEWS, "İÇERİK")
    assert (document.name, document.text) == ("haber.csv:2", ONE)
    assert document.metadata == {"baslik": "Meyveler üzerine bir yazı", "tarih": "2020-01-02"}


def test_several_columns_can_be_named(lines):
    assert lines("a.csv", NEWS, "baslik,icerik,text") == ["Meyveler üzerine bir yazı", ONE]


def test_a_category_is_not_taken_for_the_text(refusal):
    assert "no plain text column" in refusal("a.csv", "id,tür,içerik\n1,spor,\n2,haber,")


def test_a_misspelt_column_is_refused(refusal):
    assert "no column icrik (it has baslik, icerik, tarih)" in refusal("a.csv", NEWS, "icrik")


@pytest.mark.parametrize(
    "content",
    [
        f"text\n{ONE}\n{TWO}\n",
        f'cümle\n"{ONE}"\n{TWO}\n',
        f"1\t{ONE}\n2\t{TWO}\n",
        f'bitki,"{ONE}"\nhayvan,{TWO}\n',
        f',icerik\n0,"{ONE}"\n1,{TWO}\n',
        f"Haberler, 2020;\n;\nno;icerik\n1;{ONE}\n;\n2;{TWO}\n",
        f"sep=;\nno;icerik\n1;{ONE}\nno;icerik\n2;{TWO}",
        f'no\ticerik\n1\t"{ONE}\n{TWO}"\n',
        f'no, icerik\n1, "<p>{ONE}</p><p>{TWO}</p>"\n',
    ],
)
def test_separated_files_as_people_keep_them(lines, content):
    assert lines("a.csv", content) == [ONE, TWO]


def test_an_unquoted_separator_or_an_open_quote_is_refused(refusal):
    assert "line 3 has 3 cells" in refusal("a.csv", f"no,text\n1,{TWO}\n2,{ONE}\n")
    assert "line 2 opens a quote" in refusal("a.csv", f'no,text\n1,"{TWO}\n2,{TWO}\n')


@pytest.mark.parametrize(
    "value",
    [
        [ONE, TWO],
        {"text": [ONE, TWO]},
        {"version": 1, "data": [{"body": ONE}, {"body": None}, {"body": TWO}]},
        {"no": {"0": 1, "1": 2}, "body": {"0": ONE, "1": TWO}},
        {"a": {"body": ONE}, "b": {"body": TWO}},
        [{"page": {"body": ONE}, "score": float("nan")}, {"page": {"body": TWO}}],
        [{"title": "Dört sözcüklü bir başlık", "text": ONE}, {"text": TWO}],
    ],
)
@pytest.mark.parametrize("indent", [None, 2])
def test_json_as_programs_write_it(lines, value, indent):
    assert lines("a.json", json.dumps(value, indent=indent)) == [ONE, TWO]


def test_a_long_array_is_streamed(lines, monkeypatch):
    monkeypatch.setattr(json_records, "_WHOLE_ARRAY_BYTES", 10)
    assert lines("a.json", json.dumps([{"text": ONE, "n": 0.5}, {"text": TWO}])) == [ONE, TWO]


def test_nested_questions_need_a_column(lines, refusal):
    paragraphs = [
        {"context": text, "qas": [{"question": "Bu ne olabilir?"}]} for text in (ONE, TWO)
    ]
    content = json.dumps({"data": [{"title": "Canlılar", "paragraphs": paragraphs}]})
    assert "paragraphs.context" in refusal("a.json", content)
    assert lines("a.json", content, "context") == [ONE, TWO]


def test_half_an_emoji_does_not_cost_a_file(lines):
    assert lines("a.jsonl", '{"text": "a \\ud83d"}\n\n{"text": "b"}') == ["a \ufffd", "b"]


def test_a_broken_line_is_named(refusal):
    assert "line 3 is not valid JSON" in refusal("a.jsonl", '{"text": "a"}\n\n{"text": "b\n')


def test_text_under_another_key_is_not_skipped(refusal):
    content = json.dumps([{"text": ONE}, {"body": TWO}])
    assert "--text-column text,body" in refusal("a.json", content)


def test_parquet_keeps_nested_metadata_and_leaves_images_out(read):
    row = {"text": ONE, "meta": {"year": 2020}, "image": {"bytes": b"\xff"}, "vector": [0.5]}
    [document] = read("a.parquet", parquet([row]))
    assert (document.text, document.metadata) == (ONE, {"meta.year": "2020"})


def test_every_sheet_is_read(lines):
    content = workbook([["Başlık"], [], ["no", "yazı"], [1, ONE]], [], [["metin"], [TWO]])
    assert lines("a.xlsx", content) == [ONE, TWO]
