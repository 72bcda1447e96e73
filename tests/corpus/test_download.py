import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from trsem.corpus.download import fetch
from trsem.errors import TrsemError

CONTENT = bytes(range(250)) * 4


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        server = self.server
        if "yok" in self.path:
            return self.send_error(404)
        start = 0
        if server.resumes and "Range" in self.headers and self.headers["If-Range"] == server.tag:
            start = int(self.headers["Range"].removeprefix("bytes=").rstrip("-"))
        server.starts.append(start)
        size = len(server.content)
        if start >= size:
            return self.send_error(416)
        self.send_response(206 if start else 200)
        if start:
            self.send_header("Content-Range", f"bytes {start}-{size - 1}/{size}")
        self.send_header("ETag", server.tag)
        self.send_header("Content-Length", str(size - start))
        self.end_headers()
        return self.wfile.write(server.content[start:][: server.breaks_after])

    def log_message(self, *_):
        pass


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.content, server.tag, server.starts = CONTENT, '"1"', []
        server.resumes, server.breaks_after = True, None
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def bars():
    return []


@pytest.fixture
def get(server, bars, tmp_path):
    @contextmanager
    def progress(title, total):
        bars.append((total, steps := []))
        yield steps.append

    return lambda name="a.gz": fetch(
        f"http://127.0.0.1:{server.server_port}/{name}", tmp_path, progress
    )


def test_a_file_keeps_its_name_and_reports_progress(get, bars):
    path = get("çiçek adları.csv?download=1")
    assert (path.name, path.read_bytes()) == ("çiçek_adları.csv", CONTENT)
    assert [(total, sum(steps)) for total, steps in bars] == [(1000, 1000)]


def test_a_broken_connection_resumes(get, server):
    server.breaks_after = 400
    assert get().read_bytes() == CONTENT
    assert server.starts == [0, 400, 800]


def interrupt(get, server):
    server.breaks_after = 100
    with pytest.raises(TrsemError, match="again to resume"):
        get()
    server.breaks_after = None


def test_a_later_run_resumes(get, server):
    interrupt(get, server)
    assert get().read_bytes() == CONTENT
    assert server.starts[-1] == 500


def test_a_file_that_changed_meanwhile_starts_again(get, server):
    interrupt(get, server)
    server.content, server.tag = CONTENT[::-1], '"2"'
    assert get().read_bytes() == CONTENT[::-1]


def test_a_server_that_cannot_resume_starts_again(get, server):
    interrupt(get, server)
    server.resumes = False
    assert get().read_bytes() == CONTENT


def test_a_kill_just_before_the_rename_is_mended(get):
    path = get()
    path.rename(path.with_name(".part"))
    assert get().read_bytes() == CONTENT


def test_a_whole_file_is_fetched_again_only_when_it_changed(get, server, bars):
    assert get() == get()
    assert len(bars) == 1
    server.content, server.tag = b"yeni", '"2"'
    assert get().read_bytes() == b"yeni"


def test_a_name_cannot_leave_the_folder(get, tmp_path):
    assert get("..%2F..%5C..%5Ca.txt").resolve().parent.parent == tmp_path.resolve()


def test_errors_name_the_address_and_cause(get, tmp_path):
    with pytest.raises(TrsemError, match="/yok cannot be fetched: HTTP 404"):
        get("yok")
    with pytest.raises(TrsemError, match="not an http or https address"):
        fetch((tmp_path / "a.txt").as_uri(), tmp_path, None)
