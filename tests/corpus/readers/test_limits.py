import gzip

import pytest

from tests.corpus.readers.writers import wiki_dump, wiki_page, word_file, zipped
from trsem import streams
from trsem.corpus.readers import json_records

LONG = "elma " * 400_000


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.jsonl", f'{{"text": "a"}}\n{{"text": "{LONG}"}}'),
        ("a.json", f'["{LONG}"]'),
        ("a.csv", f'no,text\n1,"{LONG}"'),
        ("b.csv", 'no,text\n1,"' + LONG.replace(" ", "\n")),
        ("a.txt", "a" * len(LONG)),
        ("a.html", LONG),
        ("wiki_00", f'<doc id="1">\n{LONG}</doc>'),
        ("a.xml", wiki_dump([wiki_page(LONG)])),
        ("a.docx", word_file(f"<w:p><w:t>{LONG}</w:t></w:p>")),
    ],
    ids=lambda value: value[:7] if len(value) < 9 else "",
)
def test_a_document_over_the_limit_is_refused(refusal, monkeypatch, name, content):
    monkeypatch.setattr(streams, "MAX_DOCUMENT_BYTES", streams.MEGABYTE)
    monkeypatch.setattr(json_records, "_WHOLE_ARRAY_BYTES", 100)
    assert "of over 1 MB" in refusal(name, content)


def test_a_decompression_bomb_is_refused(refusal, monkeypatch):
    monkeypatch.setattr(streams, "FREE_EXPANSION_BYTES", streams.MEGABYTE)
    assert "times when decompressed" in refusal("a.gz", gzip.compress(LONG.encode()))
    assert "times when decompressed" in refusal("a.zip", zipped({"a.txt": LONG}))


def test_members_that_are_each_small_count_together(refusal, monkeypatch):
    monkeypatch.setattr(streams, "FREE_EXPANSION_BYTES", streams.MEGABYTE)
    inner = gzip.compress(LONG[:900_000].encode())
    content = zipped({f"{n}.gz": inner for n in range(20)})
    assert "times when decompressed" in refusal("a.zip", content)


def test_endless_packing_is_refused(refusal):
    content = b"elma"
    for _ in range(5):
        content = gzip.compress(content)
    assert "more than 4 times" in refusal("a.gz", content)


@pytest.mark.parametrize("depth", [40, 100_000, 3_000_000])
def test_deep_json_is_refused(refusal, depth):
    assert "nested more than 32" in refusal("a.json", "[" * depth + '"a"' + "]" * depth)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.html", "<b></b>" * 200),
        ("a.json", f"[{'[],' * 200}1]"),
        ("a.docx", word_file("<a/>" * 200)),
    ],
    ids=["html", "json", "docx"],
)
def test_a_flood_of_tags_or_values_is_refused(refusal, monkeypatch, name, content):
    monkeypatch.setattr(streams, "MAX_DOCUMENT_PARTS", 100)
    assert "over 100 tags or values" in refusal(name, content)


def test_deep_html_is_refused_and_not_cut(refusal):
    assert "nested too deeply" in refusal("a.html", "<p>Elma</p>" + "<div>" * 5000 + "Nar")
