"""The steps that load dictionaries and WordNet, and compare WordNet's senses."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import pyarrow as pa

from trsem.engine.nodes import Context, Step, earlier
from trsem.resources import dictionaries as readers
from trsem.resources import files, schemas
from trsem.resources.files import Resource
from trsem.resources.wordnet import archives

_WORDNET_SCHEMAS = {
    "wordnet_synsets": schemas.SYNSETS,
    "wordnet_links": schemas.LINKS,
    "wordnet_senses": schemas.SENSES,
    "wordnet_forms": schemas.FORMS,
}


@dataclass(frozen=True)
class _Kind:
    name: str
    schema: pa.Schema
    read: readers.Reader
    row: str


_DICTIONARY = _Kind(
    "dictionary", schemas.DEFINITIONS, readers.read_definitions, "One row per sense of a headword."
)
_BILINGUAL = _Kind(
    "bilingual",
    schemas.TRANSLATIONS,
    readers.read_translations,
    "One row per Turkish word and English translation.",
)


def nodes(
    dictionaries: Sequence[Path], bilinguals: Sequence[Path], wordnet: Path | None
) -> list[Step]:
    return [
        _dictionary_step(_DICTIONARY, dictionaries),
        _dictionary_step(_BILINGUAL, bilinguals),
        _wordnet_step(wordnet, has_bilingual=bool(bilinguals)),
        Step(
            name="sense_scores",
            stage="lexicon",
            outputs={"sense_scores": "One row per pair of synsets: the four costly measures."},
            run=_score_senses,
            inputs=("sense_pairs", "wordnet_files", *_WORDNET_SCHEMAS),
        ),
    ]


def _dictionary_step(kind: _Kind, paths: Sequence[Path]) -> Step:
    distinct = dict.fromkeys(path.resolve() for path in paths)
    resources = [files.stamped(path, readers.members(path)) for path in distinct]
    return Step(
        name=f"{kind.name}_entries",
        stage="lexicon",
        outputs={
            f"{kind.name}_files": f"One row per file given with --{kind.name}.",
            f"{kind.name}_entries": kind.row,
        },
        run=partial(_load_dictionaries, kind, resources),
        settings={"files": [[str(each.path), each.stamp] for each in resources]},
    )


def _load_dictionaries(kind: _Kind, resources: list[Resource], context: Context) -> None:
    key, table = f"{kind.name}_id", f"{kind.name}_entries"
    loaded = files.loaded_rows(context, f"{kind.name}_files", resources)
    listing = files.listing(resources, loaded)
    parts = [kind.schema.insert(0, pa.field(key, pa.int32())).empty_table()]
    for place, (resource, row) in enumerate(zip(resources, loaded, strict=True), 1):
        if row:
            stored = context.read(table)
            entries = stored.filter(pa.array(stored[key].to_numpy() == row["resource_id"]))
            entries = entries.drop_columns(key).cast(kind.schema)
        else:
            with context.progress(f"Reading {resource.path.name}", None):
                entries = kind.read(resource.path, context.warn)
        ids = pa.repeat(pa.scalar(place, pa.int32()), len(entries))
        parts.append(entries.add_column(0, key, ids))
    files.write_together(context, {table: pa.concat_tables(parts), f"{kind.name}_files": listing})


def _wordnet_step(path: Path | None, has_bilingual: bool) -> Step:
    paths = [path.resolve()] if path else []
    resources = [files.stamped(each, archives.members(each)) for each in paths]
    return Step(
        name="wordnet_synsets",
        stage="lexicon",
        outputs={
            "wordnet_files": "One row for the path given with --wordnet.",
            "wordnet_synsets": "One row per synset, with its gloss and its count in SemCor.",
            "wordnet_links": "One row per link from a synset to another.",
            "wordnet_senses": "One row per English lemma and synset, in WordNet's order of senses.",
            "wordnet_forms": "One row per inflected word of the glosses, with its base form.",
        },
        run=partial(_load_wordnet, resources, has_bilingual),
        settings={"files": [[str(each.path), each.stamp] for each in resources]},
    )


def _load_wordnet(resources: list[Resource], has_bilingual: bool, context: Context) -> None:
    loaded = files.loaded_rows(context, "wordnet_files", resources)
    listing = files.listing(resources, loaded)
    if resources and not has_bilingual:
        context.warn("WordNet is in English, so it has no effect until you add a --bilingual.")
    if not resources:
        tables = [schema.empty_table() for schema in _WORDNET_SCHEMAS.values()]
    elif loaded[0]:
        tables = [context.read(name) for name in _WORDNET_SCHEMAS]
    else:
        from trsem.resources.wordnet.reader import read_wordnet

        with context.progress("Reading WordNet", None):
            tables = list(read_wordnet(resources[0].path, context.scratch, context.warn))
    named = dict(zip(_WORDNET_SCHEMAS, tables, strict=True))
    files.write_together(context, {**named, "wordnet_files": listing})


def _score_senses(context: Context) -> None:
    """Only pairs that no earlier build scored against this WordNet cost any time."""
    keys = ["first_id", "second_id"]
    stamps = context.read("wordnet_files")["stamp"].to_pylist()
    known = earlier(context, "sense_scores")
    if not known or [known["stamp"][0].as_py()] != stamps:
        known = schemas.SENSE_SCORES.empty_table()
    pairs = context.read("sense_pairs").select(keys)
    if len(pairs):
        pairs = pairs.group_by(keys).aggregate([]).join(known, keys, join_type="left anti")
    if len(pairs):
        from trsem.resources.wordnet.relatedness import score_pairs

        with context.progress("Comparing WordNet senses", None):
            synsets, links, forms = (
                context.read(f"wordnet_{name}") for name in ("synsets", "links", "forms")
            )
            scores = score_pairs(synsets, links, forms, pairs, context.threads)
        scores = scores.append_column("stamp", pa.repeat(stamps[0], len(scores)))
        known = pa.concat_tables(part.cast(schemas.SENSE_SCORES) for part in (known, scores))
    context.write("sense_scores", known.sort_by([(key, "ascending") for key in keys]))
