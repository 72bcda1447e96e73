"""Paths as Hadoop writes them, such as hdfs://head/crawl. They hold no percent escapes."""

import re
from pathlib import Path

from trsem.errors import TrsemError

# A scheme of one letter is a drive.
_URL = re.compile(r"[a-z][a-z0-9+.-]+:/", re.IGNORECASE)
_FILE = re.compile(r"^file:(?://(?:localhost)?)?(?=/(?!/))", re.IGNORECASE)
# A key may hold slashes. Azure's container@account has no password, and host:port/a@b has none.
_PASSWORD = re.compile(r"(?<=://)[^\s/@:\[]*:(?!\d*/)[^\s@]*@")
_QUERY = re.compile(r"(://[^\s?]*)\?\S*")


def local_path(name: str) -> Path | None:
    """The path on this machine that `name` means, or None if only Hadoop can reach it."""
    plain = _FILE.sub("", name)
    return None if _URL.match(plain) else Path(plain).expanduser()


def checked_url(name: str) -> str:
    """A URL that may be stored and shown, with no slash at its end."""
    if without_credentials(name) != name:
        raise TrsemError(
            f"{without_credentials(name)} was given with a password or a query, which trsem would"
            " store. Leave that out, and put credentials in Spark's or Hadoop's own settings."
        )
    if name.lower().startswith("file:"):
        raise TrsemError(f"{name} names a host. A mounted folder is written file:///folder.")
    scheme, _, rest = name.partition(":")
    return f"{scheme.lower()}:{rest.rstrip('/') or rest}"


def without_credentials(text: str) -> str:
    return _QUERY.sub(r"\1", _PASSWORD.sub("", text))
