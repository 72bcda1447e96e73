"""Which files a resource was loaded from, and whether they have changed since."""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import pyarrow as pa

from trsem.engine.database import transaction
from trsem.engine.nodes import Context, earlier
from trsem.errors import TrsemError
from trsem.resources import schemas

# Raise this when a reader or a measure changes, so that what was stored is made again.
_VERSION = 1


@dataclass(frozen=True)
class Resource:
    """A path that the user gave. Its stamp changes with its files, and is None if it is gone."""

    path: Path
    stamp: str | None


def stamped(path: Path, members: Sequence[Path]) -> Resource:
    if not path.exists():
        return Resource(path, None)
    stats = [(file.name, file.stat()) for file in sorted(members) if file.is_file()]
    facts = [(name, stat.st_size, stat.st_mtime_ns) for name, stat in stats]
    return Resource(path, hashlib.sha256(repr((_VERSION, facts)).encode()).hexdigest()[:16])


def loaded_rows(context: Context, table: str, resources: Sequence[Resource]) -> list[dict | None]:
    """For each resource, its row of `table` if what was loaded from it still stands."""
    stored = earlier(context, table)
    by_path = {row["path"]: row for row in stored.to_pylist()} if stored else {}
    rows = [by_path.get(str(resource.path)) for resource in resources]
    return [
        row if row and resource.stamp in (None, row["stamp"]) else None
        for resource, row in zip(resources, rows, strict=True)
    ]


def listing(resources: Sequence[Resource], loaded: Sequence[dict | None]) -> pa.Table:
    """The table of files. A path that is gone and was never loaded is an error."""
    rows = []
    for place, (resource, row) in enumerate(zip(resources, loaded, strict=True), 1):
        stamp = row["stamp"] if row else resource.stamp
        if stamp is None:
            raise TrsemError(f"{resource.path} does not exist.")
        rows.append((place, resource.path.name, str(resource.path), stamp))
    return schemas.table_of(rows, schemas.FILES)


def write_together(context: Context, tables: Mapping[str, pa.Table]) -> None:
    """A killed build must not leave a list of files that describes other rows."""
    with transaction(context.connection):
        for name, table in tables.items():
            context.write(name, table)
