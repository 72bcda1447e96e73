"""Decisions on pairs and words: accept, reject, add, change or block."""
