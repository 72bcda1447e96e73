"""Frequent words whose part of speech a count of forms cannot learn, since most barely inflect."""

_BY_POS = {
    "Det": "bazı bir birçok birkaç birtakım bu çoğu her hiçbir kimi şu tüm",
    "Pron": "ben biri biz hangi hepsi herkes kendi kim kimse ne o sen siz",
    "Conj": "ama ancak bile çünkü da dahi de eğer fakat hatta hem ile ki oysa örneğin ve veya"
    " ya yahut yani yoksa",
    "Postp": "ait beraber beri birlikte boyunca dair dek diye dolayı gibi göre için ilişkin"
    " itibaren kadar karşı önce rağmen sonra üzere yana yönelik",
    "Ques": "mı mi mu mü",
    "Adv": "artık böyle çok daha en gene hâlâ hemen henüz hep hiç ise nasıl niye öyle pek şimdi"
    " şöyle yine zaten",
    "Adj": "açık aynı az başka bütün diğer doğru eksik eski genç öbür sayın son var yakın yok zor",
    "Num": "altı beş bin dokuz dört elli iki kırk milyar milyon on sekiz üç yedi yirmi yüz",
}
FUNCTION_WORDS = {word: pos for pos, words in _BY_POS.items() for word in words.split()}
# Listed as nouns or adjectives and inflected like them, but they name no thing or quality.
_BY_ROLE = {
    "Det": "başka bunca bütün diğer falan filan herhangi kaç nice öbür öteki",
    "Pron": "bizimki bura ora şura",
    "Postp": "iken üzeri",
    "Adv": "acaba biraz böylesine hani üstelik",
    "Num": "binlerce milyarlarca milyonlarca onlarca uncu üçer üncü yüzlerce",
}
GRAMMATICAL = {word: pos for pos, words in _BY_ROLE.items() for word in words.split()}
# Suffixes written apart from a number or name (5 inci, TBMM in), where they hardly ever inflect.
STRAY_SUFFIXES = ["daki", "deki", "ıncı", "in", "inci"]
# Listed words whose bare form is far more often a form of another word.
_LOOK_ALIKES = "al alındı bitti çıktı gelin girdi görmez hale inan olmaz olur yeter"
LOOK_ALIKES = set(_LOOK_ALIKES.split())
# A circumflex makes another word of these. In other pairs (hâl, hal) writers use both for one.
_MARKED_WORDS = (
    "âdem âdet âkit âlâ âlem âmâ âyan bâtın dâhi hâdis hâlâ hayâ hayâsız kâm kânun kânunen kâp kâr"
    " kârlı kârlılık kârsız nâkil nâr nâzım rahîm şûra vâkıf vâris vâsi yâr"
)
MARKED_WORDS = set(_MARKED_WORDS.split())
# Nouns of place. Possessed, they look like other nouns: altında is under it, not in the gold.
PLACES = {"alt", "üst", "ön", "iç", "dış", "yan", "ara", "orta", "art"}
# Nouns that the many forms of their verbs would outweigh.
LEXICALISED = {"giyecek", "içecek", "yakacak", "yemiş", "yiyecek"}
# Listed as names, though they are only the heads of names.
NOT_NAMES = ["nehri", "üniversitesi", "kurulu"]
# These are also everyday nouns, which show once they inflect: yüzü, artıklar, eni.
ALSO_NOUNS = {"yüz", "artık", "en", "karşı", "dahi"}
# Abbreviations that close a list, as "etc." does.
LIST_CLOSERS = ["vb", "vb.", "v.b.", "vd", "vd.", "vs", "vs.", "v.s."]
# Their verbal nouns are the tail of a phrase (yardım etme), not words.
AUXILIARIES = {"bulunmak", "etmek", "eylemek", "kılmak", "olmak", "yapmak"}
