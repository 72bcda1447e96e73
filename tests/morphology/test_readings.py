"""Readings of a tiny corpus, where the priors have to do what counts do in a large one."""

import pytest

TEXT = """
Masada kalem gibi araçlar, koyun ve diğer hayvanlar, meyveleri ile MEYVELER var.
Elma bir meyvedir, bu da çok daha tatlı mi, ne de bazı neler olur.
Sonra evi ve evin kapısı ile masanın altında bunu yüzme, dondurma, güzelleşiyor dedi.
Hekim atorvastatin gibi statinler yazdı: statin, statinin dozu, statinli ilaç.
Bir powerbank ile powerbankler, probiyotikler ve probiyotiği, tweet'ler aldı.
Dün Zorvan'ın evinden Zorvan'ı İZMİR’DEN TBMM'ye, Ankara'da Türkler arasına, Kayseri yoluna aldık.
Orada Van Gölü, Van Gölü'nde, Dicle Nehri, Sağlık Bakanlığı ve Sağlık Bakanlığı'na bakın.
Deniz 1990'larda 3. kez 1.250,5 e-posta, e-postalar, B12 vb. ile Dr. Ayşe www.ornek.com yazdı.
Şimdi kâr, kar, kârlı, kâğıt, kağıt, silâh, silah, canta, ogretmenler ve cok IŞIK İNEK çam.
Ama öğretmenlik, öğretmenliği, görevli, sağlıksız, benzinli, yoksulların buzdolabı buzdolapları
Bu yarışmalar, içecekler bana göre oluşur.
Hem zeytinyağlı kitapçılar, sıcak ve açık sürmek olsada olsadan 'armut' der.
"""

# form, lemma, pos, features, stem, origin
EXPECTED = """
kalem kalem Noun - - dictionary
koyun koyun Noun - - dictionary
araçlar araç Noun Pl - dictionary
MEYVELER meyve Noun Pl - dictionary
meyveleri meyve Noun Pl+P3sg - dictionary
meyvedir meyve Noun Cop - dictionary
Elma elma Noun - - dictionary
Deniz deniz Noun - - dictionary
armut armut Noun - - dictionary
evin ev Noun Gen - dictionary
altında alt Noun P3sg+Loc - dictionary
bunu bu Pron Acc - dictionary
yüzme yüzme Noun - - dictionary
dondurma dondurma Noun - - dictionary
güzelleşiyor güzelleşmek Verb Prog1 - dictionary
sürmek sürmek Verb Inf1 - dictionary
statin statin Noun - - inferred
statinler statin Noun Pl - inferred
statinin statin Noun Gen - inferred
statinli statinli Adj With statin inferred
powerbankler powerbank Noun Pl - inferred
tweet'ler tweet Noun Pl - inferred
atorvastatin atorvastatin Unk - - unknown
Zorvan'ın Zorvan Prop Gen - name
Zorvan'ı Zorvan Prop Acc - name
İZMİR'DEN İzmir Prop Abl - name
TBMM'ye TBMM Prop Dat - name
Ankara'da Ankara Prop Loc - name
Türkler Türk Prop Pl - name
Kayseri Kayseri Prop - - name
B12 B12 Prop - - name
Gölü göl Noun P3sg - dictionary
Gölü'nde göl Noun P3sg+Loc - dictionary
Nehri nehir Noun P3sg - dictionary
Bakanlığı bakanlık Noun P3sg - dictionary
Bakanlığı'na bakanlık Noun P3sg+Dat - dictionary
1990'larda 1990 Num Pl+Loc - symbol
3. 3. Num - - symbol
1.250,5 1.250,5 Num - - symbol
, , Punc - - symbol
vb. vb. Conj - - symbol
Dr. dr. Unk - - symbol
www.ornek.com www.ornek.com Unk - - symbol
e-postalar e-posta Noun Pl - dictionary
kâr kâr Noun - - dictionary
kar kar Noun - - dictionary
kârlı kârlı Adj With kâr dictionary
kâğıt kâğıt Noun - - dictionary
kağıt kâğıt Noun - - dictionary
silâh silah Noun - - dictionary
silah silah Noun - - dictionary
canta çanta Noun - - restored
ogretmenler öğretmen Noun Pl - restored
cok cok Unk - - unknown
IŞIK ışık Noun - - dictionary
İNEK inek Noun - - dictionary
çam çam Noun - - dictionary
öğretmenlik öğretmenlik Noun - - dictionary
öğretmenliği öğretmenlik Noun P3sg - dictionary
kitapçılar kitapçı Noun Pl - dictionary
görevli görevli Adj With görev dictionary
sağlıksız sağlıksız Adj Without sağlık dictionary
benzinli benzinli Adj With benzin dictionary
zeytinyağlı zeytinyağlı Adj With zeytinyağı dictionary
yoksulların yoksul Adj Pl+Gen - dictionary
buzdolabı buzdolabı Noun - - dictionary
buzdolapları buzdolabı Noun Pl - dictionary
yarışmalar yarışma Noun Pl - dictionary
içecekler içecek Noun Pl - dictionary
oluşur oluşmak Verb Aor - dictionary
bana ben Pron A1sg+Dat - dictionary
sıcak sıcak Adj - - dictionary
açık açık Adj - - dictionary
"""


@pytest.fixture(scope="module")
def readings(new_database):
    return new_database().build(TEXT)


@pytest.mark.parametrize("line", EXPECTED.strip().splitlines())
def test_reading(readings, line):
    form, *expected = line.split()
    columns = ["lemma", "pos", "features", "stem", "origin"]
    assert [readings[form][column] or "-" for column in columns] == expected


def test_function_words_are_never_nouns(readings):
    words = ["bir", "gibi", "diğer", "ve", "mi", "de", "da", "ne", "neler", "çok", "daha", "bu"]
    assert [word for word in [*words, "bazı"] if readings[word]["pos"] == "Noun"] == []


def test_the_rival_analyses_of_a_lemma_are_kept(readings):
    assert (readings["evi"]["features"], readings["evi"]["other_features"]) == ("P3sg", "Acc")
    assert readings["meyveleri"]["other_features"] == "Acc+P3pl"
    assert readings["kalem"]["other_features"] == ""


def test_the_word_is_in_turkish_lower_case(readings):
    assert [readings[form]["word"] for form in ("IŞIK", "İZMİR'DEN")] == ["ışık", "izmir'den"]


def test_an_inferred_stem_may_voice(readings):
    assert readings["probiyotiği"]["lemma"] == readings["probiyotikler"]["lemma"] == "probiyotik"


def test_a_known_word_with_a_clitic_stuck_on_is_no_new_noun(readings):
    assert readings["olsada"]["origin"] == "unknown"


def test_capitals_within_sentences_make_a_name_of_a_listed_word(new_database):
    readings = new_database().build("Dün Umut geldi, umut verdi.\n" + "Dün Umut gitti.\n" * 99)
    assert [readings[form]["pos"] for form in ("Umut", "umut", "Dün")] == ["Prop", "Noun", "Noun"]
