"""Where the shipped SQL, seeds and sample are: inside a wheel, or beside a checkout's package."""

from functools import cache
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_ROOT = _PACKAGE if (_PACKAGE / "sql").is_dir() else _PACKAGE.parent

SQL = _ROOT / "sql"
SEEDS = _ROOT / "seeds"
SAMPLE = _PACKAGE / "sample"


@cache
def statement(name: str) -> str:
    """The text of a plain SQL file, such as `statement("queries/lookup")`."""
    return (SQL / f"{name}.sql").read_text("utf-8")
