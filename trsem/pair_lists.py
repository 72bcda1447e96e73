"""Lists of pairs as people write them: a gold standard, a reference, a sheet of decisions."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

import pyarrow as pa

from trsem.corpus.normalise import normalise
from trsem.errors import TrsemError
from trsem.exports.selection import RelationType
from trsem.grids import header_key
from trsem.tables import Row, read_table

PAIRS = pa.schema(
    dict.fromkeys(("relation", "word", "related"), pa.string()) | {"is_correct": pa.bool_()}
)
YES = ("true", "yes", "y", "1", "evet", "e", "dogru")
NO = ("false", "no", "n", "0", "hayir", "h", "yanlis")
_GUARDED = ("'=", "'+", "'-", "'@")


def clean_word(text: str) -> str:
    """As the corpus would have it, without the quote that kept it from running as a formula."""
    return " ".join(normalise(text[1:] if text.startswith(_GUARDED) else text).split())


def find_relation(name: str, types: Mapping[str, RelationType]) -> str | None:
    return next((known for known in types if header_key(known) == header_key(name)), None)


def relation_named(name: str, types: Mapping[str, RelationType]) -> str:
    if relation := find_relation(name, types):
        return relation
    raise TrsemError(f"{name!r} is no relation. Choose from {', '.join(sorted(types))}.")


def read_rows(
    path: Path, types: Mapping[str, RelationType], *more: str
) -> tuple[list[Row], str | None]:
    """Rows with `word` and `related`, and the relation if its roles are what heads them."""
    optional = ("relation", *more)
    try:
        return read_table(path, ("word", "related"), optional), None
    except TrsemError:
        for kind in types.values():
            roles = {"word": [kind.word_role], "related": [kind.related_role]}
            try:
                return read_table(path, tuple(roles), optional, aliases=roles), kind.relation
            except TrsemError as error:
                # Any other fault lies under a header that fits.
                if "has no column" not in str(error):
                    raise
        raise


def read_pairs(path: Path, types: Mapping[str, RelationType], relation: str | None) -> pa.Table:
    """The pairs of the lexicon's relations. `relation` is that of a file that names none."""
    rows, headed = read_rows(path, types, "is_correct", "is_accepted")
    clean, find = cache(clean_word), cache(lambda name: find_relation(name, types))
    pairs = []
    for row in rows:
        name = row["relation"] or headed or relation
        if not name:
            raise TrsemError(f"{path}, line {row.line}: no relation. Name one with --relation.")
        if not (row["word"] and row["related"]):
            raise TrsemError(f"{path}, line {row.line}: a word of the pair is empty.")
        if find(name) and _is_true(path, row, "is_accepted"):
            is_correct = _is_true(path, row, "is_correct")
            pairs.append((find(name), clean(row["word"]), clean(row["related"]), is_correct))
    if not pairs:
        raise TrsemError(f"{path} holds no pair of {', '.join(sorted(types))}.")
    return pa.table(list(zip(*pairs, strict=True)), schema=PAIRS)


def _is_true(path: Path, row: Row, column: str) -> bool:
    if not row[column] or (answer := header_key(row[column])) in YES:
        return True
    if answer in NO:
        return False
    raise TrsemError(f"{path}, line {row.line}: {column} must be yes or no, not {row[column]!r}.")
