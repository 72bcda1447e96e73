"""Starts Spark when it is first needed, and says its failures in one line."""

import os
import re
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from typing import TYPE_CHECKING

from trsem.engine.models import BuildFault

if TYPE_CHECKING:
    from pyspark.sql import SparkSession

# An overflow must fail, as it does in DuckDB.
_SQL_SETTINGS = {"spark.sql.ansi.enabled": "true", "spark.sql.parquet.compression.codec": "zstd"}
_PARTITIONS_PER_CORE = 4
_CAUSE = re.compile(r"^(?:Caused by: |: )?([\w.]+(?:Error|Exception): .+)$", re.MULTILINE)


class Cluster:
    """A session that the caller has started is used as it is, and left running."""

    def __init__(self, master: str | None, threads: int, memory_bytes: int) -> None:
        self._master = master
        self._threads = threads
        self._memory_bytes = memory_bytes
        self._session: SparkSession | None = None
        self._is_ours = False

    @property
    def session(self) -> "SparkSession":
        if self._session is None:
            # Its own views and settings, on the shared executors.
            self._session = self._start().newSession()
            for name, value in _SQL_SETTINGS.items():
                self._session.conf.set(name, value)
        return self._session

    def fit_shuffles(self, least: int) -> int:
        """Spark's 200 partitions are too many for a small corpus and too few for a large one."""
        context = self.session.sparkContext
        count = max(least, context.defaultParallelism)
        if not context.getConf().contains("spark.sql.shuffle.partitions"):
            self.session.conf.set("spark.sql.shuffle.partitions", count * _PARTITIONS_PER_CORE)
        return count

    def close(self) -> None:
        if self._session and self._is_ours:
            self._session.stop()
        self._session = None

    def _start(self) -> "SparkSession":
        check_installed()
        from pyspark.sql import SparkSession

        if running := SparkSession.getActiveSession():
            return running
        self._is_ours = True
        builder = SparkSession.builder.appName("trsem")
        if self._master:
            builder = builder.master(self._master)
        # spark-submit has started Java already, with the user's own settings.
        if "PYSPARK_GATEWAY_PORT" not in os.environ:
            os.environ.setdefault("PYSPARK_PYTHON", sys.executable)
            builder = builder.config(map=self._settings())
        return builder.getOrCreate()

    def _settings(self) -> dict[str, str | bool | float | int | None]:
        master = self._master or f"local[{self._threads}]"
        settings: dict[str, str | bool | float | int | None] = {
            "spark.master": master,
            "spark.driver.memory": f"{max(1024, self._memory_bytes >> 20)}m",
            "spark.log.level": "ERROR",
            "spark.ui.showConsoleProgress": False,
            # Spark's page asks for no password.
            "spark.ui.enabled": False,
        }
        if master.startswith("local"):
            os.environ.setdefault("SPARK_LOCAL_IP", "127.0.0.1")
            settings |= {"spark.driver.host": "127.0.0.1", "spark.driver.bindAddress": "127.0.0.1"}
        return settings


def check_installed() -> None:
    if not (find_spec("pyspark") and find_spec("pandas")):
        raise BuildFault("--engine spark needs PySpark. Run: pip install 'trsem[spark]'")
    home = os.environ.get("JAVA_HOME")
    if not shutil.which("java", path=f"{home}/bin" if home else None):
        raise BuildFault("--engine spark needs Java 17 or later. Install it, or set JAVA_HOME.")


@contextmanager
def plain_failures(task: str) -> Iterator[None]:
    check_installed()
    from py4j.protocol import Py4JError
    from pyspark.errors import PySparkException

    try:
        yield
    except (Py4JError, PySparkException, ConnectionError) as error:
        text = str(error).strip()
        cause = (_CAUSE.findall(text) or [text.partition("\n")[0]])[-1]
        raise BuildFault(
            f"Spark failed in {task}: {cause[:400].rstrip('.')}. The same command resumes."
        ) from error
