"""Small tables (seeds, patterns, gold pairs, dictionaries) as people save and type them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from trsem import grids, streams
from trsem.errors import TrsemError


@dataclass(frozen=True, slots=True)
class Row:
    line: int
    cells: Mapping[str, str]

    def __getitem__(self, column: str) -> str:
        return self.cells.get(column, "")


def read_table(path: Path, columns: Sequence[str], optional: Sequence[str] = ()) -> list[Row]:
    with streams.naming(path), streams.open_bytes(Path(path)) as stream:
        head, stream = streams.peek(stream)
        if head.startswith(b"PK\x03\x04"):
            rows = next(grids.sheets(stream))[1]
        else:
            rows = grids.separated_rows(streams.decompressed(head, stream) or stream)
        for _, cells in rows:
            header = [cell.strip().lower() for cell in cells]
            if all(column in header for column in columns):
                places = [(c, header.index(c)) for c in (*columns, *optional) if c in header]
                return [
                    Row(line, {c: row[at].strip() for c, at in places if at < len(row)})
                    for line, row in rows
                ]
    raise TrsemError(f"{path} has no header with the columns {', '.join(columns)}.")
