"""One small Spark for all these tests, which builds find running and use."""

import os
import sys

import pytest

from tests.spark.remote import SECRET


@pytest.fixture(scope="session")
def mounted(tmp_path_factory):
    """What Spark, and only Spark, knows as `REMOTE`."""
    return tmp_path_factory.mktemp("rack")


@pytest.fixture(scope="session")
def spark(mounted):
    pytest.importorskip("pandas", reason="needs trsem[spark]")
    sql = pytest.importorskip("pyspark.sql", reason="needs trsem[spark]")
    os.environ |= {"SPARK_LOCAL_IP": "127.0.0.1", "PYSPARK_PYTHON": sys.executable}
    settings = {
        "spark.driver.host": "127.0.0.1",
        "spark.driver.bindAddress": "127.0.0.1",
        "spark.ui.enabled": False,
        "spark.ui.showConsoleProgress": False,
        "spark.log.level": "OFF",
        "spark.sql.shuffle.partitions": 2,
        # Several batches even of the sample, since a stream must not depend on where they end.
        "spark.sql.execution.arrow.maxRecordsPerBatch": 500,
        "spark.hadoop.fs.viewfs.mounttable.rack.link./data": f"file://{mounted}",
        "spark.hadoop.fs.viewfs.secret.key": SECRET,
        # Compiling takes longer than these jobs run.
        "spark.sql.codegen.wholeStage": False,
        # The quick compiler alone gets a fifth of Java's usual room for code, and may run out.
        "spark.driver.extraJavaOptions": (
            "-XX:TieredStopAtLevel=1 -XX:ReservedCodeCacheSize=240m -XX:+UseSerialGC"
        ),
    }
    session = sql.SparkSession.builder.master("local[2]").config(map=settings).getOrCreate()
    yield session
    session.stop()
