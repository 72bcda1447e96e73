"""Which database a command means."""

import os
from pathlib import Path


def database_path(db: str | os.PathLike[str] | None = None) -> Path:
    return Path(db or os.environ.get("TRSEM_DB") or "trsem.duckdb").expanduser()
