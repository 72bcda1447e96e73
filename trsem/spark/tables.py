"""Parquet as the one way between Spark and DuckDB."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from trsem.engine.quoting import literal

if TYPE_CHECKING:
    from pyspark.sql import DataFrame, SparkSession


def url(path: Path) -> str:
    """A bare path would mean HDFS on many clusters."""
    return f"file://{path.as_posix()}"


def read(session: "SparkSession", folder: Path) -> "DataFrame":
    return session.read.parquet(url(folder))


def write(folder: Path, rows: Callable[[], "DataFrame"]) -> None:
    """Unless an earlier run has finished it. Spark marks a folder once all of it is written."""
    if not (folder / "_SUCCESS").exists():
        rows().write.mode("overwrite").parquet(url(folder))


def scan(folder: Path) -> str:
    """What DuckDB reads a folder by."""
    return f"read_parquet({literal(folder / '*.parquet')}, hive_partitioning = false)"


def query(
    session: "SparkSession", sql: str, inputs: Mapping[str, "DataFrame"], scratch: Path
) -> "DataFrame":
    """DuckDB's `sql` over `inputs`. Its materialized parts are written under `scratch`."""
    from trsem.spark.translation import translate

    translation = translate(sql, {name: rows.columns for name, rows in inputs.items()})
    for name, rows in inputs.items():
        rows.createOrReplaceTempView(name)
    for name, part in translation.materialized.items():
        write(scratch / name, lambda: session.sql(part))  # noqa: B023 (called at once)
        read(session, scratch / name).createOrReplaceTempView(name)
    return session.sql(translation.query)
