"""The four measures that read glosses or follow chains, for many pairs of synsets at once."""

from concurrent.futures import ThreadPoolExecutor

import pyarrow as pa

from trsem.resources.wordnet.chains import hso
from trsem.resources.wordnet.glosses import Glosses
from trsem.resources.wordnet.graph import Graph
from trsem.resources.wordnet.overlaps import lesk
from trsem.resources.wordnet.vectors import gloss_cosines


def score_pairs(
    synsets: pa.Table, links: pa.Table, forms: pa.Table, pairs: pa.Table, threads: int
) -> pa.Table:
    """`pairs` (first_id, second_id) with hso, lesk, vector and vector_pair."""
    graph = Graph(synsets, links)
    first, second = graph.rows(pairs["first_id"]), graph.rows(pairs["second_id"])
    glosses = Glosses(graph)
    # SciPy releases the interpreter's lock. A third thread would cost more memory than it saves.
    with ThreadPoolExecutor(min(threads, 2)) as pool:
        overlaps = pool.submit(lesk, graph, glosses, first, second)
        chains = pool.submit(hso, graph, first, second)
        cosines = pool.submit(gloss_cosines, graph, glosses, forms, first, second)
    scores = chains.result(), overlaps.result(), *cosines.result()
    for name, values in zip(("hso", "lesk", "vector", "vector_pair"), scores, strict=True):
        pairs = pairs.append_column(name, pa.array(values.round(6)))
    return pairs
