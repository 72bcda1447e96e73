"""The view `relations` as it is, in JSON Lines or Parquet."""

from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

from trsem.exports.destination import starts_with
from trsem.exports.selection import Extract, query_pairs

_MARK = {b"written_by": b"trsem"}

is_jsonl = starts_with(r'\{"relation":"[^\n]*,"is_calibrated":')


def write_jsonl(extract: Extract, path: Path) -> int:
    lines = query_pairs(extract.connection, "json_lines", extract.pairs)
    with path.open("w", encoding="utf-8", newline="\n") as file:
        for batch in lines.to_batches(max_chunksize=20_000):
            file.writelines(f"{line}\n" for line in batch["line"].to_pylist())
    return len(lines)


def write_parquet(extract: Extract, path: Path) -> int:
    pq.write_table(extract.pairs.replace_schema_metadata(_MARK), path, compression="zstd")
    return len(extract.pairs)


def is_parquet(path: Path) -> bool:
    try:
        return pq.read_schema(path).metadata == _MARK
    except pa.ArrowInvalid:
        return False
