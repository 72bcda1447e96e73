"""How many threads and how much memory a build takes."""

import re

import duckdb

from trsem.engine.database import Machine
from trsem.errors import TrsemError

_GIGABYTE = 10**9
_LEAST_LIMIT = 256 * 10**6
# Python, Arrow and the workers hold the rest.
_DUCKDB_SHARE = 0.75
_SIZE = re.compile(r"(\d+(?:[.,]\d+)?)\s*([kmgt])(?:(i?)b)?", re.IGNORECASE)


def fit(threads: int | None = None, memory_limit: str | None = None) -> Machine:
    """What was asked for, or else what suits this machine."""
    if threads is not None and threads < 1:
        raise TrsemError(f"--threads must be at least 1, not {threads}.")
    # DuckDB's own defaults see a container's limits, which the operating system's figures miss.
    with duckdb.connect() as connection:
        [(cores, usable)] = connection.execute(
            "select current_setting('threads'), current_setting('memory_limit')"
        ).fetchall()
    threads = threads or cores
    if memory_limit is None:
        wanted = max(2 * _GIGABYTE, threads * _GIGABYTE // 2)
        return Machine(threads, min(wanted, _bytes(usable) // 2))
    limit = _bytes(memory_limit)
    if limit < _LEAST_LIMIT:
        raise TrsemError(f"--memory-limit must be at least 256MB, not {memory_limit}.")
    return Machine(threads, int(limit * _DUCKDB_SHARE))


def _bytes(size: str) -> int:
    match = _SIZE.fullmatch(str(size).strip())
    if not match:
        raise TrsemError(f"--memory-limit takes a size with a unit, such as 4GB, not {size}.")
    number, prefix, is_binary = match.groups()
    unit = (1024 if is_binary else 1000) ** ("kmgt".index(prefix.lower()) + 1)
    return int(float(number.replace(",", ".")) * unit)
