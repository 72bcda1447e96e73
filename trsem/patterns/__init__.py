"""Seeds, the pattern notation and the token streams that the pattern models read."""
