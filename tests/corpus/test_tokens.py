import pytest

from trsem.corpus.tokens import MAX_TOKEN_CHARACTERS, tokenise


@pytest.mark.parametrize(
    ("text", "tokens"),
    [
        ("Çiçek, IŞIK; kâğıt!", "Çiçek , IŞIK ; kâğıt !"),
        ("Ankara'da e-posta COVID-19'un", "Ankara'da e-posta COVID-19'un"),
        ("'elma' dedi", "' elma ' dedi"),
        ("Dr. Ayşe elma vb. meyveler", "Dr. Ayşe elma vb. meyveler"),
        ("3. madde, II. Mahmut, 5.'si", "3. madde , II. Mahmut , 5.'si"),
        ("1.250,5 lira 12:30'da 1/2/2020.", "1.250,5 lira 12:30'da 1/2/2020 ."),
        ("T.C. ve A.Ş.'nin M. Kemal", "T.C. ve A.Ş.'nin M. Kemal"),
        ("elma,armut/erik (ayva)...", "elma , armut / erik ( ayva ) ..."),
        ("(elma vb.) ve armut vs...", "( elma vb. ) ve armut vs ..."),
        ("Elma ( ) bir meyvedir, 3 < 5", "Elma ( ) bir meyvedir , 3 < 5"),
        ("ö\ufffdretmen %5", "ö\ufffdretmen % 5"),
        ("(https://a.example/b?c=1).", "( https://a.example/b?c=1 ) ."),
        ("ali@example.com'a, example.com.", "ali@example.com'a , example.com ."),
        ("onu bul.", "onu bul ."),
    ],
)
def test_tokens(text, tokens):
    assert tokenise(text) == tokens.split()


def test_an_overlong_token_is_cut_and_nothing_is_lost():
    limit = MAX_TOKEN_CHARACTERS
    assert tokenise(f"bir {'a' * (2 * limit + 1)} iki") == [
        "bir",
        "a" * limit,
        "a" * limit,
        "a",
        "iki",
    ]
