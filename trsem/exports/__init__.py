"""The lexicon in the formats that other tools read."""

from trsem.exports.formats import FORMATS, Exported, export
from trsem.exports.selection import Selection

__all__ = ["FORMATS", "Exported", "Selection", "export"]
