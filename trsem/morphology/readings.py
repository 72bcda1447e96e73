"""One reading for each form: the chosen analysis, or what its shape says if it has none."""

from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from dataclasses import replace

import duckdb
import numpy as np
import pyarrow as pa

from trsem.morphology import features
from trsem.morphology.analyser import Analyser, Analyses
from trsem.morphology.arrays import runs, spread
from trsem.morphology.candidates import Candidates, gather
from trsem.morphology.capitals import Capitals
from trsem.morphology.chain_table import ChainTable
from trsem.morphology.choice import Options, best_rows
from trsem.morphology.entries import Entry
from trsem.morphology.forms import Forms
from trsem.morphology.lemmas import name_lemmas
from trsem.morphology.lexemes import Lexemes
from trsem.morphology.loading import load_grammar
from trsem.morphology.outside import read_by_shape, read_endings
from trsem.morphology.priors import priors
from trsem.threads import thread_pool

_COLUMNS = ["lemma", "pos", "features", "other_features", "stem", "origin", "root"]


def _analyse_all(analyser: Analyser, spellings: pa.Array) -> Analyses:
    return analyser.analyse(spellings.to_pylist())


def read_forms(
    connection: duckdb.DuckDBPyConnection,
    stored_forms: pa.Table,
    user_words: Sequence[Entry] = (),
    analyse: Callable[[Analyser, pa.Array], Analyses] = _analyse_all,
) -> pa.Table:
    """The rows of `readings`, each with its `root`: the dictionary entry that it starts from."""
    with thread_pool(1) as background:
        described = background.submit(Forms, connection, stored_forms)
        load_grammar()
        analyser, forms = Analyser(), described.result()
        shipped = analyse(analyser, forms.spellings)
        candidates = gather(connection, analyser, forms, shipped, user_words)
        found, order = _read(background, analyser, forms, candidates)
        kept = background.submit(
            forms.table.select(["form_id", "word"]).filter, forms.is_from_corpus
        )
        found = found.take(order[forms.is_from_corpus])
        columns = {name: kept.result()[name] for name in ("form_id", "word")}
        return pa.table(columns | {name: found[name] for name in _COLUMNS})


def _read(
    background: Executor, analyser: Analyser, forms: Forms, candidates: Candidates
) -> tuple[pa.Table, np.ndarray]:
    """The readings, and the row of each form. Array work goes to the background, beside Python."""
    by_form = background.submit(_by_form, candidates.analyses, forms.spelling)
    lexemes = Lexemes(analyser.dictionary.entries)
    counted = background.submit(Capitals, forms, lexemes, candidates.is_restored[forms.spelling])
    rows = by_form.result()
    chains, capitals = ChainTable(rows, lexemes, analyser.suffixes), counted.result()
    allowed = capitals.allowed(rows, chains, chains.number)
    rows, chain = rows[allowed], chains.number[allowed]

    rest = np.flatnonzero(np.bincount(rows.word, minlength=len(forms)) == 0)
    shapes = background.submit(read_by_shape, forms, rest, lexemes, capitals)
    endings = background.submit(read_endings, analyser, forms.text("ending").take(rest))
    prior = priors(rows, chain, chains, forms, lexemes, capitals.entry_lower + capitals.entry_title)
    best = best_rows(
        Options(rows.word, lexemes.lemma_number[rows.entry], chain, prior), chains.texts
    )
    suffixes = background.submit(_features, rows, best, chain, chains, lexemes)
    inside = name_lemmas(rows[best], chain[best], chains, forms, lexemes, candidates)

    order = np.empty(len(forms), np.int64)
    order[np.concatenate([rows.word[best], rest])] = np.arange(len(forms))
    parts = [inside | suffixes.result(), shapes.result() | endings.result()]
    return pa.concat_tables(pa.table(part).select(_COLUMNS) for part in parts), order


def _by_form(analyses: Analyses, word_of_form: np.ndarray) -> Analyses:
    first, count = runs(analyses.word, int(word_of_form.max(initial=0)) + 1)
    form, members = spread(first[word_of_form], count[word_of_form])
    return replace(analyses[members], word=form)


def _features(
    rows: Analyses,
    best: np.ndarray,
    chain: np.ndarray,
    chains: ChainTable,
    lexemes: Lexemes,
) -> dict[str, pa.Array]:
    number, shown = features.number_features(rows, chain, chains, lexemes)
    owner = np.cumsum(np.diff(rows.word, prepend=-1) != 0) - 1
    lemma = lexemes.lemma_number[rows.entry]
    is_rival = (lemma == lemma[best][owner]) & (rows.cut == rows.cut[best][owner])
    return {
        "features": features.joined(number[best], shown),
        "other_features": features.others(number[best], owner[is_rival], number[is_rival], shown),
    }
