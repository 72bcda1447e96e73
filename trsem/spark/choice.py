"""Which engine a database is built with. Light to import, since every build asks."""

from dataclasses import dataclass
from pathlib import Path

from trsem.errors import TrsemError
from trsem.spark.folder import WorkFolder
from trsem.spark.session import Cluster


@dataclass(frozen=True)
class EngineChoice:
    """What was asked for. With no `engine`, a database keeps the one that it was built with."""

    engine: str | None = None
    master: str | None = None
    work_dir: str | None = None

    def work_folder(
        self, db: Path, remembered: str | None, has_text: bool, cluster: Cluster
    ) -> WorkFolder | None:
        """None for a build in DuckDB alone."""
        present = "spark" if remembered else "duckdb"
        engine = self.engine or present
        if has_text and engine != present:
            raise TrsemError(
                f"{db} was built with --engine {present}. Name another file with --db."
            )
        if engine == "duckdb":
            if self.master or self.work_dir:
                raise TrsemError("--master and --work-dir need --engine spark.")
            return None
        if not remembered:
            return WorkFolder.of(db, self.work_dir, cluster)
        folder = WorkFolder.at(db, remembered, cluster)
        parent = folder.path.parent
        if self.work_dir and WorkFolder.of(db, self.work_dir, cluster).path.parent != parent:
            raise TrsemError(f"{db} keeps its text in {parent}. Leave out --work-dir.")
        return folder
