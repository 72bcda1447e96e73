"""What every reader takes and gives."""

from dataclasses import dataclass, field
from typing import IO


@dataclass(frozen=True)
class Document:
    """Text with one paragraph a line: wraps joined and markup gone, but not yet normalised."""

    name: str
    text: str
    metadata: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Source:
    """One decompressed file. `label` names it in errors and `name` in documents."""

    label: str
    name: str
    stream: IO[bytes]
    text_column: str | None
