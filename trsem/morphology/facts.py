"""All that zeyrek's conditions can see of a path through its graph, as the bits of one integer.

zeyrek tests a condition by reading the path's whole history. Here each thing that a condition asks
is a fact, updated at every move. Paths that agree on the facts which can still be asked have the
same future, so the endless set of paths becomes a finite set of states.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from trsem.morphology.repairs import Sound

Test = Callable[[int], bool]

_ABOUT_THE_STEM = {
    "DictionaryItemIs",
    "DictionaryItemIsAny",
    "HasAnyRootAttribute",
    "HasRootAttribute",
    "RootSurfaceIs",
    "RootSurfaceIsAny",
    "SecondaryPosIs",
}
SOUND_BITS = {sound: 1 << place for place, sound in enumerate(Sound)}
SOUNDS = sum(SOUND_BITS.values())
HAS_TAIL = SOUNDS + 1


@dataclass(frozen=True)
class Move:
    """A step into `target`; the step that reads the stem has no `source`."""

    source: Any
    target: Any
    has_letters: bool


# A fact's value after a move: a constant, or the mask of earlier facts of which any must hold.
Rule = Callable[[Move, int], bool | int]


@dataclass(frozen=True)
class Effect:
    """What a move does to the facts."""

    sets: int
    keeps: int
    copies: tuple[tuple[int, int], ...]

    def apply(self, bits: int) -> int:
        after = bits & self.keeps | self.sets
        for sources, target in self.copies:
            if bits & sources:
                after |= target
        return after

    def needs(self, wanted: int) -> int:
        """The facts before the move that decide the wanted ones after it."""
        needed = wanted & self.keeps
        for sources, target in self.copies:
            if wanted & target:
                needed |= sources
        return needed


def sound_bits(sounds: Iterable[Any]) -> int:
    return sum(SOUND_BITS[sound] for sound in sounds)


class Facts:
    """Gives each question a bit. All conditions are compiled before the first effect is taken."""

    def __init__(self) -> None:
        self.stem_conditions: dict[int, Any] = {}
        self._bits: dict[str, int] = {}
        self._rules: dict[int, Rule] = {}

    def compile(self, condition: Any) -> tuple[Test, int]:
        """A test on the bits, and the mask of those that it reads."""
        kind = type(condition).__name__
        if condition is None:
            return lambda _: True, 0
        if kind == "NotCondition":
            test, reads = self.compile(condition.condition)
            return lambda bits: not test(bits), reads
        if kind == "CombinedCondition":
            parts = [self.compile(part) for part in condition.conditions]
            combine = all if condition.operator == "AND" else any
            reads = 0
            for _, part_reads in parts:
                reads |= part_reads
            return lambda bits: combine(test(bits) for test, _ in parts), reads
        bit = self._question(kind, condition)
        return lambda bits: bits & bit != 0, bit

    def effect(self, move: Move) -> Effect:
        sets, keeps, copies = 0, sum(self.stem_conditions), []
        for bit, rule in self._rules.items():
            value = rule(move, bit)
            if value is True:
                sets |= bit
            elif value == bit:
                keeps |= bit
            elif value:
                copies.append((value, bit))
        return Effect(sets, keeps, tuple(copies))

    def _bit(self, name: str, rule: Rule | None = None) -> int:
        bit = self._bits.setdefault(name, HAS_TAIL << (len(self._bits) + 1))
        if rule:
            self._rules[bit] = rule
        return bit

    def _question(self, kind: str, condition: Any) -> int:
        if kind == "HasPhoneticAttribute":
            return SOUND_BITS[condition.attribute]
        if kind == "HasTail":
            return HAS_TAIL
        if kind in _ABOUT_THE_STEM:
            bit = self._bit(repr(condition))
            self.stem_conditions[bit] = condition
            return bit
        # What is left names states or morphemes, one or several, in its only attribute.
        named = next(iter(vars(condition).values()), ())
        ids = tuple(part.id_ for part in ([named] if hasattr(named, "id_") else named))
        return self._bit(f"{kind}{ids}", self._history_rule(kind, ids))

    def _history_rule(self, kind: str, ids: tuple[str, ...]) -> Rule:
        by_morpheme = "Morpheme" in kind

        def is_named(state: Any) -> bool:
            return (state.morpheme if by_morpheme else state).id_ in ids

        def in_this_group(move: Move, own: int) -> bool | int:
            return is_named(move.target) or (not move.target.derivative and own)

        match kind:
            case "HasAnySuffixSurface":
                return lambda move, own: (move.has_letters and move.source is not None) or own
            case "HasDerivation":
                return lambda move, own: move.target.derivative or own
            case "ContainsMorpheme":
                return lambda move, own: is_named(move.target) or own
            case "NoSurfaceAfterDerivation":
                return lambda move, own: (
                    move.target.derivative or move.target.pos_root or (not move.has_letters and own)
                )
            case (
                "PreviousMorphemeIs"
                | "PreviousMorphemeIsAny"
                | "PreviousStateIs"
                | "PreviousStateIsAny"
            ):
                return lambda move, _: move.source is not None and is_named(move.source)
            case "PreviousStateIsNot":
                return lambda move, _: move.source is None or not is_named(move.source)
            case "LastDerivationIs" | "LastDerivationIsAny":
                return lambda move, own: is_named(move.target) if move.target.derivative else own
            case "CurrentGroupContainsAny":
                return in_this_group
            case "PreviousGroupContains" | "PreviousGroupContainsMorpheme":
                this_group = self._bit(f"{kind}{ids} so far", in_this_group)
                return lambda move, own: this_group if move.target.derivative else own
            case "HasTailSequence":
                return self._ends_with(ids)
            case "ContainsMorphemeSequence":
                ends = self._ends_with(ids)
                return lambda move, own: own | ends(move, own)
        raise TypeError(f"unknown zeyrek condition {kind}")

    def _ends_with(self, ids: tuple[str, ...]) -> Rule:
        start = ids[:-1]
        before = self._bit(f"HasTailSequence{start}", self._ends_with(start)) if start else True
        return lambda move, _: move.target.morpheme.id_ == ids[-1] and before
