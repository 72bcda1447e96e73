"""From the forms of a corpus to their lemmas, parts of speech and suffixes."""
