"""Mine a lexicon from Turkish text."""
