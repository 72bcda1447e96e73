"""Mine a lexicon from Turkish text."""

from importlib import import_module
from typing import TYPE_CHECKING

from trsem.errors import TrsemError

if TYPE_CHECKING:
    from trsem.building import build, remove_sources
    from trsem.lexicon import Lexicon
    from trsem.review.choices import Decision
    from trsem.review.sheets import read_decisions
    from trsem.review.store import decide, undo

__all__ = [
    "Decision",
    "Lexicon",
    "TrsemError",
    "build",
    "decide",
    "read_decisions",
    "remove_sources",
    "undo",
]

# Imported on first use, so that a lookup does not wait for what only a build needs.
_MODULES = {
    "Lexicon": "lexicon",
    "build": "building",
    "remove_sources": "building",
    "Decision": "review.choices",
    "decide": "review.store",
    "undo": "review.store",
    "read_decisions": "review.sheets",
}


def __getattr__(name: str) -> object:
    if name not in _MODULES:
        raise AttributeError(f"module 'trsem' has no attribute {name!r}")
    return getattr(import_module(f"trsem.{_MODULES[name]}"), name)
