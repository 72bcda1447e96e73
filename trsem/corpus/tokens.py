"""What a token is."""

import re

import numpy as np

from trsem.turkish import tr_lower

MAX_TOKEN_CHARACTERS = 100

# None of these is also a word that could end a sentence: `sok.`, `bul.` and `av.` are.
_ALWAYS = """
    vb vs vd vbg bkz bknz krş örn ör yy sf syf md mad çev ed haz yay dr prof doç yrd öğr arş
    uzm opr ecz müh sn hz mr mrs st jr alb yb bnb yzb ütğm tğm atğm astsb bçvş çvş org korg tümg
    tuğg gnkur gn gnl md müd bşk mah mh cad cd sk apt blv şti ltd tic inc corp no nr tel vol
    lat fr ing yun osm mö ms maks
"""
_IF_CAPITALISED = "Av Op Gör Sok Bul San Alm Ar Far Rus İt İsp Esk Dz Hv Kur Nu Co Doğ Gen Mv İnş"


def _spellings(word: str) -> set[str]:
    upper = word.replace("i", "İ").upper()
    return {word, upper[0] + tr_lower(upper[1:]), upper}


ABBREVIATIONS = frozenset(
    {spelling for word in _ALWAYS.split() for spelling in _spellings(word)}
    | set(_IF_CAPITALISED.split())
    | set("ABCÇDEFGHIİJKLMNOÖPQRSŞTUÜVWXYZ")  # initials
    | set("bcdsy")  # bin, cilt, doğum, sayfa, yıl
)
ROMAN_NUMERAL_LETTERS = "IVX"

_LETTER = r"[^\W\d_]"
# U+FFFD stands for a lost letter: splitting there would make two false words of one.
_ALPHANUMERIC = r"(?:[^\W_]++|[\ufffd\u0300-\u036f\u064b-\u065f\u0670])++"
_SUFFIX = rf"(?:'{_LETTER}++)?"
_LONGEST = max(map(len, ABBREVIATIONS))

_DOTTED = "|".join(
    [
        rf"(?:{_LETTER}\.){{2,8}}(?:{_LETTER}(?!\w))?",  # T.C. and A.B.D
        rf"(?:\d{{1,3}}|[{ROMAN_NUMERAL_LETTERS}]{{1,6}})\.(?!\d)",  # ordinals
        rf"(?:{'|'.join(sorted(ABBREVIATIONS))})\.",
    ]
)
_ADDRESS = "|".join(
    [
        r"(?:https?://|www\.)[^\s\"'<>()\[\]]{0,2000}[\w/]",
        r"(?:[\w.+-]{1,64}@)?(?:[\w-]{1,63}\.){1,4}(?:com|net|org|gov|edu|info|io|tr)\b(?:\.tr\b)?",
    ]
)
_TOKEN = "|".join(
    [
        r"[\n,\"'()-]",  # the usual marks and the usual word are tried first, for speed
        rf"{_LETTER}++(?:'{_LETTER}++)?(?=[ ,\")]|\.\.)",
        rf"(?=\w[\w+@-]{{0,128}}+(?:\.\w|://))(?:{_ADDRESS}){_SUFFIX}",
        rf"(?=\w{{1,{_LONGEST}}}+\.(?!\.))(?:{_DOTTED}){_SUFFIX}",
        rf"{_ALPHANUMERIC}(?:(?:['-]|(?<=\d)[.,:/](?=\d)){_ALPHANUMERIC})*+",
        r"\.{2,}",
        r"[^ ]",
    ]
)
_PIECE = re.compile(f"(?:{_TOKEN}) ?")


def pieces(text: str) -> list[str]:
    """The tokens of normalised text, each with the space after it. A newline is a token."""
    found = _PIECE.findall(text)
    bounded, done = [], 0
    lengths = np.fromiter(map(len, found), np.int32)
    for long in np.flatnonzero(lengths > MAX_TOKEN_CHARACTERS).tolist():
        bounded += found[done:long] + _bounded(found[long])
        done = long + 1
    return bounded + found[done:] if done else found


def tokenise(text: str) -> list[str]:
    """The tokens of normalised text, case kept."""
    return [piece.rstrip(" ") for piece in pieces(text.replace("\n", " ").lstrip(" "))]


def _bounded(piece: str) -> list[str]:
    token = piece.rstrip(" ")
    starts = range(0, len(token), MAX_TOKEN_CHARACTERS)
    parts = [token[start : start + MAX_TOKEN_CHARACTERS] for start in starts]
    parts[-1] += piece[len(token) :]
    return parts
