"""The lexicon set against a wordnet, a list of pairs or another lexicon."""
