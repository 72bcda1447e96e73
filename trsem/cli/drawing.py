"""Draws a graph as a tree of text."""

from collections import deque
from collections.abc import Iterator, Mapping, Sequence

from trsem.terminal import printable

# For each node, its children with the text to show for each.
Branches = Mapping[str, Sequence[tuple[str, str]]]


def print_tree(root: str, branches: Branches) -> None:
    """A node with several parents is expanded once, nearest the root, and elsewhere ends in …."""
    homes: dict[str, str | None] = {root: None}
    waiting = deque([root])
    while waiting:
        parent = waiting.popleft()
        for child, _ in branches.get(parent, ()):
            if child not in homes:
                homes[child] = parent
                waiting.append(child)
    for line in (root, *_lines(root, branches, homes, "")):
        print(printable(line))


def _lines(
    parent: str, branches: Branches, homes: Mapping[str, str | None], indent: str
) -> Iterator[str]:
    children = branches.get(parent, ())
    for place, (child, text) in enumerate(children, 1):
        fork, rail = ("└─ ", "   ") if place == len(children) else ("├─ ", "│  ")
        is_home = homes[child] == parent
        yield indent + fork + text + (" …" if child in branches and not is_home else "")
        if is_home:
            yield from _lines(child, branches, homes, indent + rail)
