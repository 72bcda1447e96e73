import contextlib
import gzip
import io
import random
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.corpus.readers.writers import WRITERS, flat, zipped
from trsem.corpus.readers import find_files, read_documents
from trsem.errors import TrsemError

ARTICLES = [
    [
        "Bahçedeki ağaçlar",
        "Dedemin bahçesinde elma, armut ve diğer meyveler yetişirdi; İlkbaharda ağaçların hepsi "
        'çiçek açar, komşular da "Ne güzel olmuş!" diye seslenirdi. Biz çocuklar gölgede oynardık.',
        "Kış gelince Ankara'dan dönen amcam dalları budar, kuruyanları ayırır ve sobada yakmak "
        "üzere odunluğa taşırdı; 3 < 5 olduğunu da bize orada öğretti.",
    ],
    [
        "Şehirdeki atölyede çekiç, testere ve pense gibi aletler duvara asılı durur, ustalar işi "
        "bitince her birini temizleyip yerine koyardı.",
        "Çırak sabah erkenden gelirdi.",
    ],
]


@pytest.mark.parametrize("name", WRITERS)
def test_every_format_gives_the_same_paragraphs(lines, name):
    assert lines(name, WRITERS[name](ARTICLES)) == flat(ARTICLES)


@pytest.mark.parametrize("name", [n for n in WRITERS if not n.endswith((".md", "bare.html"))])
def test_standard_input_is_known_by_its_content(monkeypatch, name):
    monkeypatch.setattr(sys, "stdin", SimpleNamespace(buffer=io.BytesIO(WRITERS[name](ARTICLES))))
    texts = [document.text for document in read_documents(Path("-"))]
    assert "\n".join(texts) == "\n".join(flat(ARTICLES))


@pytest.mark.parametrize("name", ["word.docx", "print.pdf", "book.xlsx", "train.parquet"])
def test_formats_with_an_index_are_read_when_packed(lines, name):
    content = WRITERS[name](ARTICLES)
    assert lines(f"{name}.gz", gzip.compress(content)) == flat(ARTICLES)
    assert lines("a.zip", zipped({name: content})) == flat(ARTICLES)


@pytest.mark.parametrize("name", WRITERS)
def test_a_damaged_file_gives_text_or_a_named_error(read, name):
    generator = random.Random(name)
    for _ in range(8):
        content = bytearray(WRITERS[name](ARTICLES))
        place = generator.randrange(len(content))
        content[place : place + generator.choice([1, 20, 10_000])] = generator.randbytes(3)
        try:
            assert all(document.text.encode() for document in read(name, content))
        except TrsemError as error:
            assert name in str(error)
            assert "\n" not in str(error)


@pytest.mark.parametrize("name", [n for n in WRITERS if ".jsonl." in n or n.endswith(".zip")])
def test_a_file_that_is_cut_short_is_refused(refusal, name):
    assert "cut short" in refusal(name, WRITERS[name](ARTICLES)[:-30])


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.png", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01\0\0\0\x01\x08\x02", "not text"),
        ("a.doc", b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "Save it as .docx"),
        ("a.odt", zipped({"mimetype": "x", "content.xml": "<a/>"}), "Save it as .docx"),
        ("a.rtf", rb"{\rtf1 Elma}", "RTF"),
        ("a.xml", b'<?xml version="1.0"?><a>Elma</a>', "is XML"),
        ("a.pdf", b"Not found", "not a real .pdf"),
        ("a.pdf", b"<html><body>Not found</body></html>", "not a real .pdf"),
        ("a.parquet", b"version https://git-lfs.github.com/spec/v1\n", "git lfs pull"),
    ],
)
def test_what_cannot_be_read_is_named_with_its_cause(refusal, name, content, cause):
    assert cause in refusal(name, content)


def test_a_bad_member_does_not_cost_the_rest_of_an_archive(tmp_path):
    members = {"a.json": "{", "b.txt": "Elma.", "__MACOSX/._b.txt": b"\0\5", "c.pdf": "x"}
    (path := tmp_path / "a.zip").write_bytes(zipped(members))
    documents = read_documents(path)
    assert next(documents).name == "a.zip/b.txt"
    with pytest.raises(TrsemError, match=r"a\.zip/a\.json line 1 .* 1 more"):
        next(documents)
    warnings = []
    assert [document.text for document in read_documents(path, warn=warnings.append)] == ["Elma."]
    assert ["a.json" in warnings[0], "c.pdf" in warnings[1]] == [True, True]


def test_a_folder_gives_its_files_in_order_without_hidden_ones_or_databases(tmp_path):
    for name in ["b.txt", "a/z.txt", ".git/x", ".DS_Store", "~$a.docx", "trsem.duckdb.work/x"]:
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
    with contextlib.suppress(OSError):  # Windows asks for a privilege.
        (tmp_path / "a" / "loop").symlink_to(tmp_path)
    assert find_files(tmp_path) == [tmp_path / "a" / "z.txt", tmp_path / "b.txt"]
    assert find_files(tmp_path / ".DS_Store") == [tmp_path / ".DS_Store"]


def test_a_missing_path_is_named(tmp_path):
    with pytest.raises(TrsemError, match="yok does not exist"):
        find_files(tmp_path / "yok")
    with pytest.raises(TrsemError, match="yok cannot be read: No such file"):
        list(read_documents(tmp_path / "yok"))


def test_text_needs_no_heavy_library(tmp_path):
    (path := tmp_path / "a.jsonl").write_bytes(WRITERS["lines.jsonl"](ARTICLES))
    script = (
        "import pathlib, sys; from trsem.corpus.readers import read_documents;"
        "list(read_documents(pathlib.Path(sys.argv[1]))); print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script, path], text=True).split()
    assert not {"lxml", "pyarrow", "openpyxl", "pypdfium2", "trafilatura"} & set(loaded)
