"""The streams that the corpus-sized models read."""

from collections.abc import Callable, Collection, Mapping

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from trsem.engine.nodes import Context, Stream, Transform
from trsem.patterns import matcher
from trsem.patterns.layout import REACH, Layout, by_form
from trsem.patterns.terms import Terms
from trsem.patterns.token_pairs import PLACES, TokenPairs, Wanted

Attributes = Mapping[str, type]
_TERM_TABLES = ("term_parts", "term_keys")


def streams() -> list[Stream]:
    term = dict.fromkeys(("head_kind", "modifier_kind", "name_part", "joiner"), np.int8)
    window: Attributes = {
        **dict.fromkeys(("spelling", "word", "stem"), np.int32),
        **dict.fromkeys(("kind", "slot"), np.int8),
    }
    seeds = Wanted("seed_keys", "stem", longest_gap=3)
    cores = Wanted("seed_cores", "slot", longest_gap=3, middle="spelling")
    candidates = Wanted("nearby_keys", "word", longest_gap=REACH - 1)
    return [
        token_stream("term_stream", "term_parts", ("modifier",), 4, **term),
        token_stream("outline_stream", "window_parts", (), outline=np.int16),
        pair_stream("seed_stream", "window_parts", window, seeds),
        pair_stream("core_stream", "window_parts", window, cores),
        pair_stream("nearby_stream", "nearby_parts", {"word": np.int32}, candidates),
        found_term_stream(),
        hit_stream("paper_stream", "written", "paper"),
        hit_stream("profile_stream", "written", "profile"),
        hit_stream("phrase_stream", "written", "phrase"),
        hit_stream("discovered_stream", "discovered", "phrase"),
    ]


def token_stream(
    name: str, table: str, integers: Collection[str], before: int = 0, **narrower: type
) -> Stream:
    """A row for each token and sentence edge, with `table`'s attributes of the tokens there."""
    attributes = dict.fromkeys(integers, np.int32) | narrower
    shifted = {"form": np.int32, **attributes}
    types = {f"{each}_{n}": kind for each, kind in shifted.items() for n in range(REACH + 1)}

    def prepare(context: Context, columns: list[str]) -> Transform:
        return Layout(columns, _read(context, table, attributes), before)

    return _stream(name, {"sentence_id": np.int32, **types}, prepare, (table,))


def pair_stream(name: str, table: str, attributes: Attributes, wanted: Wanted) -> Stream:
    """A row for each two tokens of a sentence that may be wanted, with `table`'s attributes."""
    types = {f"{place}_{each}": kind for each, kind in attributes.items() for place in PLACES}

    def prepare(context: Context, columns: list[str]) -> Transform:
        values = _read(context, table, attributes)
        numbers, sieve = wanted.sieve(context.read(wanted.table), values[wanted.key])
        return TokenPairs(columns, values, wanted, numbers, sieve)

    types |= {"sentence_id": np.int32, "gap": np.int8}
    return _stream(name, types, prepare, (table, wanted.table))


def hit_stream(name: str, patterns: str, pass_name: str) -> Stream:
    """A row for each hit of one pass. `patterns` is the prefix of the automaton's tables."""
    tables = tuple(f"{patterns}_{table}" for table in ("classes", "moves", "endings"))
    term_tables = _TERM_TABLES if pass_name == "phrase" else ()

    def prepare(context: Context, columns: list[str]) -> Transform:
        forms, moves, endings = map(context.read, tables)
        moves = moves.filter(pc.field("pass") == pass_name)
        words, classes, term_classes = (by_form(forms, c) for c in ("word", "class", "term_class"))
        fits = _fits(forms, moves["element_id"].to_pylist())
        # The edge gets a class of its own, though other tokens may fit the same elements.
        fits = np.column_stack([fits, fits[:, classes[0]]])
        classes[0] = fits.shape[1] - 1
        terms = Terms.of(*map(context.read, term_tables)) if term_tables else None
        walk = matcher.Walk.of(fits, moves, endings)
        classes = classes.astype(np.min_scalar_type(classes[0]))
        return matcher.Matcher(columns, walk, words, classes, term_classes, terms)

    return _stream(name, dict.fromkeys(matcher.COLUMNS, np.int32), prepare, tables + term_tables)


def found_term_stream() -> Stream:
    """A row for each use of a term."""

    def prepare(context: Context, columns: list[str]) -> Transform:
        return Terms.of(*map(context.read, _TERM_TABLES))

    types = dict.fromkeys(("sentence_id", "word_id"), np.int32)
    return _stream("found_term_stream", types, prepare, _TERM_TABLES)


def _fits(forms: pa.Table, used: Collection[int]) -> np.ndarray:
    pairs = [
        (element, row[f"{prefix}class"])
        for prefix in ("", "term_")
        for row in forms.filter(pc.field(f"{prefix}element_ids").is_valid()).to_pylist()
        for element in row[f"{prefix}element_ids"]
    ]
    elements, classes = np.array(pairs, np.intp).reshape(-1, 2).T
    shape = (max([*used, elements.max(initial=0)]) + 1, classes.max(initial=0) + 1)
    fits = np.zeros(shape, bool)
    fits[elements, classes] = True
    return fits


def _read(context: Context, table: str, attributes: Attributes) -> dict[str, np.ndarray]:
    rows = context.batches(table, list({"form_id", *attributes})).read_all()
    return {name: by_form(rows, name, kind) for name, kind in attributes.items()}


def _stream(
    name: str,
    types: Attributes,
    prepare: Callable[[Context, list[str]], Transform],
    inputs: tuple[str, ...],
) -> Stream:
    schema = pa.schema({column: pa.from_numpy_dtype(kind) for column, kind in types.items()})
    return Stream(name, "stored_sentences", ("sentence_id", "form_ids"), schema, prepare, inputs)
