"""A stream's batches, made on demand."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor

import pyarrow as pa

from trsem.engine.nodes import Transform


def transformed(
    batches: Iterable[pa.RecordBatch], transform: Transform, schema: pa.Schema, threads: int
) -> Iterator[pa.RecordBatch]:
    """The batches in order, transformed a few ahead of their reader so that the two overlap."""

    def apply(batch: pa.RecordBatch) -> pa.RecordBatch:
        return conformed(transform(batch), schema)

    ahead: deque[Future[pa.RecordBatch]] = deque()
    with ThreadPoolExecutor(threads) as pool:
        for batch in batches:
            ahead.append(pool.submit(apply, batch))
            if len(ahead) > threads:
                yield ahead.popleft().result()
        while ahead:
            yield ahead.popleft().result()


def conformed(batch: pa.RecordBatch, schema: pa.Schema) -> pa.RecordBatch:
    selected = batch.select(schema.names)
    return selected if selected.schema == schema else selected.cast(schema)


class ArrowSource:
    """Starts a fresh stream for each scan.

    DuckDB pulls from this batch by batch, whereas it hands a pyarrow reader to a scanner that
    reads ahead without bound.
    """

    def __init__(self, schema: pa.Schema, start: Callable[[], Iterator[pa.RecordBatch]]) -> None:
        self._schema = schema
        self._start = start

    def __arrow_c_schema__(self) -> object:
        return self._schema.__arrow_c_schema__()

    def __arrow_c_stream__(self, requested_schema: object = None) -> object:
        return pa.RecordBatchReader.from_batches(self._schema, self._start()).__arrow_c_stream__()
