"""The lexicon as one HTML file that works offline."""

from trsem.report.page import write_report

__all__ = ["write_report"]
