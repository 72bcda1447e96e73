"""Starts Spark when it is first needed, and says its failures in one line."""

import os
import re
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cached_property
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

from trsem import urls
from trsem.engine.models import BuildFault

if TYPE_CHECKING:
    from pyspark.sql import SparkSession

_SQL_SETTINGS = {
    # An overflow must fail, as it does in DuckDB.
    "spark.sql.ansi.enabled": "true",
    "spark.sql.parquet.compression.codec": "zstd",
    # Some clusters turn off the mark by which a finished table is known.
    "mapreduce.fileoutputcommitter.marksuccessfuljobs": "true",
    # pandas writes times in nanoseconds, which Spark would refuse.
    "spark.sql.legacy.parquet.nanosAsLong": "true",
    # No text may be skipped in silence.
    "spark.sql.files.ignoreCorruptFiles": "false",
    "spark.sql.files.ignoreMissingFiles": "false",
}
_CHARACTERS_PER_PARTITION = 200_000_000
_PARTITIONS_PER_CORE = 4
_CAUSE = re.compile(r"^(?:Caused by: |: )?([\w.]+(?:Error|Exception): .+)$", re.MULTILINE)
_SECRET_SETTING = r"(?i)secret|password|token|[._]key(\.|$)"
_LEAST_SECRET_CHARACTERS = 8


@dataclass(frozen=True)
class Hadoop:
    """Java's class of paths, and the settings with which the session reaches them."""

    path: Any
    settings: Any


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
            shared = self._start()
            self._session = shared.newSession()
            for name, value in (_storage_settings(shared) | _SQL_SETTINGS).items():
                self._session.conf.set(name, value)
        return self._session

    @property
    def is_started(self) -> bool:
        return self._session is not None

    @cached_property
    def hadoop(self) -> Hadoop:
        java: Any = self.session._jvm
        return Hadoop(java.org.apache.hadoop.fs.Path, _hadoop_settings(self.session))

    def fit_shuffles(self, characters: int) -> int:
        """Spark's 200 partitions are too many for a small corpus and too few for a large one."""
        context = self.session.sparkContext
        count = max(characters // _CHARACTERS_PER_PARTITION, context.defaultParallelism)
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


def _storage_settings(session: "SparkSession") -> dict[str, str]:
    """A caller may have given its session credentials that the cluster as a whole lacks."""
    return {name: value for name, value in session.conf.getAll.items() if name.startswith("fs.")}


def _hadoop_settings(session: "SparkSession") -> Any:
    return session._jsparkSession.sessionState().newHadoopConf()


def check_installed() -> None:
    if not (find_spec("pyspark") and find_spec("pandas")):
        raise BuildFault("--engine spark needs PySpark. Run: pip install 'trsem[spark]'")
    home = os.environ.get("JAVA_HOME")
    if not shutil.which("java", path=f"{home}/bin" if home else None):
        raise BuildFault("--engine spark needs Java 17 or later. Install it, or set JAVA_HOME.")


@contextmanager
def plain_failures(task: str, advice: str = "The same command resumes.") -> Iterator[None]:
    check_installed()
    from py4j.protocol import Py4JError
    from pyspark.errors import PySparkException

    try:
        yield
    except (Py4JError, PySparkException, ConnectionError) as error:
        text = str(error).strip()
        cause = (_CAUSE.findall(text) or [text.partition("\n")[0]])[-1]
        cause = without_secrets(cause)[:400].rstrip(".")
        # The original would show a secret again in a traceback.
        origin = error if without_secrets(text) == text else None
        raise BuildFault(f"Spark failed in {task}: {cause}. {advice}".strip()) from origin


def without_secrets(text: str) -> str:
    """A file system's client may quote its settings in an error."""
    from py4j.protocol import Py4JError
    from pyspark.sql import SparkSession

    with suppress(Py4JError, ConnectionError):
        if session := SparkSession.getActiveSession():
            for secret in _hadoop_settings(session).getValByRegex(_SECRET_SETTING).values():
                if len(secret) >= _LEAST_SECRET_CHARACTERS:
                    text = text.replace(secret, "***")
    return urls.without_credentials(text)
