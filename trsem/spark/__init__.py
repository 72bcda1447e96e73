"""Runs the corpus-sized part of a build on Spark. Only `session` and its users need PySpark."""
