"""Vectors for words: Word2Vec, smoothed context counts, and an index of neighbours."""
