"""What `Lexicon` needs beyond one query: typed words, patterns tried at once, and lineage."""
