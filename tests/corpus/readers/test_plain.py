import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from trsem.corpus.readers import plain
from trsem.corpus.readers.paragraphs import paragraphs, split_lines

SENTENCE = "Işığı gören çiçekler öğleye doğru açtı."


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1254"]
)
@pytest.mark.parametrize("text", [SENTENCE, "çam", "bu kış", "ağaç", "İ harfi"])
def test_encodings_need_no_option(lines, encoding, text):
    assert lines("a.txt", text.encode(encoding)) == [text]


@pytest.mark.parametrize("encoding", ["utf-8", "cp1254"])
def test_a_long_ascii_start_does_not_decide_the_encoding(lines, encoding):
    assert lines("a.txt", ("Elma var.\n" * 60_000 + SENTENCE).encode(encoding))[-1] == SENTENCE


@pytest.mark.parametrize("repeats", [2, 20_000])
@pytest.mark.parametrize("encodings", [("utf-8", "cp1254"), ("cp1254", "utf-8")])
def test_mixed_encodings_are_refused(refusal, encodings, repeats):
    content = b"".join(f"{SENTENCE}\n".encode(encoding) * repeats for encoding in encodings)
    assert "mixes encodings" in refusal("a.txt", content)


def test_untidy_utf8_stays_utf8(lines):
    assert lines("a.txt", "Ankara\x92da Müdürlüðü\x85 ý") == ["Ankara\x92da Müdürlüðü\x85 ý"]


def test_a_file_cut_inside_a_letter_is_read(lines):
    assert lines("a.txt", "Güzel bir kış".encode()[:-1]) == ["Güzel bir kı\ufffd"]
    assert lines("a.txt", "Güzel bir kış".encode("utf-16")[:-1]) == ["Güzel bir kı"]


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_wrapped_lines_are_joined_and_a_title_stays_apart(lines, ending):
    typed = [
        "Meyveler",
        "Bahçede yetişen elma, armut ve diğer meyveler her yıl",
        "sonbaharda toplanır ve büyük kasalar içinde trenle",
        "Ankara pazarına gönderilir; oradaki esnaf da bunla-",
        "rı satar.",
        "Kışın iş olmaz.",
    ]
    assert lines("a.txt", ending.join(typed)) == [
        "Meyveler",
        "Bahçede yetişen elma, armut ve diğer meyveler her yıl sonbaharda toplanır ve büyük kasalar"
        " içinde trenle Ankara pazarına gönderilir; oradaki esnaf da bunları satar.",
        "Kışın iş olmaz.",
    ]


@pytest.mark.parametrize(
    "typed",
    [
        ["elma", "armut", "kiraz"],
        ["Elma bir meyvedir ve çok sevilir.", "Armut da bir meyvedir, o da sevilir."],
        ["bugün hava çok güzel ama ben yine evde oturuyorum", "çay var mı", "yok", "olsun", "peki"],
        ["elma ve armut gibi meyveler", "kedi ve köpek gibi hayvanlar", "çam ve meşe gibi ağaçlar"],
        ["Meyveler ve sebzeler üzerine bir yazı", "Elma bir meyvedir."],
        ["1923 yılında kuruldu.", "1938 yılında büyüdü.", "1950 yılında taşındı."],
        ["3 elma aldım."],
    ],
)
def test_other_lines_stay_as_typed(lines, typed):
    assert lines("a.txt", "\n".join(typed)) == typed


@pytest.mark.parametrize("mark", [" ", ". ", ") ", "\t"])
def test_line_numbers_go_and_other_numbers_stay(lines, mark):
    assert lines("a.txt", f"7{mark}5 elma var.\n\n8{mark}Armut yok.") == [
        "5 elma var.",
        "Armut yok.",
    ]


@pytest.mark.parametrize("mark", "\t;,")
def test_numbered_sentences_that_a_spreadsheet_saved(lines, mark):
    content = f'1{mark}"Ali ""gel"" dedi."\n2{mark}"Gel" dedi.'
    assert lines("a.txt", content) == ['Ali "gel" dedi.', '"Gel" dedi.']


@pytest.mark.parametrize("gap", ["\n", " "])
def test_a_long_file_comes_in_pieces_that_end_with_a_sentence(read, monkeypatch, gap):
    monkeypatch.setattr(plain, "PIECE_BYTES", 1000)
    documents = read("a.txt", gap.join([SENTENCE] * 100))
    assert [document.name for document in documents[:2]] == ["a.txt", "a.txt#2"]
    assert all(len(d.text) < 2000 and d.text.endswith(".") for d in documents)
    assert gap.join(document.text for document in documents) == gap.join([SENTENCE] * 100)


def test_an_empty_file_has_no_documents(read):
    assert [read(name, " \n") for name in ("a.txt", "a.csv", "a.json", "a.html")] == [[]] * 4


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(st.text("aB ,.-\r", min_size=20, max_size=40) | st.text(max_size=5)))
def test_joining_lines_loses_no_letter(typed):
    text = "\n".join(typed)
    joined = paragraphs(split_lines(text))
    assert list(filter(str.isalnum, joined)) == list(filter(str.isalnum, text))
