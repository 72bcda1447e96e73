"""A decision, as a user gives it."""

from dataclasses import dataclass, field

from trsem.errors import TrsemError

ACTIONS = ("accept", "reject", "change", "block")


@dataclass(frozen=True)
class Decision:
    """`word` is the hypernym or the whole. Accepting a pair that the lexicon lacks adds it.

    `change` rejects the pair in `relation` and accepts it in `new_relation`, with its two words
    swapped if `reverse`. `block` needs `word` alone. `origin` starts any message about it.
    """

    action: str
    word: str
    related: str = ""
    relation: str | None = None
    new_relation: str | None = None
    reverse: bool = False
    origin: str = field(default="", compare=False)

    def __post_init__(self) -> None:
        if self.action not in ACTIONS:
            raise TrsemError(f"A decision is one of {', '.join(ACTIONS)}, not {self.action!r}.")
        if (self.action == "change") != bool(self.new_relation or self.reverse):
            raise TrsemError("A change, and nothing else, takes a new relation or is reversed.")
