"""The work folder: where a Spark build keeps all that is as large as the corpus."""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from pathlib import Path

import duckdb

from trsem import urls
from trsem.corpus.planning import Source, stored_sources
from trsem.corpus.sources import corpus_fingerprint
from trsem.engine import state
from trsem.engine.lineage import digest
from trsem.errors import TrsemError
from trsem.spark.hadoop import HadoopPath, Place, children, remove
from trsem.spark.session import Cluster, plain_failures

SETTING = "work_folder"
CORPUS_TABLES = ("stored_documents", "stored_sentences", "stored_occurrences")
# Spark or DuckDB would read these as a pattern, or as the scheme of a URL.
_SPECIAL = set("*?[]{}\\:")
_AUTHORITY = re.compile(r"^[^:]*:(?://[^/]*)?")
_ESCAPED = re.compile(r"\[([\[*?])]")
_NO_FILES = re.compile(r'No files found .*"(?P<folder>.*trsem-[0-9a-f]{8})[/\\]corpus')


@dataclass(frozen=True)
class WorkFolder:
    """One database's share of a `--work-dir`, which several databases may use."""

    path: Place
    db: Path

    @classmethod
    def of(cls, db: Path, work_dir: str | None, cluster: Cluster) -> "WorkFolder":
        parent: Place
        if local := urls.local_path(work_dir or _beside(db)):
            parent = local.resolve()
            names = "".join(parent.parts[1:])
            if parent.exists() and not parent.is_dir():
                raise TrsemError(f"--work-dir takes a folder, and {parent} is a file.")
        else:
            parent = HadoopPath(urls.checked_url(str(work_dir)), cluster)
            names = _AUTHORITY.sub("", parent.url)
            if parent.url.startswith(("http:", "https:")):
                raise TrsemError(f"Spark cannot write to {parent}. Set another --work-dir.")
        if found := _SPECIAL.intersection(names):
            raise TrsemError(f"Spark cannot use {parent}, with {min(found)} in it. Set --work-dir.")
        return cls(parent / _name(db), db)

    @classmethod
    def at(cls, db: Path, remembered: str, cluster: Cluster) -> "WorkFolder":
        return cls(urls.local_path(remembered) or HadoopPath(remembered, cluster), db)

    @property
    def is_local(self) -> bool:
        return isinstance(self.path, Path)

    @property
    def scratch(self) -> Place:
        return self.path / "scratch"

    def texts(self, sources: Iterable[Source]) -> dict[int, Place]:
        return {s.source_id: self.text(s.source_id, s.digest, s.text_column) for s in sources}

    def needed_by(self, connection: duckdb.DuckDBPyConnection) -> set[Place]:
        texts = self.texts(stored_sources(connection))
        return {self.corpus(corpus_fingerprint(connection)), *texts.values()}

    def text(self, source_id: int, file_digest: str, text_column: str | None) -> Place:
        """One source, tokenised."""
        return self.path / "text" / f"{source_id}-{digest(file_digest, text_column)}"

    def corpus(self, revision: str) -> Place:
        """Each revision has its own, since the published file reads the old one meanwhile."""
        return self.path / "corpus" / revision

    def readable_corpus(self, revision: str) -> Path:
        """Where DuckDB looks for the corpus. The user may put a remote one there."""
        if isinstance(self.path, Path):
            return self.path / "corpus" / revision
        return Path(_beside(self.db), self.path.name, "corpus", revision)

    def require(self, needed: Collection[Place]) -> None:
        if not set(self._held()).issuperset(needed):
            raise _gone(self.path)

    def tidy(self, needed: Collection[Place]) -> None:
        """A copy of a database removes nothing, since the original may need it.

        Spark is not started for this alone: the next build that uses it tidies too.
        """
        if isinstance(self.path, Path):
            self._remove_all_but(needed)
        elif self.path.cluster.is_started:
            with plain_failures(f"tidying {self.path}", advice="The build itself is finished."):
                self._remove_all_but(needed)

    def _remove_all_but(self, needed: Collection[Place]) -> None:
        remove(self.scratch)
        if self.path.name == _name(self.db):
            for path in self._held():
                if path not in needed:
                    remove(path)

    def _held(self) -> list[Place]:
        return children(self.path / "text") + children(self.path / "corpus")


def explain_if_gone(error: Exception, connection: duckdb.DuckDBPyConnection) -> TrsemError | None:
    """Why DuckDB found no Parquet, if it was looking in a work folder."""
    if not (found := _NO_FILES.search(str(error))):
        return None
    folder = state.read_settings(connection).get(SETTING, "")
    if urls.local_path(folder):
        return _gone(found["folder"])
    here = _ESCAPED.sub(r"\1", found["folder"])
    return TrsemError(
        f"This needs the text, which the Spark build keeps in its work folder {folder}."
        f" Copy {folder}/corpus to {here}/corpus, or link to a mount of it from there."
    )


def _gone(folder: object) -> TrsemError:
    return TrsemError(
        f"This needs the text, which the Spark build keeps in its work folder {folder}."
        " Put that back in its place, or build into another --db."
    )


def _beside(db: Path) -> str:
    return f"{db}.spark"


def _name(db: Path) -> str:
    return f"trsem-{digest(str(db))[:8]}"
