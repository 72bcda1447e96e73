"""The synonym features of a sample of pairs, and the source that each one needs."""

from dataclasses import dataclass

import duckdb
import numpy as np
import pyarrow as pa

CORPUS, DICTIONARY, WORDNET = SOURCES = ("corpus", "dictionary", "wordnet")
_TABLES = {DICTIONARY: "work.dictionary_features", WORDNET: "work.wordnet_features"}
_NOT_FEATURES = ("word_id", "related_id", "fold", "is_right", "measures", "score")
_PAPER = (
    *("cooccurrence", "meronym", "holonym", "hyponym", "hypernym"),
    *(f"g{number}" for number in range(1, 9)),
    *("first_dictionary", "second_dictionary", "any_dictionary"),
    *("hso", "jcn", "lch", "lin", "lesk", "path", "res", "wup", "vector", "vector_pair", "total"),
)
# The ranker's features that read no resource. They are named, so that one added later cannot
# carry a dictionary into the corpus's row.
_CORPUS_MEASURES = (
    *("high_similarity", "broad_similarity", "broad_similarity_squared"),
    *("neighbour", "reverse_neighbour", "mutual_neighbour", "nearby"),
    *("in_synonymy", "in_antonymy", "in_hyponymy", "in_meronymy"),
    *("in_reversed_hyponymy", "in_reversed_meronymy"),
    *("in_list", "in_list_balance", "in_list_strength"),
    *("frequency_gap", "bare_gap", "pl_gap", "p3sg_gap", "cap_gap", "case_gap"),
    *("other_part_of_speech", "contains_other", "same_start", "same_ending"),
    *("one_privative", "near_spelling", "loan_and_native", "like_labelled"),
    *("context_similarity", "high_context_similarity"),
)


@dataclass(frozen=True)
class Feature:
    name: str
    source: str
    values: np.ndarray

    @property
    def is_paper_feature(self) -> bool:
        return self.name in _PAPER


def features_of(connection: duckdb.DuckDBPyConnection, sample: pa.Table) -> list[Feature]:
    """Those of an absent resource are left out. Elsewhere, null is silence and counts as 0."""
    sources = {
        name: source
        for source, table in _TABLES.items()
        for name in connection.table(table).columns
    }
    columns = {name: sample[name] for name in sample.column_names if name not in _NOT_FEATURES}
    measures = pa.Table.from_struct_array(sample["measures"])
    columns |= {name: measures[name] for name in _CORPUS_MEASURES if name in measures.column_names}
    return [
        Feature(name, sources.get(name, CORPUS), column.cast(pa.float64()).fill_null(0).to_numpy())
        for name, column in columns.items()
        if name not in sources or column.null_count < len(column)
    ]
