"""From files to stored sentences."""
