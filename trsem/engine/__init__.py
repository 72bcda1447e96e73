"""Runs a graph of SQL models and Python steps. It knows nothing of Turkish."""
