"""One spelling for text that looks the same, or was meant to."""

import re
import unicodedata

TURKISH_LETTERS = "abcçdefgğhıijklmnoöpqrsştuüvwxyzâîûABCÇDEFGĞHIİJKLMNOÖPQRSŞTUÜVWXYZÂÎÛ"

_LINE_BREAKS = "\r\v\f\u2028\u2029"
_SURROGATE = re.compile("[\ud800-\udfff]")
_SPACES = re.compile("  +")
_UNUSUAL_WORD = re.compile(f"(?<![^ \n])[!-_a-~{TURKISH_LETTERS}–—]*+[^ \n]++")
_COMMON = "’‘“”…"
_DOTTED_I = re.compile("[iı]\u0307+")
_DOTTED_CAPITAL_I = re.compile("İ\u0307+")
# Composing is quadratic in the length of a run of accents, and no language needs more than a few.
_PILED_ACCENTS = re.compile(r"([^\w\x00-\x7f]{30})([^\w\x00-\x7f]+)")

_READ_AS_LATIN_1 = str.maketrans("ýþðÝÞÐ", "ışğİŞĞ")
# Icelandic, Faroese and Czech words own those letters, and mostly show it by one of these.
_FOREIGN_LETTER = re.compile("[áéíóúæøčěřšžůÁÉÍÓÚÆØČĚŘŠŽŮ]")


def _as_windows(byte: int) -> str:
    return bytes([byte]).decode("cp1252", "ignore") or chr(byte)


_MISREAD_UTF_8 = {
    "".join(map(read, character.encode())): character
    for character in "çğıöşüâîûÇĞİÖŞÜÂÎÛ‘’“”–—…"
    for read in (chr, _as_windows)
}
_MISREAD = re.compile("|".join(map(re.escape, _MISREAD_UTF_8)))

_REPLACEMENTS = {
    **dict.fromkeys("‘’‚‛ʼʻ´`′", "'"),
    **dict.fromkeys("“”„‟«»″", '"'),
    **dict.fromkeys("‐‑−", "-"),
    **dict(zip("șȘǧǦ‒―", "şŞğĞ–—", strict=True)),
    **{character: unicodedata.normalize("NFKC", character) for character in "…ﬀﬁﬂﬃﬄﬅﬆ"},
    **{chr(code): chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F)},  # full-width ASCII
    **{chr(code): "" for code in range(0xFE00, 0xFE10)},  # variation selectors
    "\x1e": "-",  # Word's non-breaking hyphen
    "\x1f": "",  # Word's optional hyphen
}


def normalise(text: str) -> str:
    """Composed letters, plain quotes, single spaces and no invisible characters; case is kept.

    Lines stay apart, and each word is mended without regard to its neighbours.
    """
    text = _unscramble(unify_line_breaks(text))
    for character in _COMMON:  # spares most words the slow way
        text = text.replace(character, _REPLACEMENTS[character])
    text = _SPACES.sub(" ", _UNUSUAL_WORD.sub(_mend, text))
    return text.replace(" \n", "\n").replace("\n ", "\n").strip(" ")


def unify_line_breaks(text: str) -> str:
    """Every kind of line break as a newline."""
    if "\r" in text:
        text = text.replace("\r\n", "\n")
    for line_break in _LINE_BREAKS:
        text = text.replace(line_break, "\n")
    return text


def as_utf8(text: str) -> bytes:
    """UTF-8, with U+FFFD for the lone surrogates that JSON escapes and file names can hold."""
    try:
        return text.encode()
    except UnicodeEncodeError:
        return _SURROGATE.sub("\ufffd", text).encode()


def _unscramble(text: str) -> str:
    return _MISREAD.sub(lambda misread: _MISREAD_UTF_8[misread[0]], text)


def _mend(match: re.Match[str]) -> str:
    # One repair can uncover another, such as an accent that a soft hyphen kept from its letter.
    word, before = match[0], None
    while word != before:
        before = word
        word = _PILED_ACCENTS.sub(_thinned, _unscramble(word).translate(_CHARACTERS))
        word = unicodedata.normalize("NFC", word)
        word = _DOTTED_CAPITAL_I.sub("İ", _DOTTED_I.sub("i", word))
        if " " in word:
            return _UNUSUAL_WORD.sub(_mend, word)
    return word if _FOREIGN_LETTER.search(word) else _with_turkish_letters(word)


def _thinned(pile: re.Match[str]) -> str:
    return pile[1] + "".join(mark for mark in pile[2] if not unicodedata.combining(mark))


def _with_turkish_letters(word: str) -> str:
    mended = word.translate(_READ_AS_LATIN_1)
    return word if mended == word else _UNUSUAL_WORD.sub(_mend, mended)


class _Characters(dict[int, str]):
    """What each character becomes, worked out when it is first met."""

    def __missing__(self, code: int) -> str:
        # C1 controls are Windows punctuation that was once read as Latin-1.
        character = _as_windows(code) if 0x80 <= code <= 0x9F else chr(code)
        category = unicodedata.category(character)
        if character in _REPLACEMENTS:
            character = _REPLACEMENTS[character]
        elif category == "Cs":
            character = "\ufffd"
        elif category in ("Zs", "Co") or character == "\t":
            character = " "  # private-use characters are mostly Word's bullets
        elif category in ("Cc", "Cf"):
            character = ""
        self[code] = character
        return character


_CHARACTERS = _Characters()
