"""Turkish letter case."""

_WITHOUT_CIRCUMFLEX = str.maketrans("âîû", "aiu")


def tr_lower(text: str) -> str:
    """Lower case that keeps the two i's apart: IŞIK İNEK gives ışık inek."""
    return text.replace("I", "ı").replace("İ", "i").lower()


def fold(text: str) -> str:
    """Lower case without circumflexes: the key under which spellings of a word meet."""
    return tr_lower(text).translate(_WITHOUT_CIRCUMFLEX)
