"""Finds WordNet's files in a folder, in NLTK's data folder or in an archive."""

import shutil
import tarfile
import zipfile
from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from typing import IO

from trsem.errors import TrsemError

COUNTS = "ic-semcor.dat"
_PARTS = ("noun", "verb", "adj", "adv")
_REQUIRED = [f"{kind}.{part}" for kind in ("data", "index") for part in _PARTS]
_WANTED = {*_REQUIRED, COUNTS, *(f"{part}.exc" for part in _PARTS)}
_SUBFOLDERS = ("", "dict", "wordnet", "corpora", "corpora/wordnet")


def members(path: Path) -> list[Path]:
    """The files and archives that hold the WordNet at `path`, the most binding first."""
    if path.is_dir():
        folders = [path / name for name in _SUBFOLDERS]
        found = [folder / name for folder in folders for name in (*sorted(_WANTED), "wordnet.zip")]
    else:
        folders, found = [path.parent], [path, path.parent / COUNTS]
    for folder in [*folders, path.parent]:
        found += [folder / "wordnet_ic" / COUNTS, folder / "wordnet_ic.zip"]
    return [file for file in dict.fromkeys(found) if file.is_file()]


def gather(path: Path, folder: Path) -> None:
    """Copy the files that are needed into `folder`, under their plain names."""
    for member in reversed(members(path)):
        try:
            for name, source in _contents(member):
                with source, (folder / name).open("wb") as target:
                    shutil.copyfileobj(source, target)
        except (OSError, EOFError, tarfile.TarError, zipfile.BadZipFile) as error:
            cause = str(error).splitlines()[0].rstrip(":")
            raise TrsemError(f"{member} cannot be read as WordNet: {cause}.") from error
    for name in _REQUIRED:
        if not (folder / name).exists():
            raise TrsemError(f"{path} has no {name}. Give WordNet's dict folder or wordnet.zip.")


def _contents(file: Path) -> Iterator[tuple[str, IO[bytes]]]:
    if file.name in _WANTED:
        yield file.name, file.open("rb")
    elif file.suffix.lower() == ".zip":
        with zipfile.ZipFile(file) as zipped:
            for entry in zipped.namelist():
                if (name := PurePosixPath(entry).name) in _WANTED:
                    yield name, zipped.open(entry)
    else:
        with tarfile.open(file) as tarred:
            for info in tarred:
                name = PurePosixPath(info.name).name
                if name in _WANTED and info.isfile() and (source := tarred.extractfile(info)):
                    yield name, source
