import openpyxl
import pytest

from trsem.errors import TrsemError
from trsem.patterns.seeds import SeedFolders
from trsem.patterns.steps import nodes

RELATIONS = "relation,word_role,related_role"
ROWS = [("Hypernym", "Hyponym"), ("içecek", "şıra"), ("ağaç", "ıhlamur")]


def hyponyms(folder):
    folders = SeedFolders(replacing=folder)
    return folders.pairs(folders.relations()["hyponymy"])


@pytest.mark.parametrize(
    ("name", "encoding", "separator"),
    [
        ("hyponymy.csv", "utf-8-sig", ","),
        ("hyponymy.csv", "cp1254", ";"),
        ("HYPONYMY.CSV", "utf-8", ";"),
        ("hyponymy.tsv", "utf-16", "\t"),
        ("hyponymy.txt", "utf-16", "\t"),
    ],
)
def test_seeds_as_excel_saves_them(tmp_path, name, encoding, separator):
    lines = [separator.join([*row, ""]) for row in [*ROWS, ("", "")]]
    (tmp_path / name).write_bytes("\r\n".join(lines).encode(encoding))
    assert hyponyms(tmp_path) == ROWS[1:]


def test_a_workbook_beside_its_lock_file_and_notes(tmp_path):
    book = openpyxl.Workbook()
    for row in ROWS:
        book.active.append(row)
    book.save(tmp_path / "hyponymy.xlsx")
    (tmp_path / "~$hyponymy.xlsx").write_bytes(b"\0")
    (tmp_path / "notes.txt").write_text("to do")
    assert hyponyms(tmp_path) == ROWS[1:]


def test_two_files_of_one_relation_are_refused(tmp_path):
    for name in ("hyponymy.csv", "hyponymy.tsv"):
        (tmp_path / name).write_text("hypernym,hyponym")
    with pytest.raises(TrsemError, match=r"hyponymy\.csv and hyponymy\.tsv"):
        hyponyms(tmp_path)


def test_patterns_and_relations_as_turkish_excel_saves_them(tmp_path):
    relations = (
        "relation;word_role;related_role;is_symmetric;threshold\r\nİlaç;dert;çare;YANLIŞ;0,6"
    )
    patterns = 'relation;pattern\r\nİLAÇ;"X+Dat ,|;? iyi … Y"\r\nilaç;X için Y\r\nilaç;X için Y\r\n'
    (tmp_path / "relations.csv").write_bytes(relations.encode("cp1254"))
    (tmp_path / "patterns.csv").write_bytes(patterns.encode("cp1254"))
    folders = SeedFolders(adding=tmp_path)
    declared = folders.relations()
    assert (declared["ilaç"].is_symmetric, declared["ilaç"].threshold) == (False, 0.6)
    texts = [e.pattern.text for e in folders.patterns(declared) if e.relation == "ilaç"]
    assert texts == ["X+Dat ,|;? iyi ... Y", "X için Y"]


@pytest.mark.parametrize("lines", [[], [""], ["hypernym,hyponym"]])
def test_an_empty_file_has_no_seeds(write_files, lines):
    assert hyponyms(write_files(hyponymy=lines)) == []


def test_added_seeds_come_on_top_of_the_shipped_ones(write_files):
    folders = SeedFolders(adding=write_files(meronymy=["part,whole", "zıvana,pipo"]))
    meronymy = folders.relations()["meronymy"]
    assert folders.pairs(meronymy) == [*SeedFolders().pairs(meronymy), ("pipo", "zıvana")]


@pytest.mark.parametrize(
    ("name", "lines", "message"),
    [
        ("hyponymy", ["hypernym,hyponym", "a,b", "meyve,"], "line 3: the hyponym is empty"),
        ("hyponymy", ["hypernym,hyponym", "Işık,ışık"], "line 2: Işık is paired with itself"),
        ("hyponymy", ["meyve,elma"], "hypernym"),
        ("hiponimi", ["hypernym,hyponym"], "names no relation"),
        ("patterns", ["relation,pattern", "cure,X için Y"], "line 2: cure is no relation"),
        ("patterns", ["relation,pattern", "hyponymy,X gibi"], "line 2: .*X and Y must each"),
        ("patterns", ["relation,pattern", "G4,X ... Y"], "line 2: .*no List, Head or gap"),
        ("patterns", ["relation,pattern", "list,Y ve X"], "line 2: .*X before Y"),
        ("relations", [RELATIONS, "list,a,b"], "line 2: list is reserved"),
        ("relations", [RELATIONS, "cure,a,A"], "line 2: .*must differ"),
        ("relations", [f"{RELATIONS},threshold", "cure,a,b,high"], "line 2: .*be a number"),
        ("relations", [f"{RELATIONS},threshold", "cure,a,b,nan"], "line 2: .*be a number"),
        ("relations", [f"{RELATIONS},threshold", "cure,a,b,80"], "line 2: .*between 0 and 1"),
        ("relations", [f"{RELATIONS},is_symmetric", 'cure,a,b,"may\nbe"'], "yes or no"),
        ("relations", [f"{RELATIONS},word_slot", "cure,a,b,Z"], "line 2: .*X or Y"),
        ("relations", [f"{RELATIONS},parts_of_speech", "cure,a,b,Verb"], "line 2: .*Noun"),
        ("examples", ["relation,word,related,is_correct", "hyponymy,a,b,"], "line 2: .*yes or no"),
        ("examples", ["relation,word,related,is_correct", "cure,a,b,no"], "line 2: cure is no"),
    ],
)
def test_a_bad_row_gets_one_line(write_files, name, lines, message):
    with pytest.raises(TrsemError, match=f"{name}.csv.*{message}") as error:
        nodes(None, write_files(**{name: lines}))
    assert "\n" not in str(error.value)


def test_replaced_relations_leave_out_the_shipped_patterns_of_the_others(write_files):
    folders = SeedFolders(replacing=write_files(relations=[RELATIONS, "meronymy,whole,part"]))
    relations = {entry.relation for entry in folders.patterns(folders.relations())}
    assert {"meronymy", "list", "G1"} <= relations
    assert "hyponymy" not in relations


def test_a_row_for_a_shipped_relation_changes_only_what_it_gives(write_files):
    folder = write_files(relations=[f"{RELATIONS},threshold", "hyponymy,hypernym,hyponym,0.95"])
    hyponymy = SeedFolders(adding=folder).relations()["hyponymy"]
    assert (hyponymy.threshold, hyponymy.word_slot, hyponymy.is_transitive) == (0.95, "Y", True)
