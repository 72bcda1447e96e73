import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from trsem.corpus.normalise import normalise
from trsem.turkish import fold, tr_lower

TROUBLE = (
    "iIıİcgsýþðÃÄÅâ€™§±Ÿá’`;\u037e\u1fef \n\r\t\x80\x92\x99\x9f\xa0\xad\u0301\u0307\u0327\u200b"
)
ANY_TEXT = st.text(st.characters(exclude_categories=())) | st.text(TROUBLE)


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("c\u0327am", "çam"),
        ("I\u0307nek", "İnek"),
        ("i\u0307nek", "inek"),
        ("c\xad\u0327am", "çam"),
        ("kâr ve kar", "kâr ve kar"),
        ("İZMİR’DEN Zorvan`ın TBMM´ye ‘elma’", "İZMİR'DEN Zorvan'ın TBMM'ye 'elma'"),
        ("Ankara\x92da \x93elma\x94\x85", 'Ankara\'da "elma"...'),
        ("ýþýk Müdürlüðü ÝÞÇÝ", "ışık Müdürlüğü İŞÇİ"),
        ("Þórður ve Guðrún", "Þórður ve Guðrún"),
        ("Ã§iÃ§ek Ä±ÅŸÄ±k Ankaraâ€™da", "çiçek ışık Ankara'da"),
        ("öğret\xadmen el\u200bma \ufeffarmut", "öğretmen elma armut"),
        ("elma\xa0armut \t erik\u2009", "elma armut erik"),
        ("ö\ufffdretmen ö\ud800retmen", "ö\ufffdretmen ö\ufffdretmen"),
        ("ﬁlm m² ﬂüt șeker", "film m² flüt şeker"),
        ("bir \r\n iki\rüç\u2028dört", "bir\niki\nüç\ndört"),
        ("el\x00ma \x1b[0m", "elma [0m"),
    ],
)
def test_spellings_meet(typed, expected):
    assert normalise(typed) == expected


def test_the_two_capital_is_stay_apart():
    assert tr_lower(normalise("IŞIK İNEK I\u0307NEK")) == "ışık inek inek"


def test_the_two_spellings_of_paper_share_a_key():
    assert fold(normalise("ka\u0302ğıt")) == fold(normalise("kağıt")) == "kağıt"


@settings(derandomize=True, max_examples=500, deadline=None)
@given(ANY_TEXT)
def test_normalising_twice_is_normalising_once(text):
    once = normalise(text)
    assert normalise(once) == once
    assert unicodedata.is_normalized("NFC", once)
    assert not {"Cc", "Cf", "Cs"} & {unicodedata.category(c) for c in once.replace("\n", "")}
