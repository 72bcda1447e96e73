"""Decisions on pairs and words."""
