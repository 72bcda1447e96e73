import pytest

from trsem.errors import TrsemError
from trsem.morphology.steps import nodes
from trsem.morphology.word_list import read_word_list

WORDS = "# ilaçlar\nzorvastatin\n\nçitrik sıfat\nzıplangamak\nZORVAN,Prop\nkorbank\tNOUN\n"


@pytest.fixture
def save(tmp_path):
    def saved(text, encoding="utf-8"):
        path = tmp_path / "words.txt"
        path.write_bytes(text.encode(encoding))
        return path

    return saved


def test_parts_of_speech_are_read_or_guessed(save):
    assert {entry.lemma: entry.pos for entry in read_word_list(save(WORDS))} == {
        "zorvastatin": "Noun",
        "çitrik": "Adj",
        "zıplangamak": "Verb",
        "ZORVAN": "Prop",
        "korbank": "Noun",
    }


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1254"])
def test_a_list_saved_on_windows_reads_the_same(save, encoding):
    clean = read_word_list(save(WORDS))
    assert read_word_list(save("word;pos\r\n" + WORDS.replace("\n", "\r\n"), encoding)) == clean


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("cep telefonu", "line 2: 'telefonu' is not a part of speech"),
        ("zıpla Verb", "line 2: write the verb 'zıpla' with -mak or -mek"),
        ("b12", "line 2: 'b12' cannot take suffixes"),
    ],
)
def test_a_bad_line_is_named(save, line, message):
    with pytest.raises(TrsemError, match=message):
        read_word_list(save(f"statin\n{line}"))


def test_a_missing_list_is_named(tmp_path):
    with pytest.raises(TrsemError, match="absent.txt"):
        nodes(tmp_path / "absent.txt")


def test_only_the_words_make_the_step_stale(save):
    def settings(text):
        return nodes(save(text))[0].settings

    assert (
        settings("statin\nkorbank") == settings("korbank Noun\nstatin # ilaç") != settings("statin")
    )


def test_listed_words_inflect(save, new_database):
    text = "bu zorvastatinlerin çitrik korbanklerde zıplangıyor zorvan'a"
    readings = new_database().build(text, save(WORDS))
    columns = ["lemma", "pos", "features", "origin"]
    assert [[readings[form][name] for name in columns] for form in text.split()[1:]] == [
        ["zorvastatin", "Noun", "Pl+Gen", "user"],
        ["çitrik", "Adj", "", "user"],
        ["korbank", "Noun", "Pl+Loc", "user"],
        ["zıplangamak", "Verb", "Prog1", "user"],
        ["ZORVAN", "Prop", "Dat", "user"],
    ]
