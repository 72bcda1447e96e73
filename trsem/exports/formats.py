"""The formats, what each can hold, and the one way in which all are written."""

import sys
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

import duckdb

from trsem.errors import TrsemError
from trsem.exports import lmf, records, sheets, skos, solr, tree, word2vec
from trsem.exports.destination import Recogniser, destination
from trsem.exports.selection import Extract, RelationType, Selection, relation_types, select_pairs


@dataclass(frozen=True)
class Format:
    """`relations` are those it can hold (any, if empty), and the first is its default."""

    write: Callable[[Extract, Path], int]
    recognise: Recogniser
    unit: str = "pair"
    suffix: str | None = None
    relations: tuple[str, ...] = ()
    min_score: float = 0
    holds_evidence: bool = True
    holds_candidates: bool = False


@dataclass(frozen=True)
class Exported:
    """A file that was written. A `path` of None is standard output."""

    path: Path | None
    count: int
    unit: str


def _for_search(write: Callable[[Extract, Path], int], recognise: Recogniser, unit: str) -> Format:
    relations = ("synonymy", "hyponymy")
    return Format(write, recognise, unit, None, relations, solr.MIN_SCORE, holds_evidence=False)


FORMATS = {
    "csv": Format(sheets.write_csv, sheets.is_csv, holds_candidates=True),
    "excel-csv": Format(sheets.write_excel_csv, sheets.is_excel_csv, holds_candidates=True),
    "jsonl": Format(records.write_jsonl, records.is_jsonl, suffix=".jsonl", holds_candidates=True),
    "parquet": Format(
        records.write_parquet, records.is_parquet, suffix=".parquet", holds_candidates=True
    ),
    "lmf": Format(lmf.write_lmf, lmf.is_lmf, suffix=".xml"),
    "skos": Format(skos.write_skos, skos.is_skos, suffix=".ttl"),
    "solr": _for_search(solr.write_rules, solr.is_rules, "rule"),
    "solr-stems": _for_search(solr.write_stems, solr.is_stems, "stemmer override"),
    # The format has no room for a mark, so any such file may hold the user's own vectors.
    "word2vec": Format(
        word2vec.write_word2vec, lambda _: False, "vector", ".vec", holds_evidence=False
    ),
    "tree": Format(
        tree.write_tree, tree.is_tree, "word", relations=("hyponymy",), holds_evidence=False
    ),
}


def export(
    connection: duckdb.DuckDBPyConnection,
    format: str | None = None,
    output: Path | None = None,
    selection: Selection | None = None,
    *,
    force: bool = False,
) -> list[Exported]:
    """Write the selection to `output`, or to standard output.

    With no format, the suffix of `output` chooses one, and otherwise it is CSV. `solr` also writes
    its stemmer overrides beside `output`.
    """
    name = _format_name(format, output)
    selection = selection or Selection()
    _check_options(name, selection)
    if name == "parquet" and output is None and sys.stdout.isatty():
        raise TrsemError("Parquet is not text. Name a file with --output.")
    types = _chosen_types(name, selection, relation_types(connection))

    files = [(FORMATS[name], output)]
    if name == "solr" and output is not None and (output.is_file() or not output.exists()):
        files.append((FORMATS["solr-stems"], output.with_name(f"{output.stem}.stems.txt")))
    with ExitStack() as stack:
        drafts = [
            stack.enter_context(destination(connection, path, kind.recognise, force))
            for kind, path in files
        ]
        pairs = select_pairs(connection, selection, list(types), FORMATS[name].min_score)
        extract = Extract(connection, selection, types, pairs)
        return [
            Exported(path, kind.write(extract, draft), kind.unit)
            for (kind, path), draft in zip(files, drafts, strict=True)
        ]


def _format_name(name: str | None, output: Path | None) -> str:
    if name is None:
        suffix = output.suffix.lower() if output else ""
        if suffix in (".xls", ".xlsx"):
            raise TrsemError(f"trsem writes no {suffix}. Use --format excel-csv and a .csv name.")
        return next((name for name, kind in FORMATS.items() if kind.suffix == suffix), "csv")
    if name.lower() not in FORMATS:
        raise TrsemError(f"There is no format {name}. Choose from {', '.join(FORMATS)}.")
    return name.lower()


def _check_options(name: str, selection: Selection) -> None:
    unfit = {
        "--evidence": selection.evidence and not FORMATS[name].holds_evidence,
        "--candidates": selection.candidates and not FORMATS[name].holds_candidates,
        "--root": selection.root is not None and name != "tree",
        "--base-iri": selection.base_iri is not None and name != "skos",
    }
    for option, is_unfit in unfit.items():
        if is_unfit:
            raise TrsemError(f"{option} does not apply to {name}. Drop it, or change --format.")


def _chosen_types(
    name: str, selection: Selection, known: dict[str, RelationType]
) -> dict[str, RelationType]:
    allowed = FORMATS[name].relations
    chosen = selection.relations or allowed[:1] or list(known)
    for relation in chosen:
        if relation not in known:
            raise TrsemError(f"There is no relation {relation}. Choose from {', '.join(known)}.")
        if allowed and relation not in allowed:
            raise TrsemError(f"{name} holds only {' and '.join(allowed)}, not {relation}.")
    return {relation: known[relation] for relation in chosen}
