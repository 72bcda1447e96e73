import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from trsem.corpus.boundaries import MAX_SENTENCE_TOKENS
from trsem.corpus.lists import join_lists
from trsem.corpus.normalise import normalise, unify_line_breaks
from trsem.corpus.sentences import split_sentences
from trsem.corpus.tokens import MAX_TOKEN_CHARACTERS, tokenise

PARTS = ["elma", "Dr", "vb", "II", "İnek", "3", "a" * 99, "com", "ý", "\xa0", "\xad", "\r", "\n"]
PARTS += ["Van’da", "II'ye", "vb'yi"]
LIKE_TEXT = st.lists(st.sampled_from([*PARTS, *"    ..,:?!\"'’()-"]), max_size=30).map("".join)
ANY_TEXT = st.text(st.characters(exclude_categories=())) | LIKE_TEXT


def sentences(*texts):
    return split_sentences(texts).sentences["sentence"].to_pylist()


@pytest.mark.parametrize(
    "marked",
    [
        "Elma yedim.|Armut da var mı?|Yok!|Peki...|Gidelim.",
        "elma yedim.|armut da yedim!!|sonra ne oldu?|hiç",
        "Dr. Ayşe elma vb. meyveleri 3. maddeye göre 1.250,5 liraya aldı.|Gitti.",
        "Prof. Dr. M. Ak, II. Mahmut'u ve T.C. Merkez Bankasını anlattı.",
        '"Geldin mi?" diye sordu.|"Geldim."|(Alkışlar.)|Oturdu.',
        "Elma, armut... gibi meyveler 5 km. ötede, 1000. yıl parkında.",
        "Yıl 1923.|Cumhuriyet kuruldu.",
        "Bu dâhi (!) Ankara'ya geldi.",
        "Geldi .|Gitti .",
    ],
)
def test_sentences_end_at_the_bars(marked):
    assert sentences(marked.replace("|", " ")) == marked.split("|")


def test_a_missing_space_after_a_stop():
    assert sentences("Eve geldi.Sonra Node.js yazdı.") == ["Eve geldi.", "Sonra Node.js yazdı."]


def test_a_newline_always_ends_a_sentence():
    text = "Meyveler\n\nElma vb. \r\nve armut\u2028erik"
    assert sentences(text) == ["Meyveler", "Elma vb.", "ve armut", "erik"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Türler şunlardır:\na) Elma,\n- armut\n1. erik", ["Türler şunlardır: Elma, armut, erik"]),
        (
            "TÜRLER AŞAĞIDAKİLERDİR: \r\n\r\n(1) elma ve\r\n\r\n(2) armut.\r\nSonu geldi.",
            ["TÜRLER AŞAĞIDAKİLERDİR: elma ve armut.", "Sonu geldi."],
        ),
        ("Şunlardır:\n• Elma.\n• Erik.", ["Şunlardır: Elma, Erik."]),
        ("Ali sordu:\n- Elma mı\n- Evet", ["Ali sordu:", "- Elma mı", "- Evet"]),
        ("Şunlardır:\nElma\nErik", ["Şunlardır:", "Elma", "Erik"]),
        ("Şunlardır:\na) " + "çok " * 9 + "uzun", ["Şunlardır:", "a) " + "çok " * 9 + "uzun"]),
    ],
)
def test_an_announced_list_of_short_items_is_one_sentence(text, expected):
    assert sentences(text) == expected


def test_an_overlong_sentence_is_cut_and_keeps_its_last_word():
    found = sentences("elma " * 25_000 + "ayva")
    assert max(len(sentence.split()) for sentence in found) == MAX_SENTENCE_TOKENS
    assert " ".join(found) == "elma " * 25_000 + "ayva"


def test_the_batch_points_into_its_own_forms():
    batch = split_sentences(['- "Elma var." Elma', "", "Elma"])
    rows = batch.sentences.to_pydict()
    assert batch.forms["form"].to_pylist() == ["-", '"', "Elma", "var", "."]
    assert rows["form_indexes"] == [[0, 1, 2, 3, 4, 1], [2], [2]]
    assert rows["initial_index"] == [2, 2, 2]
    assert rows["text_index"] == [0, 0, 2]
    first, second, third = rows["sentence_hash"]
    assert first != second == third


@pytest.mark.parametrize("texts", [[], [""], [" \n\u200b\n"]])
def test_no_text_gives_no_sentence(texts):
    assert sentences(*texts) == []


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(ANY_TEXT, max_size=3))
def test_a_batch_equals_its_texts_tokenised_one_by_one(texts):
    batch = split_sentences(texts)
    forms, rows = batch.forms["form"].to_pylist(), batch.sentences.to_pylist()
    assert all(0 < len(form) <= MAX_TOKEN_CHARACTERS for form in forms)
    for index, text in enumerate(texts):
        own = [row for row in rows if row["text_index"] == index]
        clean = normalise(join_lists(unify_line_breaks(text)))
        assert [forms[form] for row in own for form in row["form_indexes"]] == tokenise(clean)
        written = [row["sentence"] for row in own]
        assert "".join("".join(written).split()) == "".join(clean.split())
        assert written == sentences(text)
