"""`trsem export`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from trsem.cli.build import Database
from trsem.errors import TrsemError

Force = Annotated[
    bool, typer.Option("--force", help="Replace a file that trsem does not know as its own.")
]


def export(
    format: Annotated[
        str | None,
        typer.Option(
            "--format",
            "-f",
            metavar="NAME",
            help="csv, excel-csv, jsonl, parquet, lmf, skos, solr, solr-stems, word2vec or tree. "
            "Default: by the suffix of --output, else csv.",
        ),
    ] = None,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FILE", help="Default: standard output."),
    ] = None,
    relation: Annotated[
        list[str] | None,
        typer.Option("--relation", "-r", metavar="NAME", help="Only this one. May be repeated."),
    ] = None,
    min_score: Annotated[
        float | None, typer.Option(metavar="0..1", help="Only pairs that score at least this.")
    ] = None,
    max_rank: Annotated[
        int | None, typer.Option(metavar="N", help="Only each word's best N pairs.")
    ] = None,
    word: Annotated[
        list[str] | None,
        typer.Option("--word", metavar="WORD", help="Only pairs with this word. May be repeated."),
    ] = None,
    words: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A file of such words, one a line.")
    ] = None,
    evidence: Annotated[bool, typer.Option("--evidence", help="Add the sentences.")] = False,
    reviewed_only: Annotated[
        bool, typer.Option("--reviewed-only", help="Only pairs accepted in review.")
    ] = False,
    candidates: Annotated[
        bool, typer.Option("--candidates", help="Also the pairs that are not accepted.")
    ] = False,
    root: Annotated[
        str | None, typer.Option(metavar="WORD", help="For tree: the top category.")
    ] = None,
    base_iri: Annotated[
        str | None, typer.Option(metavar="IRI", help="For skos. Default: urn:trsem:")
    ] = None,
    force: Force = False,
    db: Database = None,
) -> None:
    """Write the accepted pairs in a format that another tool reads."""
    from trsem import exports
    from trsem.engine.publishing import read_only
    from trsem.location import database_path

    selection = exports.Selection(
        relations=relation or (),
        min_score=min_score,
        max_rank=max_rank,
        words=[*(word or ()), *(read_words(words) if words else ())],
        evidence=evidence,
        reviewed_only=reviewed_only,
        candidates=candidates,
        root=root,
        base_iri=base_iri,
    )
    path = None if output is None or output == Path("-") else output.expanduser()
    with read_only(database_path(db)) as connection:
        files = exports.export(connection, format, path, selection, force=force)
    for file in files:
        amount = f"{file.count:,} {file.unit}{'' if file.count == 1 else 's'}"
        if file.path is not None:
            print(f"Wrote {amount} to {str(file.path)!r}.", file=sys.stderr)
    if files[0].count == 0:
        print("The export is empty: no pair passes the filters.", file=sys.stderr)


def read_words(path: Path) -> list[str]:
    from trsem import decoding, streams

    with streams.naming(path), streams.open_bytes(path) as stream:
        lines = decoding.as_utf8(stream).read().decode().splitlines()
    # An empty list must not come to mean every word.
    if not (words := [line for line in lines if line.strip()]):
        raise TrsemError(f"{path} holds no word. Write one word a line.")
    return words
