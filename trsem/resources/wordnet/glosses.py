"""The words of every synset's definition, examples and lemmas."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from scipy.sparse import csr_array

from trsem.resources.wordnet.graph import Graph, counted

OWN_PARTS = ("definition", "examples", "lemmas")
# The links whose targets' definitions extend a synset's gloss.
EXTENSIONS = (
    "also",
    "attribute",
    "holonym",
    "hypernym",
    "hyponym",
    "meronym",
    "pertainym",
    "similar",
)


class Glosses:
    """All texts end to end: token i is `vocabulary[words[i]]`, and lies in text `texts[i]`."""

    def __init__(self, graph: Graph) -> None:
        self.size = graph.size
        self.text_count = graph.size * len(OWN_PARTS)
        texts = pa.concat_arrays([graph.synsets[part].combine_chunks() for part in OWN_PARTS])
        plain = pc.replace_substring(pc.utf8_lower(texts), "'", "")
        tokens = pc.ascii_split_whitespace(pc.replace_substring_regex(plain, "[^a-z0-9]+", " "))
        flat = pc.list_flatten(tokens)
        is_word = pc.not_equal(flat, "")
        encoded = pc.dictionary_encode(flat.filter(is_word))
        self.vocabulary: list[str] = encoded.dictionary.to_pylist()
        self.words = encoded.indices.to_numpy().astype(np.int64)
        self.texts = pc.list_parent_indices(tokens).filter(is_word).to_numpy()

    def word_counts(self) -> csr_array:
        return counted(self.texts, self.words, (self.text_count, len(self.vocabulary)))

    def own(self, by_text: csr_array, part: str) -> csr_array:
        """The rows of one part, a row for each synset."""
        start = OWN_PARTS.index(part) * self.size
        return by_text[start : start + self.size]

    def parts(self, graph: Graph, by_text: csr_array, rows: np.ndarray) -> dict[str, csr_array]:
        """Each part of the extended glosses of the synsets in `rows`."""
        definitions = self.own(by_text, "definition")
        own = {part: self.own(by_text, part)[rows] for part in OWN_PARTS}
        return own | {link: graph.links(link)[rows] @ definitions for link in EXTENSIONS}
