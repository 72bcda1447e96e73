import duckdb
import pytest

from trsem import TrsemError
from trsem.explore.spelling import resolve
from trsem.turkish import fold, tr_lower

# form, lemma, frequency, origin
FORMS = [
    ("meyve", "meyve", 9, "dictionary"),
    ("meyveler", "meyve", 5, "dictionary"),
    ("ışık", "ışık", 3, "dictionary"),
    ("inek", "inek", 3, "dictionary"),
    ("kar", "kar", 900, "dictionary"),
    ("kâr", "kâr", 2, "dictionary"),
    ("kâğıt", "kâğıt", 100, "dictionary"),
    ("kagıt", "kagıt", 1, "inferred"),
    ("cam", "cam", 4, "dictionary"),
    ("çiçek", "çiçek", 4, "dictionary"),
    ("aslan", "aslan", 4, "dictionary"),
    ("Aslan", "Aslan", 2, "name"),
    ("İzmir'den", "İzmir", 2, "name"),
    ("telefonları", "telefon", 2, "dictionary"),
]


@pytest.fixture(scope="module")
def words():
    with duckdb.connect() as connection:
        connection.execute("""
            create schema work; use work;
            create table given (form_id int, word text, lemma text, frequency int, origin text,
                folded text)
        """)
        connection.executemany(
            "insert into given values (?, ?, ?, ?, ?, ?)",
            [(n, tr_lower(form), *rest, fold(rest[0])) for n, (form, *rest) in enumerate(FORMS)],
        )
        connection.execute("""
            create view readings as from given;
            create view stored_forms as from given;
            create view lemma_words as
                select min(form_id) word_id, lemma word, 'Noun' pos, sum(frequency) frequency,
                    folded from given group by all;
            create view words as
                select *, false is_term, word_id head_id from lemma_words
                union all select 99, 'cep telefonu', 'Noun', 2, 'cep telefonu', true, 13;
            create view decided_words as select -1 word_id, 'Zorvan' word;
            create view word_pairs as select unnest(['aslan', 'Aslan', 'kar', 'Zorvan']) asked
        """)
        yield connection


@pytest.mark.parametrize(
    ("typed", "word"),
    [
        ("MEYVELER", "meyve"),
        (" meyveler\n", "meyve"),
        ("IŞIK", "ışık"),
        ("İNEK", "inek"),
        ("INEK", "inek"),
        ("c\u0327ic\u0327ek", "çiçek"),
        ("cicek", "çiçek"),
        ("kağıt", "kâğıt"),
        ("kagıt", "kâğıt"),
        ("KÂR", "kâr"),
        ("KAR", "kar"),
        ("Aslan", "Aslan"),
        ("ASLAN", "aslan"),
        ("İZMİR’DEN", "İzmir"),
        ("izmir", "İzmir"),
        ("Cep  Telefonu", "cep telefonu"),
        ("cep telefonları", "cep telefonu"),
        ("zorvan", "Zorvan"),
    ],
)
def test_a_typed_word_finds_its_lemma(words, typed, word):
    assert resolve(words, typed) == word


@pytest.mark.parametrize(
    "typed", ["çam", "m.yve", ".*", "[", "\\", "'); drop table", "\udcff", "ß"]
)
def test_no_letter_is_dropped_or_read_as_an_operator(words, typed):
    with pytest.raises(TrsemError, match="The corpus has no"):
        resolve(words, typed)


@pytest.mark.parametrize("typed", ["meyvw", "meyvelerimiz"])
def test_an_unknown_word_gets_suggestions(words, typed):
    with pytest.raises(TrsemError, match=f"no word '{typed}'. Did you mean meyve\\?"):
        resolve(words, typed)


@pytest.mark.parametrize("typed", ["", " ", "a" * 5000])
def test_what_cannot_be_a_word_is_refused(words, typed):
    with pytest.raises(TrsemError, match="Give a word"):
        resolve(words, typed)
