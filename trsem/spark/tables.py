"""Parquet as the one way between Spark and DuckDB."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING

from trsem.spark.hadoop import Place, url

if TYPE_CHECKING:
    from pyspark.sql import DataFrame, SparkSession

FINISHED = "_SUCCESS"


def read(session: "SparkSession", folder: Place) -> "DataFrame":
    return session.read.parquet(url(folder))


def write(folder: Place, rows: Callable[[], "DataFrame"]) -> None:
    """Unless an earlier run has finished it. Spark marks a folder once all of it is written."""
    if not (folder / FINISHED).exists():
        rows().write.mode("overwrite").parquet(url(folder))


def query(
    session: "SparkSession", sql: str, inputs: Mapping[str, "DataFrame"], scratch: Place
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
