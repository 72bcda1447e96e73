"""The two papers' measures, against a gold standard."""
