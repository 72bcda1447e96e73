"""The files of a seeds folder: shipped, replaced by `--seeds`, or extended by `--add-seeds`."""

import math
import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from trsem import assets
from trsem.corpus.normalise import normalise
from trsem.errors import TrsemError
from trsem.patterns import notation
from trsem.patterns.automaton import Entry
from trsem.tables import Row, read_rows, read_table
from trsem.turkish import tr_lower

PROFILES = tuple(f"G{number}" for number in range(1, 9))
LIST = "list"
_OTHER_FILES = ("relations", "patterns", "examples", "priors")
_TABLE_SUFFIXES = (".csv", ".tsv", ".xlsx")
# Excel's "Unicode Text" is a .txt file, but so is a note, so one with another name is no mistake.
_TEXT_SUFFIX = ".txt"
_RELATION_OPTIONS = (
    *("word_slot", "is_symmetric", "is_transitive", "parts_of_speech", "respects_negation"),
    "threshold",
)
_ANSWERS = {
    **dict.fromkeys(("yes", "true", "1", "evet", "doğru"), True),
    **dict.fromkeys(("no", "false", "0", "hayir", "yanliş"), False),
}


@dataclass(frozen=True)
class Relation:
    relation: str
    word_role: str
    related_role: str
    word_slot: str
    is_symmetric: bool
    takes_names: bool
    takes_adjectives: bool
    respects_negation: bool
    is_transitive: bool
    threshold: float

    @property
    def slot_class(self) -> str:
        return "Content" if self.takes_adjectives else "Nominal"


@dataclass(frozen=True)
class Line:
    """A row that knows where it stands, for error messages."""

    path: Path
    row: Row

    def error(self, cause: str) -> TrsemError:
        return TrsemError(f"{self.path.name}, line {self.row.line}: {' '.join(cause.split())}")

    def is_about(self, known: Collection[str]) -> bool:
        """Shipped rows are skipped where the user's relations.csv leaves their relation out."""
        relation = self.name("relation")
        if relation not in known and self.path.parent != assets.SEEDS:
            raise self.error(f"{relation} is no relation. Declare it in relations.csv.")
        return relation in known

    def word(self, column: str) -> str:
        word = _tidy(self.row[column])
        if not word:
            raise self.error(f"the {column} is empty.")
        return word

    def name(self, column: str) -> str:
        return identifier(self.word(column))

    def number(self, column: str, default: float | None = None) -> float:
        try:
            number = float(self.row[column].replace(",", ".") or str(default))
        except ValueError:
            number = math.nan
        if not math.isfinite(number):
            raise self.error(f"{column} must be a number, not '{self.row[column]}'.")
        return number

    def answer(self, column: str, default: bool | None = None) -> bool:
        answer = _ANSWERS.get(identifier(self.row[column])) if self.row[column] else default
        if answer is None:
            raise self.error(f"{column} must be yes or no, not '{self.row[column]}'.")
        return answer


# Tens of thousands of examples repeat a few thousand words.
@cache
def _tidy(text: str) -> str:
    return " ".join(normalise(text).split())


@cache
def identifier(text: str) -> str:
    """A name in lower case, whichever i the keyboard gave: MERONYMY, İLAÇ and ilaç all work."""
    return tr_lower(text).replace("ı", "i")


@dataclass(frozen=True)
class SeedFolders:
    replacing: Path | None = None
    adding: Path | None = None

    def lines(
        self, name: str, columns: Sequence[str], optional: Sequence[str] = ()
    ) -> Iterator[Line]:
        for path in self.paths(name):
            yield from (Line(path, row) for row in _rows(path, columns, optional))

    def paths(self, name: str) -> list[Path]:
        base = _files(self.replacing).get(name) or _files(assets.SEEDS).get(name)
        return [path for path in (base, _files(self.adding).get(name)) if path]

    def relations(self) -> dict[str, Relation]:
        required = ("relation", "word_role", "related_role")
        cells: dict[str, dict[str, str]] = {}
        relations = {}
        for line in self.lines("relations", required, _RELATION_OPTIONS):
            # A later row for a relation changes only what it gives.
            name = line.name("relation")
            cells.setdefault(name, {}).update(item for item in line.row.cells.items() if item[1])
            relations[name] = _relation(Line(line.path, Row(line.row.line, cells[name])))
        for name, path in (_files(self.replacing) | _files(self.adding)).items():
            if name not in (*relations, *_OTHER_FILES) and path.suffix.lower() != _TEXT_SUFFIX:
                raise TrsemError(f"{path.name} names no relation. Declare {name} in relations.csv.")
        return relations

    def pairs(self, relation: Relation) -> list[tuple[str, str]]:
        roles = (relation.word_role, relation.related_role)
        pairs = []
        for line in self.lines(relation.relation, roles):
            word, related = map(line.word, roles)
            if tr_lower(word) == tr_lower(related):
                raise line.error(f"{word} is paired with itself.")
            pairs.append((word, related))
        return pairs

    def patterns(self, relations: dict[str, Relation]) -> list[Entry]:
        lines = self.lines("patterns", ("relation", "pattern"), ("name", "origin"))
        known = (*relations, LIST, *map(str.lower, PROFILES))
        entries = (_entry(line, relations) for line in lines if line.is_about(known))
        return list({(e.relation, e.pattern.text, e.pass_name): e for e in entries}.values())

    def examples(self) -> list[tuple[str, str, str, bool, str | None]]:
        relations, columns = self.relations(), ("relation", "word", "related", "is_correct")
        return [
            (
                line.name("relation"),
                line.word("word"),
                line.word("related"),
                line.answer("is_correct"),
                line.row["drawn_from"] or None,
            )
            for line in self.lines("examples", columns, ("drawn_from",))
            if line.is_about(relations)
        ]

    def priors(self) -> list[tuple[str, str, str, float, float]]:
        keys, numbers = ("relation", "round", "feature"), ("weight", "when_small")
        rows = {
            (line.name("relation"), line.name("round"), line.row["feature"]): (
                line.number("weight"),
                line.number("when_small"),
            )
            for line in self.lines("priors", (*keys, *numbers))
        }
        return [(*key, *weights) for key, weights in rows.items()]


