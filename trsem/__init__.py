"""Mine a lexicon from Turkish text."""

from importlib import import_module
from typing import TYPE_CHECKING

from trsem.errors import TrsemError

if TYPE_CHECKING:
    from trsem.building import build, remove_sources
    from trsem.lexicon import Lexicon

__all__ = ["Lexicon", "TrsemError", "build", "remove_sources"]

# Imported on first use, so that a lookup does not wait for what only a build needs.
_MODULES = {"Lexicon": "lexicon", "build": "building", "remove_sources": "building"}


def __getattr__(name: str) -> object:
    if name not in _MODULES:
        raise AttributeError(f"module 'trsem' has no attribute {name!r}")
    return getattr(import_module(f"trsem.{_MODULES[name]}"), name)
