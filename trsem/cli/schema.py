"""`trsem schema` and `trsem lineage`: what the database holds, and how it was made."""

import textwrap
from typing import Annotated

import typer

from trsem.cli.build import Database
from trsem.cli.drawing import print_tree
from trsem.cli.reading import opened
from trsem.cli.rows import Format, FormatOption, print_rows, print_table
from trsem.errors import TrsemError
from trsem.terminal import printable


def schema(
    name: Annotated[str | None, typer.Argument(metavar="[NAME]", help="A view or macro.")] = None,
    db: Database = None,
    format: FormatOption = Format.TABLE,
) -> None:
    """Describe the public views and macros, or one of them with its columns' types."""
    with opened(db) as lexicon:
        rows = lexicon.schema(name)
        if format is not Format.TABLE:
            print_rows(rows, format)
            return
        for each, kind, columns, description in rows.fetchall():
            print(_wrapped(f"{each}({columns})", "", " " * 8))
            print(_wrapped(description or "", " " * 4, " " * 4))
            if name and kind == "view":
                view = lexicon.connection.view(each)
                print_table(zip(view.columns, view.types, strict=True), indent=" " * 4)


def _wrapped(text: str, first: str, later: str) -> str:
    return textwrap.fill(printable(text), 100, initial_indent=first, subsequent_indent=later)


def lineage(
    name: Annotated[
        str | None, typer.Argument(metavar="[NAME]", help="Draw what this is made from.")
    ] = None,
    sql: Annotated[bool, typer.Option("--sql", help="Print its compiled SQL instead.")] = False,
    mermaid: Annotated[bool, typer.Option("--mermaid", help="Draw as a Mermaid chart.")] = False,
    db: Database = None,
    format: FormatOption = Format.TABLE,
) -> None:
    """List the models and steps of a build in order, or draw what one is made from."""
    if sql and name is None:
        raise TrsemError("--sql needs a model's name. `trsem lineage` lists them.")
    with opened(db) as lexicon:
        rows = lexicon.lineage(name)
        if not (sql or mermaid) and format is not Format.TABLE:
            print_rows(rows.drop("sql"), format)
            return
        nodes = rows.to_dicts()
    if sql:
        if nodes[-1]["sql"] is None:
            raise TrsemError(f"{name} is made in Python, so it has no SQL.")
        print(nodes[-1]["sql"])
    elif mermaid:
        print("flowchart LR")
        for node in nodes:
            print(*(f"  {each} --> {node['name']}\n" for each in node["inputs"]), sep="", end="")
    elif name is None:
        print_table(
            (node["stage"], node["kind"], node["name"], "← " * bool(inputs) + inputs)
            for node in nodes
            for inputs in [", ".join(node["inputs"])]
        )
    else:
        texts = {node["name"]: f"{node['name']}  ({node['kind']})" for node in nodes}
        branches = {
            node["name"]: [(each, texts[each]) for each in node["inputs"]]
            for node in nodes
            if node["inputs"]
        }
        print_tree(nodes[-1]["name"], branches)
