import csv
import gzip
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.corpus.readers.writers import workbook, zipped
from trsem.errors import TrsemError
from trsem.grids import separated_rows
from trsem.tables import read_header, read_rows, read_table

CLEAN = "whole,part\nağaç,dal\nışık,çizgi\n"


@pytest.fixture
def save(tmp_path):
    def path_of(content):
        path = tmp_path / "seeds.csv"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return path_of


def pairs(path, **options):
    return [(row["whole"], row["part"]) for row in read_table(path, ["whole", "part"], **options)]


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        CLEAN.encode("utf-8-sig"),
        CLEAN.replace(",", ";").replace("\n", "\r\n").encode("cp1254"),
        CLEAN.replace(",", "\t").encode("utf-16"),
        CLEAN.replace("\n", "\r"),
        gzip.compress(CLEAN.encode()),
        zipped({"a.csv": CLEAN}),
        f"```csv\n{CLEAN}# sonra, belki, eklenir\n```",
        "sep=;\n" + CLEAN.replace(",", ";"),
        "Tohumlar, 2024, ilk deneme\n\n PART ; Whole ;not\n;;\ndal;ağaç;1,5\n\nçizgi ; ışık",
        '"whole", "part"\n"ağaç" , "dal",,\nwhole,part\nışık,çizgi',
        workbook(
            [["Notlar"]], [["Tohumlar"], [], ["Part", "Whole"], ["dal", "ağaç"], ["çizgi", "ışık"]]
        ),
    ],
    ids=lambda content: str(len(content)),
)
def test_a_table_reads_the_same_however_it_was_saved(save, content):
    assert pairs(save(content)) == [("ağaç", "dal"), ("ışık", "çizgi")]


def test_rows_know_their_line_and_keep_numbers_as_text(save):
    rows = read_table(save('word;score\n\n"a\nb";0,5\nc\n'), ["word"], ["score", "note"])
    assert [(r.line, r["score"], r["note"]) for r in rows] == [(3, "0,5", ""), (5, "", "")]


def test_stray_quotes_between_tabs_are_text(save):
    content = 'whole\tpart\na\t"açık\nb\tkapalı"\nc\t"x" demek\nd\t"say ""y"""\ne\t"son\nf\tg'
    parts = [part for _, part in pairs(save(content))]
    assert parts == ['"açık', 'kapalı"', '"x" demek', 'say "y"', '"son', "g"]


def test_aliases_match_in_any_case_and_without_turkish_letters(save):
    aliases = {"whole": ["bütün"], "part": ["parça"]}
    assert pairs(save("PARCA,BÜTÜN\ndal,ağaç"), aliases=aliases) == [("ağaç", "dal")]


def test_a_header_may_be_left_out_where_the_caller_allows(save):
    assert pairs(save("ağaç;dal\nev;oda"), headerless=True) == [("ağaç", "dal"), ("ev", "oda")]


def test_header_and_rows_as_written(save):
    path = save("Sözlük\nMadde\tAnlam\nelma\t bir meyve\n")
    assert read_header(path) == ["Madde", "Anlam"]
    assert read_rows(path)[2] == (3, ["elma", "bir meyve"])


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "is empty"),
        ("Başlık\nwhole,prat\na,b", r"line 2 has no column part \(it has whole, prat\)"),
        ("whole,part\na,b\nc,d,e", "line 3 has 3 cells where 2"),
        ('whole,part\na,"b\nc,d', "line 2 opens a quote"),
        ("whole,part,Part\na,b,c", "line 1 has two columns headed part"),
    ],
)
def test_errors_give_name_line_and_cause(save, content, cause):
    with pytest.raises(TrsemError, match=f"seeds.csv {cause}"):
        pairs(save(content))


@settings(derandomize=True, max_examples=100, deadline=None)
@given(
    st.lists(st.lists(st.text('aş,;"\n', min_size=1).map("x{}".format), min_size=2, max_size=2)),
    st.sampled_from(",;\t"),
)
def test_what_a_csv_writer_wrote_is_read_back(rows, separator):
    rows = [["a", "b"], *rows]
    csv.writer(file := io.StringIO(), delimiter=separator).writerows(rows)
    read = separated_rows(io.BytesIO(file.getvalue().encode()), separator)
    assert [cells for _, cells in read] == rows


@pytest.mark.parametrize("total", ["Toplam;2", "GENEL TOPLAM;1.250,5", "Total;2"])
def test_a_total_row_is_no_entry_but_the_word_is(tmp_path, total):
    path = tmp_path / "pairs.csv"
    path.write_text(f"word;related\ntoplam;yekûn\n{total}\n", "utf-8")
    assert [row["related"] for row in read_table(path, ("word", "related"))] == ["yekûn"]
