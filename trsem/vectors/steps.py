"""The Python nodes of the vectors stage."""

from trsem.engine.nodes import Step, Stream
from trsem.patterns.streams import token_stream
from trsem.vectors import neighbours, smoothing, word2vec


def nodes() -> list[Step | Stream]:
    return [
        token_stream("vocabulary_stream", "vocabulary_forms", ("place",)),
        word2vec.step(),
        smoothing.step(),
        neighbours.step(),
    ]
