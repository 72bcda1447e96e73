"""Lemmas as a dictionary would list them."""

import pytest

TEXT = """
Bu hâl, hal, halı, hâkim, hakim, mahkum, mahkûm, hükûmet, hükümet, şahsî, bekar, bekâr oldu.
Bir âdet, adet, âlem, alem, vâris, varis, hâlâ, halamız, kap burada, orada oldu.
Bu üzerindeki senin seni oldu.
Ama diğer, herhangi, binlerce, onbeş, yirmibeşinci, olmıyan, şartiyle, geliyo, deyip, tesbit oldu.
Hem icraatlar, icraatları, büyükşehirler, kabuklular, mercii, merciine, rehni, gözaltındaki oldu.
Her Suriyelilerin, Türklüğün, çağırılacak, gemiadamları, gemiadamlarına, bişey, Yılmaz'ın oldu.
"""
REPEATED = "Dün gemiadamı, Nevzat, Cemil ve 5 inci tanık geldi, tanıkları gitti.\n" * 200

# form, lemma, pos
EXPECTED = """
hâl hal Noun
hal hal Noun
halı halı Noun
hükûmet hükümet Noun
hükümet hükümet Noun
şahsî şahsi Adj
hâlâ hâlâ Adv
halamız hala Noun
kap kap Noun
burada bura Pron
orada ora Pron
üzerindeki üzeri Postp
senin sen Pron
seni sen Pron
diğer diğer Det
herhangi herhangi Det
binlerce binlerce Num
onbeş onbeş Num
yirmibeşinci yirmibeşinci Num
olmıyan olmak Verb
şartiyle şart Noun
geliyo gelmek Verb
deyip demek Verb
çağırılacak çağırmak Verb
tesbit tespit Noun
bişey şey Noun
icraatlar icraat Noun
icraatları icraat Noun
büyükşehirler büyükşehir Noun
kabuklular kabuklu Adj
mercii merci Noun
merciine merci Noun
rehni rehin Noun
gözaltındaki gözaltı Noun
gemiadamı gemiadamı Noun
gemiadamları gemiadamı Noun
Suriyelilerin Suriyeli Adj
Türklüğün Türklük Noun
Yılmaz'ın Yılmaz Prop
Nevzat Nevzat Prop
Cemil Cemil Prop
inci inci Unk
tanık tanık Noun
"""


@pytest.fixture(scope="module")
def readings(new_database):
    return new_database().build(TEXT + REPEATED)


@pytest.mark.parametrize("line", EXPECTED.strip().splitlines())
def test_lemma(readings, line):
    form, *expected = line.split()
    assert [readings[form]["lemma"], readings[form]["pos"]] == expected


@pytest.mark.parametrize("pair", ["hâkim hakim", "mahkûm mahkum", "bekâr bekar"])
def test_two_spellings_of_one_word_meet(readings, pair):
    assert len({(readings[form]["lemma"], readings[form]["pos"]) for form in pair.split()}) == 1


@pytest.mark.parametrize("pair", ["âdet adet", "âlem alem", "vâris varis"])
def test_a_circumflex_keeps_two_words_apart(readings, pair):
    assert [readings[form]["lemma"] for form in pair.split()] == pair.split()


def test_a_pearl_is_no_suffix(new_database):
    readings = new_database().build("Bir inci, inciler ve incisi var.")
    assert (readings["inci"]["lemma"], readings["inci"]["pos"]) == ("inci", "Noun")
