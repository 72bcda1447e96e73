"""From Turkish text to pairs, through the real analyser and the shipped patterns."""

import shutil

import duckdb
import pytest

import trsem

TEXT = """
Diş fırçası yumuşak olmalıdır.
Yeni bir diş fırçası aldı.
Pazarda elma, armut ve kuru erik gibi meyveler satılır.
Vişne gibi meyve suları soğuk içilir.
Burada ıspanak gibi taze sebzeler yetişir.
Keman, eski çağlardan beri yayla çalınan bir çalgıdır.
Herkesin bir cep telefonu vardır.
Dün cep telefonunu evde unuttu.
Artık cep telefonu gibi cihazlar ucuzladı.
Bu cep telefonunun ekranı kırıldı.
Yaz gelince Van Gölü çok güzeldir.
Bütün çocuklar Van Gölü'nde yüzdü.
Yabancı turistler Van Gölü gibi göller arar.
Sabah Van Gölü durgundu.
Sabah Van Gölü kıyısına indik.
Başlıca tahıllar şunlardır:
a) buğday,
b) arpa,
c) çavdar.
Doktorlar aspirin ağrıyı kesiyor diyor.
Oysa şurup öksürüğü kesmez.
Bazen merhem kaşıntıyı kesmez ama krem kaşıntıyı kesiyor.
Eczacı ateşi düşüren hapı verdi.
Eczacı tansiyonu düşürmeyen iğneyi verdi.
Nane mide için yararlı değildir.
Ihlamur boğaz için yararlıdır ama bulunmaz.
Otelin yüzme havuzu büyüktür.
Çocuklar denizde yüzmek istiyor.
Köylüler inek ve diğer hayvanlarla yaşar.
Çoban koyun ve diğer hayvanlarla gezer.
Ustası çekiç ve diğer aletlerle çalıştı.
Masada badem misali yemişler vardı.
Sepette ceviz misali yemişler duruyordu.
Bahçede lale misali çiçekler açtı.
Kırda papatya misali bitkiler biter.
"""
PAIRS = """
select distinct words.word, related.word
from work.pattern_examples
inner join work.all_patterns using (pattern_id)
inner join work.words on pattern_examples.word_id = words.word_id
inner join work.words as related on pattern_examples.related_id = related.word_id
where relation = ? and origin = ?
"""


@pytest.fixture(scope="module")
def built(tmp_path_factory, write_files):
    folder = tmp_path_factory.mktemp("extraction")
    (folder / "text.txt").write_text(TEXT, "utf-8")
    hyponyms = ["hayvan,inek", "hayvan,koyun", "ALET,Çekiç", "yemiş,badem", "yemiş,ceviz"]
    seeds = write_files(hyponymy=["hypernym,hyponym", *hyponyms, "çiçek,lale"])
    added = write_files(
        relations=["relation,word_role,related_role", "cure,drug,ailment"],
        patterns=[
            "relation,pattern",
            "cure,X+Bare Y+Acc kesmek+Verb",
            "cure,Y+Acc düşürmek+PresPart X",
            "cure,X+Bare Y için yararlı|yararlıdır",
            "G5,Y+Noun+Inf2+Bare X+P3sg",
        ],
    )
    path = folder / "lexicon.duckdb"
    options = {"seeds": seeds, "add_seeds": added, "until": "patterns", "threads": 1}
    trsem.build(folder / "text.txt", path, quiet=True, **options)
    return path


@pytest.fixture(scope="module")
def ask(built):
    with duckdb.connect(built, read_only=True) as connection:
        yield lambda query, *values: set(connection.execute(query, values).fetchall())


@pytest.fixture(scope="module")
def hyponyms(ask):
    return ask(PAIRS, "hyponymy", "trsem")


def related(pairs, word):
    return {second for first, second in pairs if first == word}


def test_every_item_of_a_list_counts_and_no_modifier(hyponyms):
    assert related(hyponyms, "meyve") == {"elma", "armut", "erik"}
    assert related(hyponyms, "sebze") == {"ıspanak"}


