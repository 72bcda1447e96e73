"""Any reference as two tables: its words' senses, and the links between them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import pyarrow as pa

from trsem import streams
from trsem.assets import statement
from trsem.compare.wordnets import Wordnet, read_wordnet
from trsem.engine.published import read_only
from trsem.errors import TrsemError
from trsem.exports.selection import RelationType, relation_types
from trsem.pair_lists import read_pairs
from trsem.turkish import fold

_SENSES = ("node", "folded", "synset_id", "gloss")
_LINKS = ("relation", "upper_node", "lower_node")
# Without synsets a chain drifts from one sense of a word to another, so it must be short.
_LONGEST_CHAIN_OF_WORDS = 3
_LONGEST_CHAIN_OF_SYNSETS = 20


@dataclass(frozen=True)
class Reference:
    """A node is a synset, or a word where the reference has no synsets."""

    senses: pa.Table
    links: pa.Table
    longest_chain: int


def read_reference(
    path: Path, types: Mapping[str, RelationType], relation: str | None
) -> Reference:
    """Known by its content, whatever its name."""
    if path.exists() and not path.is_file():
        raise TrsemError(f"{path} is not a file. Name a table, a wordnet or a trsem database.")
    with streams.naming(path), path.open("rb") as file:
        head, stream = streams.peek(file)
        is_database = head[8:12] == b"DUCK"
        head, stream = streams.peek(
            streams.decompressed(head, stream, streams.Expansion()) or stream
        )
        # Byte order marks, and the zeros of UTF-16, stand before the first tag.
        if head.lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"<"):
            return _of_wordnet(read_wordnet(stream))
    return _of_pairs(_read_database(path) if is_database else read_pairs(path, types, relation))


def _read_database(path: Path) -> pa.Table:
    with read_only(path) as connection:
        relation_types(connection)
        return connection.sql(statement("queries/compare/known_pairs")).to_arrow_table()


def _of_wordnet(wordnet: Wordnet) -> Reference:
    senses = [
        (synset, fold(word), synset, wordnet.glosses.get(synset) or None)
        for synset, word in wordnet.senses
    ]
    links = _texts(wordnet.links, _LINKS)
    links = links.append_column("is_correct", pa.repeat(True, len(links)))
    return Reference(_texts(senses, _SENSES), links, _LONGEST_CHAIN_OF_SYNSETS)


def _of_pairs(pairs: pa.Table) -> Reference:
    ends = [list(map(fold, pairs[side].to_pylist())) for side in ("word", "related")]
    senses = _texts([(word, word, None, None) for word in {*ends[0], *ends[1]}], _SENSES)
    columns = [
        pairs["relation"],
        *(pa.array(end, pa.string()) for end in ends),
        pairs["is_correct"],
    ]
    return Reference(senses, pa.table(columns, [*_LINKS, "is_correct"]), _LONGEST_CHAIN_OF_WORDS)


def _texts(rows: Sequence[Sequence[str | None]], names: Sequence[str]) -> pa.Table:
    return pa.table(
        {name: pa.array([row[at] for row in rows], pa.string()) for at, name in enumerate(names)}
    )
