"""The choices that shape a lexicon, which its database remembers from build to build."""

import json
from collections.abc import Callable, Iterator
from dataclasses import asdict, dataclass, fields, replace
from pathlib import Path
from typing import Any

from trsem.errors import TrsemError

STAGES = ("corpus", "patterns", "vectors", "lexicon")
ENGINES = ("duckdb", "spark")
RELIABILITIES = ("dice", "dice_idf", "pmi", "pmi_idf")
_FOLDERS = ("seeds", "add_seeds")


@dataclass(frozen=True)
class Options:
    seeds: Path | None = None
    add_seeds: Path | None = None
    dictionaries: tuple[Path, ...] = ()
    bilinguals: tuple[Path, ...] = ()
    wordnet: Path | None = None
    word_list: Path | None = None
    reliability: str = "pmi"
    retrain_vectors: bool = False

    def paths(self) -> Iterator[tuple[str, Path]]:
        """Each file or folder, with the option that names it."""
        for field in fields(self):
            value = getattr(self, field.name)
            for path in value if isinstance(value, tuple) else (value,):
                if isinstance(path, Path):
                    yield field.name, path

    def with_paths(self, change: Callable[[Any], Path]) -> "Options":
        changes: dict[str, Any] = {}
        for field in fields(self):
            value = getattr(self, field.name)
            if isinstance(value, tuple | list):
                changes[field.name] = tuple(dict.fromkeys(map(change, value)))
            elif value and field.name not in ("reliability", "retrain_vectors"):
                changes[field.name] = change(value)
        return replace(self, **changes)

    def to_json(self) -> str:
        """Retraining is asked for once, so it is not remembered."""
        return json.dumps(asdict(replace(self, retrain_vectors=False)), default=str)

    @classmethod
    def from_json(cls, text: str) -> "Options":
        return cls(**json.loads(text)).with_paths(Path)


def check_given(given: dict[str, Any]) -> dict[str, Any]:
    """The options that were named, with absolute paths that exist."""
    named = {name: value for name, value in given.items() if value}
    if "reliability" in named:
        named["reliability"] = choice(named["reliability"], RELIABILITIES, "reliability")
    options = Options(**named).with_paths(lambda path: Path(path).expanduser().resolve())
    for name, path in options.paths():
        if not path.exists():
            raise TrsemError(f"{path} does not exist. Check {flag(name)}.")
        if name in _FOLDERS and not path.is_dir():
            raise TrsemError(f"{flag(name)} takes a folder of seed files, and {path} is a file.")
    return {name: getattr(options, name) for name in named}


def choice(value: str, choices: tuple[str, ...], option: str) -> str:
    chosen = value.strip().lower().replace("-", "_")
    if chosen not in choices:
        raise TrsemError(f"{flag(option)} takes one of {', '.join(choices)}, not {value}.")
    return chosen


def flag(option: str) -> str:
    singular = {"dictionaries": "dictionary", "bilinguals": "bilingual"}.get(option, option)
    return "--" + singular.replace("_", "-")
