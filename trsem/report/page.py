"""Put the content, styles and scripts into one page."""

import base64
import hashlib
from pathlib import Path

import duckdb
import jinja2

from trsem.exports.destination import destination, starts_with
from trsem.report.content import read_content

_FOLDER = Path(__file__).parent
_STYLES = ("page", "words", "taxonomy", "charts")
_SCRIPTS = ("dom", "lexicon", "search", "word", "taxonomy", "charts", "overview", "main")

_is_report = starts_with(r'<!doctype html>(?s:.*)<meta name="generator" content="trsem">')


def write_report(
    connection: duckdb.DuckDBPyConnection, output: Path | None, *, force: bool = False
) -> None:
    """Write the report of the accepted pairs. Only an earlier report is replaced unasked."""
    with destination(connection, output, _is_report, force) as draft:
        script = "".join(_read(f"scripts/{name}.js") for name in _SCRIPTS)
        environment = jinja2.Environment(autoescape=True, undefined=jinja2.StrictUndefined)
        environment.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": ",:"}
        page = environment.from_string(_read("page.html")).render(
            content=read_content(connection),
            style="".join(_read(f"styles/{name}.css") for name in _STYLES),
            script=script,
            script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        )
        draft.write_text(page, "utf-8", newline="\n")


def _read(name: str) -> str:
    return (_FOLDER / name).read_text("utf-8")
