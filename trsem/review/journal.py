"""A session's decisions, kept beside the database from each key until they are published."""

import json
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import asdict, replace
from pathlib import Path

import filelock

from trsem.errors import TrsemError
from trsem.review.choices import Decision
from trsem.review.store import Outcome, decide


class Journal:
    """Made by `journal_of`. It starts with what an earlier session could not publish."""

    def __init__(self, db: Path, path: Path) -> None:
        self._db = db
        self.path = path
        self.decisions: list[Decision] = []
        if path.exists():
            try:
                records = json.loads(path.read_text("utf-8"))
                self.decisions = [replace(Decision(**each), origin=f"{path}: ") for each in records]
            except (ValueError, TypeError) as error:
                raise TrsemError(f"{path} is damaged. Mend or remove it.") from error

    def keep(self, decisions: Sequence[Decision]) -> None:
        draft = self.path.with_name(f"{self.path.name}.new")
        draft.write_text(json.dumps(list(map(asdict, decisions)), ensure_ascii=False), "utf-8")
        draft.replace(self.path)
        self.decisions = list(decisions)

    def publish(self) -> Outcome:
        try:
            outcome = decide(self.decisions, self._db) if self.decisions else Outcome(())
        except TrsemError as error:
            raise TrsemError(
                f"{error} The decisions are kept in {self.path}: `trsem review` stores them."
            ) from error
        self.path.unlink(missing_ok=True)
        self.decisions = []
        return outcome


def journal_path(db: Path) -> Path:
    db = db.resolve()
    return db.with_name(f"{db.name}.review")


@contextmanager
def journal_of(db: Path) -> Iterator[Journal | None]:
    """None while another session has it."""
    path = journal_path(db)
    with ExitStack() as stack:
        try:
            stack.enter_context(filelock.FileLock(f"{path}.lock", blocking=False))
        except filelock.Timeout:
            yield None
        except OSError as error:
            raise TrsemError(f"Cannot write beside {db}: {error.strerror}.") from error
        else:
            yield Journal(db, path)
