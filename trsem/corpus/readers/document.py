"""What every reader takes and gives."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import IO

from trsem.streams import Expansion


@dataclass(frozen=True)
class Document:
    """Text with one paragraph a line: wraps joined and markup gone, but not yet normalised."""

    name: str
    text: str
    metadata: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Source:
    """One decompressed file. `label` names it in errors and `name` in documents.

    `leave_out` is told of each archive member or sheet that cannot be read.
    """

    label: str
    name: str
    stream: IO[bytes]
    text_column: str | None
    leave_out: Callable[[str], None]
    expansion: Expansion = field(default_factory=Expansion)