def test_only_the_head_of_a_compound_is_the_hypernym(ask, hyponyms):
    assert {word for word, hyponym in hyponyms if hyponym == "vişne"} == {"su"}
    assert related(ask(PAIRS, "hyponymy", "paper"), "meyve") == {"erik", "vişne"}


def test_a_gap_is_bridged(hyponyms):
    assert related(hyponyms, "çalgı") == {"keman"}


def test_terms_are_words(ask, hyponyms):
    assert {("cep telefonu", "Noun", 4), ("Van Gölü", "Prop", 3)} <= ask(
        "select term, pos, frequency from terms"
    )
    assert related(hyponyms, "cihaz") == {"cep telefonu"}
    assert related(hyponyms, "göl") == {"Van Gölü"}
    assert ("telefon", "cep telefonu") in hyponyms
    assert {("cep telefonu", "ekran"), ("telefon", "ekran")} <= ask(PAIRS, "meronymy", "trsem")


def test_a_sentences_first_word_does_not_join_a_name(ask):
    assert ask("select term from terms where term like '%Van%'") == {("Van Gölü",)}


def test_a_term_that_opens_the_text_counts_and_keeps_its_own_sentence(ask):
    uses = """
        select word, sentence
        from work.term_words inner join work.stored_sentences using (sentence_id)
        where word in ('diş fırçası', 'cep telefonu')
    """
    assert ask(uses) == {
        ("diş fırçası", "Diş fırçası yumuşak olmalıdır."),
        ("cep telefonu", "Herkesin bir cep telefonu vardır."),
    }


def test_a_list_runs_over_lines(hyponyms):
    assert related(hyponyms, "tahıl") == {"buğday", "arpa", "çavdar"}


def test_what_a_sentence_denies_is_no_pair(ask):
    assert ask(PAIRS, "cure", "user") == {
        ("aspirin", "ağrı"),
        ("krem", "kaşıntı"),
        ("hap", "ateş"),
        ("ıhlamur", "boğaz"),
    }


def test_seeds_find_the_papers_pattern_and_a_new_one(ask):
    found = "select different_pair_frequency from pattern_reliability where pattern = ?"
    assert ask(found, "X ve diğer Y") == {(3,)}
    assert ("bitki", "papatya") in ask(PAIRS, "hyponymy", "discovered")


def test_a_listed_verbal_noun_is_one_to_patterns(ask):
    assert ask(
        "select words.word, contexts.word from work.dependency_counts"
        " inner join work.words using (word_id)"
        " inner join work.words as contexts on context_id = contexts.word_id where profile = 5"
    ) == {("havuz", "yüzme")}


def test_empty_seed_and_pattern_files_build(built, write_files, tmp_path):
    path = shutil.copy(built, tmp_path / "empty.duckdb")
    seeds = write_files(hyponymy=[], meronymy=["whole,part"], antonymy=[], synonymy=[], patterns=[])
    trsem.build(db=path, seeds=seeds, reset=True, until="patterns", threads=1, quiet=True)
    with duckdb.connect(path, read_only=True) as connection:
        assert not connection.sql("from pattern_reliability").fetchall()
        # Only the kinds of evidence that no file holds are left, and their ids are not positive.
        assert connection.sql("select max(pattern_id) from work.all_patterns").fetchall() == [(0,)]


@pytest.mark.parametrize("forms", [["ve"], ["elma", "gibi", "meyveler"]])
def test_one_sentence_is_a_corpus(stage, forms):
    readings = {
        "ve": ("ve", "Conj", "", None, None),
        "elma": ("elma", "Noun", "", None, None),
        "gibi": ("gibi", "Postp", "", None, None),
        "meyveler": ("meyve", "Noun", "Pl", None, None),
    }
    built = stage([forms], readings)
    found = built.rows(
        "select distinct word_id, related_id from pattern_examples", "pattern_examples"
    )
    assert found == ([(3, 1)] if "elma" in forms else [])
    assert built.rows("profiles") == []