def _files(folder: Path | None) -> dict[str, Path]:
    if folder is None:
        return {}
    if not folder.is_dir():
        raise TrsemError(f"{folder} is not a folder of seed files.")
    files: dict[str, Path] = {}
    for path in sorted(folder.iterdir()):
        if path.suffix.lower() in (*_TABLE_SUFFIXES, _TEXT_SUFFIX) and path.name[0] not in ".~":
            other = files.setdefault(identifier(path.stem), path)
            if other != path:
                raise TrsemError(f"{folder} has both {other.name} and {path.name}. Keep one.")
    return files


def _rows(path: Path, columns: Sequence[str], optional: Sequence[str]) -> list[Row]:
    """An empty file needs no header."""
    try:
        return read_table(path, columns, optional)
    except TrsemError:
        if read_rows(path):
            raise
        return []


def _relation(line: Line) -> Relation:
    name = line.name("relation")
    if name in (LIST, *_OTHER_FILES) or name.upper() in PROFILES:
        raise line.error(f"{name} is reserved; give the relation another name.")
    roles = tr_lower(line.word("word_role")), tr_lower(line.word("related_role"))
    if roles[0] == roles[1]:
        raise line.error("the two roles head the seed file's columns, so they must differ.")
    slot = (line.row["word_slot"] or "X").upper()
    if slot not in ("X", "Y"):
        raise line.error(f"word_slot must be X or Y, not '{slot}'.")
    classes = set(re.findall(r"\w+", identifier(line.row["parts_of_speech"] or "Noun Prop")))
    if "noun" not in classes or classes - {"noun", "prop", "adj"}:
        raise line.error("parts_of_speech must be Noun, with Prop or Adj if wanted.")
    threshold = line.number("threshold", default=0.5)
    if not 0 <= threshold <= 1:
        raise line.error(f"threshold must be between 0 and 1, not {line.row['threshold']}.")
    return Relation(
        name,
        *roles,
        word_slot=slot,
        is_symmetric=line.answer("is_symmetric", default=False),
        takes_names="prop" in classes,
        takes_adjectives="adj" in classes,
        respects_negation=line.answer("respects_negation", default=True),
        is_transitive=line.answer("is_transitive", default=False),
        threshold=threshold,
    )


def _entry(line: Line, relations: dict[str, Relation]) -> Entry:
    relation, origin = line.name("relation"), identifier(line.row["origin"]) or "user"
    if relation.upper() in PROFILES:
        relation, pass_name = relation.upper(), "profile"
    else:
        pass_name = "paper" if origin == "paper" else "phrase"
    slot_class = relations[relation].slot_class if relation in relations else "Nominal"
    try:
        pattern = notation.parse(line.row["pattern"], slot_class)
    except TrsemError as error:
        raise line.error(str(error)) from None
    has_options = pattern.slot("X").options or pattern.slot("Y").options
    if pass_name != "phrase" and (has_options or len(pattern.parts) > 1):
        raise line.error("the papers' patterns join single words: no List, Head or gap.")
    if relation == LIST and (len(pattern.parts) > 1 or not pattern.x_is_first):
        raise line.error("a list pattern has X before Y, and no gap.")
    name = normalise(line.row["name"]) or pattern.text
    return Entry(relation, name, pattern, origin, pass_name)
