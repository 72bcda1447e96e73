"""A file system that Python cannot open: Hadoop's mount table, as conftest.py sets it up."""

REMOTE = "viewfs://rack/data"
SECRET = "made-up-secret-1234"
