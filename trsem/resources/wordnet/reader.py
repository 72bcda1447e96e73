"""WordNet as tables, through NLTK's reader."""

import io
import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO, Any

import nltk
import pyarrow as pa
from nltk.corpus.reader.wordnet import WordNetCorpusReader, WordNetError, WordNetICCorpusReader
from nltk.data import FileSystemPathPointer

from trsem.errors import TrsemError
from trsem.resources import schemas
from trsem.resources.entries import Warn
from trsem.resources.wordnet import archives

_POS_DIGITS = {"n": 1, "v": 2, "a": 3, "s": 3, "r": 4}
_LINKS = {
    **dict.fromkeys(("@", "@i"), "hypernym"),
    **dict.fromkeys(("~", "~i"), "hyponym"),
    **dict.fromkeys(("#m", "#s", "#p"), "holonym"),
    **dict.fromkeys(("%m", "%s", "%p"), "meronym"),
    "=": "attribute",
    "&": "similar",
    "^": "also",
    "!": "antonym",
    "\\": "pertainym",
    "*": "entailment",
    ">": "cause",
}
_PARSE_ERRORS = (WordNetError, ValueError, AssertionError, LookupError, StopIteration)


class _Lines(io.TextIOWrapper):
    """A file that knows the line it is on, which NLTK's errors mostly do not."""

    line = 0

    def __next__(self) -> str:  # type: ignore[override]
        self.line += 1
        return super().__next__()


class _Folder:
    """Serves NLTK's readers the gathered files, and remembers which one they are reading."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.opened: list[tuple[str, _Lines]] = []

    def open(self, name: str) -> IO[str]:
        # The names of the lexicographers' files, which Debian omits, are not used.
        if name == "lexnames":
            return io.StringIO("".join(f"{number} unused 0\n" for number in range(100)))
        if name.endswith(".exc") and not (self.path / name).exists():
            return io.StringIO()
        lines = _Lines((self.path / name).open("rb"), "utf-8")
        self.opened.append((name, lines))
        return lines


class _Reader(WordNetCorpusReader):
    def __init__(self, folder: _Folder) -> None:
        self.open = folder.open
        with warnings.catch_warnings(action="ignore"):  # of the missing multilingual data
            super().__init__(FileSystemPathPointer(str(folder.path)), None)

    def map_wn(self, version: str = "") -> None:
        """No mapping to the WordNet in NLTK's own data folder, which need not be installed."""

    def parsed(self) -> Iterator[Any]:
        """Like `all_synsets`, without keeping every synset in memory."""
        for pos, part in self._FILEMAP.items():
            with self.open(f"data.{part}") as lines:
                for line in lines:
                    if not line[0].isspace():
                        yield self._synset_from_pos_and_line(pos, line)


def read_wordnet(path: Path, scratch: Path, warn: Warn) -> tuple[pa.Table, ...]:
    """The synsets, links, senses and inflected forms of the WordNet at `path`."""
    with _data_folder(scratch) as gathered:
        folder = _Folder(gathered)
        archives.gather(path, folder.path)
        try:
            counts = _counts(folder)
            reader = _Reader(folder)
            synsets, links = _synsets(reader, counts)
        except _PARSE_ERRORS as error:
            name, lines = [each for each in folder.opened if each[1].line][-1]
            raise TrsemError(
                f"{path}: {name}, line {lines.line}: not in WordNet's format."
            ) from error
        finally:
            for _, lines in folder.opened:
                lines.close()
    known = set(synsets["synset_id"].to_pylist())
    senses = _senses(reader)
    if not known or not known.issuperset(senses["synset_id"].to_pylist()):
        raise TrsemError(f"{path}: the index names synsets that the data files lack. Copy it anew.")
    if not known.issuperset(links["target_id"].to_pylist()):
        raise TrsemError(f"{path}: a link leads to a synset that the data files lack.")
    if not counts:
        warn(f"{path} has no {archives.COUNTS}, so RES, LIN and JCN are left out.")
    elif any(_id(pos, at) not in known for pos in counts for at in counts[pos] if at):
        raise TrsemError(
            f"{path}: {archives.COUNTS} was counted on another build of WordNet. "
            "Use Princeton's 3.0 with it, or remove it."
        )
    return synsets, links, senses, _forms(reader, synsets)


@contextmanager
def _data_folder(scratch: Path) -> Iterator[Path]:
    """A temporary folder on NLTK's data path, outside which its readers open nothing."""
    with TemporaryDirectory(dir=scratch.resolve()) as folder:
        nltk.data.path.append(folder)
        try:
            yield Path(folder)
        finally:
            nltk.data.path.remove(folder)


def _id(pos: str, offset: int) -> int:
    return _POS_DIGITS[pos] * 100_000_000 + offset


def _counts(folder: _Folder) -> dict[str, dict[int, float]]:
    """By part of speech and offset. Offset 0 has the total."""
    if not (folder.path / archives.COUNTS).exists():
        return {}
    reader = WordNetICCorpusReader(FileSystemPathPointer(str(folder.path)), [archives.COUNTS])
    reader.open = folder.open
    return reader.ic(archives.COUNTS)


def _synsets(reader: _Reader, counts: dict[str, dict[int, float]]) -> tuple[pa.Table, pa.Table]:
    synsets, links = [], []
    for synset in reader.parsed():
        pos, offset = synset.pos(), synset.offset()
        synset_id = _id(pos, offset)
        counted = counts.get(pos, {})
        lemmas = ", ".join(synset.lemma_names()).replace("_", " ")
        gloss = synset.definition(), "; ".join(synset.examples())
        frequencies = counted.get(offset), counted.get(0)
        synsets.append((synset_id, pos.replace("s", "a"), lemmas, *gloss, *frequencies))
        links += [(synset_id, link, target) for link, target in sorted(set(_links(synset)))]
    return schemas.table_of(synsets, schemas.SYNSETS), schemas.table_of(links, schemas.LINKS)


def _links(synset: Any) -> Iterator[tuple[str, int]]:
    # NLTK's public methods would parse each target again to give what is only an offset here.
    pointers = [*synset._pointers.items()]
    pointers += [(symbol, targets) for (_, symbol), targets in synset._lemma_pointers.items()]
    for symbol, targets in pointers:
        if symbol in _LINKS:
            for pos, offset, *_ in targets:
                yield _LINKS[symbol], _id(pos, offset)
                if symbol == "&" and synset.pos() == "s":
                    yield "head", _id(pos, offset)


def _senses(reader: _Reader) -> pa.Table:
    rows = [
        (lemma.replace("_", " "), pos, sense, _id(pos, offset))
        for lemma, by_pos in reader._lemma_pos_offset_map.items()
        for pos, offsets in by_pos.items()
        if pos != "s"
        for sense, offset in enumerate(offsets, 1)
    ]
    return schemas.table_of(rows, schemas.SENSES)


def _forms(reader: _Reader, synsets: pa.Table) -> pa.Table:
    """Only forms with a single analysis, or a single one as a noun, get a base."""
    texts = synsets["definition"].to_pylist() + synsets["examples"].to_pylist()
    rows = []
    for form in sorted(set(re.findall("[a-z]+", " ".join(texts).lower()))):
        bases = reader._morphy(form, "n") or [
            base for pos in "var" for base in reader._morphy(form, pos)
        ]
        if len(bases) == 1 and bases != [form]:
            rows.append((form, bases[0]))
    return schemas.table_of(rows, schemas.FORMS)
