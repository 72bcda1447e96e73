"""Loads the grammar once, out of the garbage collector's sight."""

import functools
import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def without_collection() -> Iterator[None]:
    """The grammar is a million objects and no garbage, which Python would scan again and again."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


@functools.cache
def load_grammar() -> None:
    """It lasts as long as the process, so later collections, and those at exit, may skip it."""
    with without_collection():
        from trsem.morphology.analyser import Analyser

        Analyser()
        gc.freeze()
