"""The command line. Each command is a module that imports its heavy libraries only when run."""

import io
import os
import sys
from typing import Annotated

import typer

from trsem.cli import (
    build,
    compare,
    eval,
    export,
    lookup,
    match,
    patterns,
    priors,
    report,
    review,
    schema,
    sketch,
    sources,
    sql,
    tree,
    why,
)
from trsem.errors import TrsemError
from trsem.terminal import printable

app = typer.Typer(
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command()(build.build)
app.command()(sources.sources)
app.command()(lookup.lookup)
app.command()(why.why)
app.command()(tree.tree)
app.command()(sketch.sketch)
app.command()(sketch.similar)
app.command()(match.match)
app.command()(patterns.patterns)
app.command()(sql.sql)
app.command()(schema.schema)
app.command()(schema.lineage)
app.command()(review.review)
app.command()(compare.compare)
app.command("eval")(eval.evaluate)
app.command()(export.export)
app.command()(report.report)
app.command()(priors.priors)


def _print_version(is_asked: bool) -> None:
    if is_asked:
        from importlib.metadata import version

        print(f"trsem {version('trsem')}")
        raise typer.Exit


@app.callback()
def _trsem(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Mine hyponyms, meronyms, antonyms and synonyms from Turkish text into DuckDB."""


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        app(prog_name="trsem")
    except TrsemError as error:
        sys.exit(f"Error: {printable(str(error))}")
    except BrokenPipeError:
        # A reader such as `head` has had enough. Python would complain again at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
