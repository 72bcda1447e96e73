"""`trsem build`."""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

import typer

_INTERRUPTED = 130


def _option(help: str, metavar: str | None = None, *names: str) -> Any:
    return typer.Option(*names, help=help, metavar=metavar, show_default=False)


Database = Annotated[Path | None, _option("The database: trsem.duckdb, or $TRSEM_DB.", "FILE")]
Quiet = Annotated[bool, _option("Print nothing but warnings and errors.", None, "--quiet", "-q")]


def build(
    paths: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[PATH_OR_URL]...", help="Files, folders or URLs; - is standard input."
        ),
    ] = None,
    db: Database = None,
    sample: Annotated[bool, _option("Add the small packaged sample.", None, "--sample")] = False,
    wikipedia: Annotated[
        bool, _option("Download and add Turkish Wikipedia.", None, "--wikipedia")
    ] = False,
    label: Annotated[str | None, _option("Name these sources as a sub-corpus.", "NAME")] = None,
    text_column: Annotated[str | None, _option("The column that holds the text.", "NAME")] = None,
    seeds: Annotated[Path | None, _option("Seed files that replace the shipped.", "DIR")] = None,
    add_seeds: Annotated[Path | None, _option("Seed files that add to the shipped.", "DIR")] = None,
    dictionary: Annotated[
        list[Path] | None, _option("A Turkish dictionary. May be repeated.", "FILE")
    ] = None,
    bilingual: Annotated[
        list[Path] | None, _option("A Turkish-English dictionary. May be repeated.", "FILE")
    ] = None,
    wordnet: Annotated[Path | None, _option("English WordNet.", "DIR")] = None,
    word_list: Annotated[Path | None, _option("More words for the analyser.", "FILE")] = None,
    reliability: Annotated[
        str | None, _option("How patterns are chosen. Default: pmi.", "dice|dice_idf|pmi|pmi_idf")
    ] = None,
    reset: Annotated[
        bool, _option("Forget the seeds, resources and reliability last given.", None, "--reset")
    ] = False,
    retrain_vectors: Annotated[
        bool, _option("Train word vectors even if they are current.", None, "--retrain-vectors")
    ] = False,
    until: Annotated[
        str, _option("Stop after this stage.", "corpus|patterns|vectors|lexicon")
    ] = "lexicon",
    threads: Annotated[int | None, _option("Default: every core.", "N")] = None,
    memory_limit: Annotated[str | None, _option("Such as 4GB.", "SIZE")] = None,
    engine: Annotated[
        str | None, _option("What reads the corpus. Default: duckdb.", "duckdb|spark")
    ] = None,
    master: Annotated[str | None, _option("The Spark cluster. Default: local.", "URL")] = None,
    work_dir: Annotated[
        str | None,
        _option("A folder or URL for Spark's corpus. Default: beside the database.", "DIR"),
    ] = None,
    quiet: Quiet = False,
) -> None:
    """Add text to the database, and bring its lexicon up to date.

    With no path, rebuild from the stored text, with the seeds and resources last given.
    """
    import trsem

    report(
        lambda: trsem.build(
            paths or (),
            db,
            sample=sample,
            wikipedia=wikipedia,
            label=label,
            text_column=text_column,
            seeds=seeds,
            add_seeds=add_seeds,
            dictionaries=dictionary or (),
            bilinguals=bilingual or (),
            wordnet=wordnet,
            word_list=word_list,
            reliability=reliability,
            reset=reset,
            retrain_vectors=retrain_vectors,
            until=until,
            threads=threads,
            memory_limit=memory_limit,
            engine=engine,
            master=master,
            work_dir=work_dir,
            quiet=quiet,
        ),
        quiet,
    )


def report(change: Callable[[], object], quiet: bool) -> None:
    """Run a build, and say how it ended."""
    try:
        summary = change()
    except KeyboardInterrupt:
        print("Interrupted. Nothing is lost: the same command resumes.", file=sys.stderr)
        raise typer.Exit(_INTERRUPTED) from None
    if not quiet:
        print(summary, file=sys.stderr)
