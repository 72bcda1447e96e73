"""Corrections to zeyrek's dictionary, as lines in its own format."""

import re

# Names of letters and notes, and dead words, that mostly swallow other words: se-nin, la-n.
_DROPPED = "ban em fe ge je la le nato pe re se si sorum şe te ti vs"
# Each takes the place of zeyrek's lines for the same word.
_REPLACED = """
aybaşı [A:CompoundP3sg; Roots:ay-baş]
büyükşehir [A:LastVowelDrop]
gözaltı [A:CompoundP3sg; Roots:göz-alt]
hal [A:Doubling, InverseHarmony]
hal [A:InverseHarmony; Index:1]
halkoyu [A:CompoundP3sg; Roots:halk-oy]
hükümet [A:NoVoicing]
hükûmet [A:NoVoicing; Ref:hükümet]
"""
_ADDED = """
çağırmak [Index:1]
rehin [A:LastVowelDrop; Index:1]
birkısım [P:Det]
pekçok [P:Det]
tabiki [P:Adv]
bişey [Ref:şey]
deyip [P:Adv; Ref:demek_Verb]
kadarki [P:Adj; Ref:kadar_Postp_PCDat]
nerde [P:Adj; Ref:nere_Pron_Ques]
nerden [P:Adj; Ref:nere_Pron_Ques]
"""
# These end in a consonant that Turkish does not write, so no buffer letter follows: merci-i.
_SILENT_ENDS = "inşa menşe merci müdafi tevdi"
# Older or mistaken spellings, each before today's.
_VARIANTS = """
acenta:acente antreman:antrenman assubay:astsubay bend:bent harb:harp icad:icat isbat:ispat
mahküm:mahkûm_Adj metod:metot mıntaka:mıntıka muhattap:muhatap müsade:müsaade nisbet:nispet red:ret
stad:stat tesbit:tespit usül:usul üstad:üstat vaad:vaat zilyed:zilyet
"""
_PLURAL = re.compile(r"(\w+)l[ae]r\b")
_DERIVED = re.compile(r"\w+(l[ıiuü]|s[ıiuü]z)")
_IMPLICIT_PLURAL = re.compile(r", *ImplicitPlural|ImplicitPlural, *|A: *ImplicitPlural;?")


def amended(lines: list[str]) -> list[str]:
    replaced = _REPLACED.strip().splitlines()
    left_out = {*_DROPPED.split(), *map(_word, replaced)}
    words = [_word(line) for line in lines]
    listed = set(words)
    kept = [
        _without_implicit_plural(line, listed) if "ImplicitPlural" in line else line
        for line, word in zip(lines, words, strict=True)
        if word not in left_out
    ]
    silent = [f"{word} [Pr:{word}n; Index:1]" for word in _SILENT_ENDS.split()]
    variants = ["{} [A:NoVoicing; Ref:{}]".format(*pair.split(":")) for pair in _VARIANTS.split()]
    return [*kept, *replaced, *_ADDED.splitlines(), *silent, *variants]


def _word(line: str) -> str:
    return line.partition(" ")[0]


def _without_implicit_plural(line: str, listed: set[str]) -> str:
    """Kuşlar is only the plural of kuş, and icraat, an Arabic plural, takes a Turkish one."""
    if plural := _PLURAL.match(line):
        return "" if plural[1] in listed or _DERIVED.fullmatch(plural[1]) else line
    return _IMPLICIT_PLURAL.sub("", line).replace("[]", "")
