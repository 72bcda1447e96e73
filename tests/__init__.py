"""A regular package, so that the `tests` package which zeyrek installs does not hide it."""
