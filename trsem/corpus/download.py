"""Fetch a URL into a folder, resuming where an earlier attempt stopped."""

import hashlib
import re
import urllib.request
from collections.abc import Callable
from contextlib import AbstractContextManager
from http import HTTPStatus
from http.client import HTTPException, HTTPResponse, IncompleteRead
from pathlib import Path, PurePosixPath
from urllib.error import HTTPError, URLError
from urllib.parse import quote, unquote, urlsplit

from trsem.errors import TrsemError

WIKIPEDIA_URL = "https://dumps.wikimedia.org/trwiki/latest/trwiki-latest-pages-articles.xml.bz2"

Progress = Callable[[str, float | None], AbstractContextManager[Callable[[float], None]]]

_ATTEMPTS = 5
_TIMEOUT_SECONDS = 60
_BLOCK_BYTES = 1 << 18
_USER_AGENT = "trsem (Turkish lexicon builder)"  # Wikimedia refuses Python's default.


def is_url(text: str) -> bool:
    return text.lower().startswith(("http://", "https://"))


def fetch(url: str, folder: Path, progress: Progress) -> Path:
    """The downloaded file. One that is whole, and unchanged on the server, is not fetched again."""
    if not is_url(url):
        raise TrsemError(f"{url} is not an http or https address.")
    try:
        # A folder for each address lets the file keep its name, which tells its format.
        target = folder / hashlib.sha256(url.encode()).hexdigest()[:16] / _file_name(url)
        target.parent.mkdir(parents=True, exist_ok=True)
        for _ in range(_ATTEMPTS - 1):
            try:
                return _attempt(url, target, progress)
            except (IncompleteRead, ConnectionError, TimeoutError):
                continue
        return _attempt(url, target, progress)
    except HTTPError as error:
        raise TrsemError(f"{url} cannot be fetched: HTTP {error.code} {error.reason}.") from error
    except (OSError, HTTPException, ValueError) as error:
        raise TrsemError(
            f"{url} cannot be fetched: {_cause(error)}. Run the command again to resume."
        ) from error


def _cause(error: Exception) -> str:
    if isinstance(error, IncompleteRead):
        return "the connection keeps breaking"
    cause = error.reason if isinstance(error, URLError) else error
    return " ".join(str(getattr(cause, "strerror", None) or cause).split())


def _file_name(url: str) -> str:
    name = PurePosixPath(unquote(urlsplit(url).path)).name
    return re.sub(r"[^\w.-]", "_", name)[-100:].strip(".") or "index"


def _attempt(url: str, target: Path, progress: Progress) -> Path:
    part, version_file = target.with_name(".part"), target.with_name(".version")
    version = version_file.read_text(encoding="utf-8") if version_file.exists() else ""
    # Without a version to compare, old bytes could be joined to those of a newer file.
    offset = part.stat().st_size if version and part.exists() else 0
    headers = {"Range": f"bytes={offset}-", "If-Range": version} if offset else {}
    try:
        response = _open(url, headers)
    except HTTPError as error:
        if not offset or error.code != HTTPStatus.REQUESTED_RANGE_NOT_SATISFIABLE:
            raise
        response = _open(url, {})
    if response.status == HTTPStatus.PARTIAL_CONTENT and not _resumes(response, offset, version):
        response.close()
        response = _open(url, {})
    with response:
        if response.status != HTTPStatus.PARTIAL_CONTENT:
            if version and version == _version(response) and target.exists() and not part.exists():
                return target
            offset = 0
            part.write_bytes(b"")
            version_file.write_text(_version(response), encoding="utf-8")
        _receive(response, part, offset, target.name, progress)
    return part.replace(target)


def _open(url: str, headers: dict[str, str]) -> HTTPResponse:
    # People paste addresses with Turkish letters and spaces as their browser shows them.
    address = quote(url, safe="%/:?#[]@!$&'()*+,;=")
    request = urllib.request.Request(address, headers={"User-Agent": _USER_AGENT, **headers})
    return urllib.request.urlopen(request, timeout=_TIMEOUT_SECONDS)


def _version(response: HTTPResponse) -> str:
    tag = response.headers.get("ETag", "")
    return tag if tag.startswith('"') else response.headers.get("Last-Modified", "")


def _resumes(response: HTTPResponse, offset: int, version: str) -> bool:
    starts_right = response.headers.get("Content-Range", "").startswith(f"bytes {offset}-")
    return starts_right and _version(response) in ("", version)


def _receive(
    response: HTTPResponse, part: Path, offset: int, name: str, progress: Progress
) -> None:
    total = None if response.length is None else offset + response.length
    with progress(f"Downloading {name}", total) as advance, part.open("ab") as file:
        advance(offset)
        while block := response.read1(_BLOCK_BYTES):
            file.write(block)
            advance(len(block))
    if total is not None and part.stat().st_size < total:
        raise IncompleteRead(b"")
