"""The work folder: where a Spark build keeps all that is as large as the corpus."""

import re
import shutil
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from pathlib import Path

import duckdb

from trsem.corpus.planning import Source, stored_sources
from trsem.corpus.sources import corpus_fingerprint
from trsem.engine.lineage import digest
from trsem.errors import TrsemError

SETTING = "work_folder"
CORPUS_TABLES = ("stored_documents", "stored_sentences", "stored_occurrences")
# Spark or DuckDB would read these as a pattern, or as the scheme of a URL.
_SPECIAL = set("*?[]{}\\:")
_NO_FILES = re.compile(r'No files found .*"(?P<folder>.*trsem-[0-9a-f]{8})[/\\]corpus')


@dataclass(frozen=True)
class WorkFolder:
    """One database's share of a `--work-dir`, which several databases may use."""

    path: Path

    @classmethod
    def of(cls, db: Path, work_dir: str | None) -> "WorkFolder":
        if "://" in (work_dir or ""):
            raise TrsemError(
                f"--work-dir takes a folder that every machine has mounted, not the URL {work_dir}."
            )
        parent = Path(work_dir or f"{db}.spark").expanduser().resolve()
        if found := _SPECIAL.intersection("".join(parent.parts[1:])):
            raise TrsemError(f"Spark cannot use {parent}, with {min(found)} in it. Set --work-dir.")
        if parent.exists() and not parent.is_dir():
            raise TrsemError(f"--work-dir takes a folder, and {parent} is a file.")
        return cls(parent / _name(db))

    @property
    def scratch(self) -> Path:
        return self.path / "scratch"

    def texts(self, sources: Iterable[Source]) -> dict[int, Path]:
        return {s.source_id: self.text(s.source_id, s.digest, s.text_column) for s in sources}

    def needed_by(self, connection: duckdb.DuckDBPyConnection) -> set[Path]:
        texts = self.texts(stored_sources(connection))
        return {self.corpus(corpus_fingerprint(connection)), *texts.values()}

    def text(self, source_id: int, file_digest: str, text_column: str | None) -> Path:
        """One source, tokenised."""
        return self.path / "text" / f"{source_id}-{digest(file_digest, text_column)}"

    def corpus(self, revision: str) -> Path:
        """Each revision has its own, since the published file reads the old one meanwhile."""
        return self.path / "corpus" / revision

    def require(self, path: Path) -> None:
        if not path.is_dir():
            raise _gone(self.path)

    def tidy(self, db: Path, needed: Collection[Path]) -> None:
        """A copy of a database removes nothing, since the original may need it."""
        shutil.rmtree(self.scratch, ignore_errors=True)
        if self.path.name == _name(db):
            for path in (*self.path.glob("text/*"), *self.path.glob("corpus/*")):
                if path not in needed:
                    shutil.rmtree(path, ignore_errors=True)


def explain_if_gone(error: Exception) -> TrsemError | None:
    """Why DuckDB found no Parquet, if it was looking in a work folder."""
    found = _NO_FILES.search(str(error))
    return _gone(found["folder"]) if found else None


def _gone(folder: object) -> TrsemError:
    return TrsemError(
        f"This needs the text, which the Spark build keeps in its work folder {folder}."
        " Put that back in its place, or build into another --db."
    )


def _name(db: Path) -> str:
    return f"trsem-{digest(str(db))[:8]}"
