"""English WordNet: its reader, and the measures that no library has."""
