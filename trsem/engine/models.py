"""Loads a folder of Jinja templates as models."""

import functools
import json
import re
from collections.abc import Mapping, MutableMapping, Sequence
from dataclasses import asdict, dataclass
from enum import StrEnum
from itertools import takewhile
from pathlib import Path
from typing import TYPE_CHECKING

from trsem.engine.lineage import Lineage, Reference, digest, trace
from trsem.errors import TrsemError

if TYPE_CHECKING:
    import jinja2

# Raise this when a model is loaded differently, so that databases forget what they cached.
_CACHE_FORMAT = 1


class BuildFault(TrsemError):
    """A failure that is not the input's fault, so the work done so far is worth keeping."""


class Kind(StrEnum):
    TABLE = "table"
    SCRATCH = "scratch"
    VIEW = "view"
    PUBLIC_VIEW = "public view"
    MACRO = "macro"
    AUDIT = "audit"


# These stay in the file as SQL, so they can read only what is published with them.
STORED_SQL = (Kind.VIEW, Kind.PUBLIC_VIEW, Kind.MACRO)
_FOLDER_KINDS = {"views": Kind.PUBLIC_VIEW, "macros": Kind.MACRO, "audits": Kind.AUDIT}
_CONFIGURABLE = (Kind.TABLE, Kind.SCRATCH, Kind.VIEW)
_MACRO = re.compile(
    r"^create\s+(?:or\s+replace\s+)?macro\s+(?:main\.)?(?P<name>\w+)"
    r"(?P<signature>\s*\(.*?\)\s*as\s+(?P<table>table\b)?)(?P<body>.*)",
    re.IGNORECASE | re.DOTALL | re.MULTILINE,
)


@dataclass(frozen=True)
class Model:
    """One SQL file. Without a `stage` it belongs to the latest stage among its inputs.

    A macro's `sql` is its body, and its `signature` what stands between that and its name.
    A corpus-sized scratch table never leaves a cluster.
    """

    name: str
    kind: Kind
    stage: str | None
    description: str
    sql: str
    lineage: Lineage
    signature: str = ""
    is_corpus_sized: bool = False

    @property
    def definition(self) -> str:
        return digest(self.kind, self.signature, self.lineage.digest)


def load_models(
    root: Path,
    stages: Sequence[str],
    variables: Mapping[str, object],
    cache: MutableMapping[str, str] | None = None,
) -> list[Model]:
    """Every model under the stage folders, `views/`, `macros/` and `audits/` of `root`.

    Rendering and parsing would be most of the cost of a build with nothing to do, hence `cache`.
    It is written even on a hit, so that the front of a ChainMap collects the entries in use.
    """
    cache = {} if cache is None else cache
    templates = {path.name: path.read_text("utf-8") for path in sorted(root.rglob("*.jinja"))}
    shared = digest(_CACHE_FORMAT, templates, variables)
    environment = functools.cache(lambda: template_environment(root, variables))
    models = []
    for folder in (*stages, *_FOLDER_KINDS):
        for path in sorted((root / folder).rglob("*.sql")):
            key = digest(shared, folder, path.name, path.read_text("utf-8"))
            cache[key] = cache.get(key) or json.dumps(asdict(_load(path, folder, environment())))
            models.append(_from_json(cache[key]))
    return models


def template_environment(root: Path, variables: Mapping[str, object]) -> "jinja2.Environment":
    import jinja2

    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader([root / "templates", root]),
        undefined=jinja2.StrictUndefined,
    )
    environment.globals.update(variables)
    return environment


def _from_json(text: str) -> Model:
    fields = json.loads(text)
    traced = fields["lineage"]
    references = tuple(Reference(**reference) for reference in traced["references"])
    lineage = Lineage(traced["digest"], references, (*traced["functions"],), (*traced["names"],))
    return Model(**fields | {"kind": Kind(fields["kind"]), "lineage": lineage})


def _load(path: Path, folder: str, environment: "jinja2.Environment") -> Model:
    import jinja2

    try:
        return _read(path, folder, environment)
    except (jinja2.TemplateError, ValueError, TypeError) as error:
        raise BuildFault(f"Model {path.stem} cannot be read: {error}") from error


def _read(path: Path, folder: str, environment: "jinja2.Environment") -> Model:
    text, configured, is_corpus_sized = _render(path.read_text("utf-8"), environment)
    kind = _FOLDER_KINDS.get(folder, configured or Kind.TABLE)
    stage = None if folder in _FOLDER_KINDS else folder
    sql = text.strip().removesuffix(";")
    if kind is not Kind.MACRO:
        comment = _leading_comment(text)
        return Model(path.stem, kind, stage, comment, sql, trace(sql), "", is_corpus_sized)
    macro = _MACRO.search(sql)
    if not macro or macro["name"] != path.stem:
        raise ValueError(f"it must read: create macro {path.stem}(...) as ...")
    lineage = trace(macro["body"], prefix="" if macro["table"] else "select ")
    return Model(
        path.stem, kind, stage, _leading_comment(text), macro["body"], lineage, macro["signature"]
    )


def _render(template: str, environment: "jinja2.Environment") -> tuple[str, Kind | None, bool]:
    if "{" not in template:
        return template, None, False
    configs: list[tuple[Kind | None, bool]] = [(None, False)]

    def config(kind: str, corpus_sized: bool = False) -> str:
        if kind not in _CONFIGURABLE:
            raise ValueError(f"its kind must be one of {', '.join(_CONFIGURABLE)}")
        configs.append((Kind(kind), corpus_sized))
        return ""

    text = environment.from_string(template).render(config=config)
    return text, *configs[-1]


def _leading_comment(sql: str) -> str:
    lines = takewhile(lambda line: line.startswith("--"), sql.strip().splitlines())
    return " ".join(line.removeprefix("--").strip() for line in lines)
