"""Threads for work that numpy, Arrow and DuckDB do without Python's lock."""

import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

# After each call into a library, a thread waits this long for one that is running Python. At the
# usual 5 ms it waits longer than it works.
_SWITCH_SECONDS = 0.0002


@contextmanager
def thread_pool(threads: int) -> Iterator[ThreadPoolExecutor]:
    """A pool whose waiting tasks are dropped if the block fails."""
    usual = sys.getswitchinterval()
    sys.setswitchinterval(_SWITCH_SECONDS)
    pool = ThreadPoolExecutor(threads)
    try:
        yield pool
    finally:
        pool.shutdown(cancel_futures=True)
        sys.setswitchinterval(usual)
