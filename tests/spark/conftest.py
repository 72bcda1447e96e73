"""One small Spark for all these tests, which builds find running and use."""

import os
import sys

import pytest


@pytest.fixture(scope="session")
def spark():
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
        # Compiling takes longer than these jobs run.
        "spark.sql.codegen.wholeStage": False,
        "spark.driver.extraJavaOptions": "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC",
    }
    session = sql.SparkSession.builder.master("local[2]").config(map=settings).getOrCreate()
    yield session
    session.stop()
