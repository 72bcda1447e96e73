"""The taxonomy as a category tree, in which each word has one parent."""

import heapq
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from trsem.errors import TrsemError
from trsem.exports.destination import starts_with
from trsem.exports.selection import Extract, spellings
from trsem.exports.sheets import write_sheet

_COLUMNS = ("category", "parent", "depth", "score", "path")

is_tree = starts_with(",".join(_COLUMNS) + "\n")

Scores = dict[str, dict[str, float]]  # a hypernym, its hyponyms and their scores
Parents = dict[str, str | None]


def write_tree(extract: Extract, path: Path) -> int:
    scores: Scores = {}
    for word, related, score in extract.rows("word", "related", "score"):
        scores.setdefault(word, {})[related] = score
    parents = choose_parents(scores, _root(extract.selection.root, scores))
    write_sheet(path, [_COLUMNS, *_rows(scores, parents)], excel=False)
    return len(parents)


def choose_parents(scores: Scores, root: str | None) -> Parents:
    """Grow a tree along the best pairs, then move each word under its most specific category."""
    parents: Parents = {}
    if root is not None:
        _grow(scores, parents, [root])
    else:
        hyponyms = {word for kinds in scores.values() for word in kinds}
        _grow(scores, parents, [word for word in scores if word not in hyponyms])
        # What is left hangs on a cycle, which has no top. Its widest category serves as one.
        for word in sorted(scores, key=lambda word: -len(scores[word])):
            if word not in parents:
                _grow(scores, parents, [word])
    _deepen(scores, parents)
    return parents


def _root(typed: str | None, scores: Scores) -> str | None:
    if typed is None:
        return None
    found = spellings([typed], scores)
    if not found:
        raise TrsemError(f"{typed} has no hyponym in this selection. Choose another --root.")
    return typed if typed in found else max(found, key=lambda word: len(scores[word]))


def _grow(scores: Scores, parents: Parents, roots: Sequence[str]) -> None:
    parents.update(dict.fromkeys(roots))
    frontier = sorted(edge for root in roots for edge in _edges(scores, root))
    while frontier:
        _, parent, word = heapq.heappop(frontier)
        if word not in parents:
            parents[word] = parent
            for edge in _edges(scores, word):
                heapq.heappush(frontier, edge)


def _deepen(scores: Scores, parents: Parents) -> None:
    """serçe goes from hayvan to kuş, if kuş is under hayvan. Each move deepens, so this ends."""
    edges = sorted(edge for parent in parents for edge in _edges(scores, parent))
    moved = True
    while moved:
        moved = False
        for _, parent, word in edges:
            line = _path(parents, parent)
            if parents[word] in line[:-1] and word not in line:
                parents[word] = parent
                moved = True


def _edges(scores: Scores, parent: str) -> Iterable[tuple[float, str, str]]:
    return ((-score, parent, word) for word, score in scores.get(parent, {}).items())


def _path(parents: Parents, word: str) -> list[str]:
    path = [word]
    while (parent := parents[path[-1]]) is not None:
        path.append(parent)
    return path[::-1]


def _rows(scores: Scores, parents: Parents) -> Iterator[Sequence[object]]:
    """Depth first: tops in Turkish order, and siblings best first, as the pairs came."""
    children = defaultdict(list)
    for parent, kinds in scores.items():
        children[parent] = [word for word in kinds if parents.get(word) == parent]
    stack = [word for word in reversed(scores) if word in parents and parents[word] is None]
    while stack:
        word = stack.pop()
        path, above = _path(parents, word), parents[word]
        score = None if above is None else scores[above][word]
        yield word, above, len(path) - 1, score, " > ".join(path)
        stack += reversed(children[word])
