"""Word vectors in word2vec's text format."""

from dataclasses import replace
from pathlib import Path

from trsem.assets import statement
from trsem.errors import TrsemError
from trsem.exports.selection import Extract, Selection, spellings, words_of


def write_word2vec(extract: Extract, path: Path) -> int:
    parameters = {"words": _words(extract)}
    result = extract.connection.execute(statement("queries/exports/vectors"), parameters)
    rows = result.fetchmany(1000)
    if not rows:
        raise TrsemError("No word of this selection has a vector. Only frequent words get one.")
    _, count, dimensions = rows[0]
    with path.open("w", encoding="utf-8", newline="\n") as file:
        file.write(f"{count} {dimensions}\n")
        while rows:
            file.writelines(f"{row[0]}\n" for row in rows)
            rows = result.fetchmany(1000)
    return count


def _words(extract: Extract) -> list[str]:
    """The words of the pairs if a filter is about pairs, else the listed words, else all."""
    selection = extract.selection
    if replace(selection, relations=tuple(selection.relations), words=()) != Selection():
        return list(words_of(extract.pairs))
    rows = extract.connection.execute(statement("queries/exports/vector_words")).fetchall()
    words = [word for (word,) in rows]
    return spellings(selection.words, words) if selection.words else words
