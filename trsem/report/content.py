"""What the report shows, in the compact shape that its scripts read."""

from dataclasses import asdict, dataclass
from typing import Any

import duckdb

from trsem.assets import statement
from trsem.exports.selection import relation_types

SENTENCES_A_PAIR = 3
SENTENCE_LENGTH = 360
PATTERNS_A_CHART = 15
SCORE_BANDS = 20
PAIRS_A_CHUNK = 200


@dataclass(frozen=True)
class Content:
    """The browser parses `lexicon` on opening, and a chunk of `evidence` only to show it."""

    lexicon: dict[str, Any]
    evidence: list[list[Any]]


def read_content(connection: duckdb.DuckDBPyConnection) -> Content:
    def rows(name: str, **parameters: int) -> list[tuple]:
        return connection.execute(statement(f"queries/report/{name}"), parameters).fetchall()

    types = relation_types(connection)
    words = rows("words")
    pairs = rows("pairs", sentences=SENTENCES_A_PAIR, length=SENTENCE_LENGTH)
    relation_ids = {relation: number for number, relation in enumerate(types)}
    word_ids = {row[0]: number for number, row in enumerate(words)}
    excerpts = [pair[-1] for pair in pairs]
    return Content(
        lexicon={
            "relations": [asdict(kind) for kind in types.values()],
            "words": words,
            "pairs": [
                (relation_ids[relation], word_ids[word], word_ids[related], score, badge, len(seen))
                for relation, word, related, score, badge, seen in pairs
            ],
            "scores": rows("scores", bands=SCORE_BANDS),
            "patterns": rows("patterns", patterns=PATTERNS_A_CHART),
            "bands": SCORE_BANDS,
            "chunk": PAIRS_A_CHUNK,
        },
        evidence=[
            excerpts[start : start + PAIRS_A_CHUNK] for start in range(0, len(pairs), PAIRS_A_CHUNK)
        ],
    )
