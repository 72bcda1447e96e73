"""Dictionaries and WordNet: optional evidence of synonymy from outside the corpus."""
