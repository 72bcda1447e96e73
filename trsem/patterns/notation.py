"""The pattern notation, such as `X+List gibi Mod? Y+Pl`. docs/patterns.md describes it."""

import re
from dataclasses import dataclass, replace
from itertools import product
from typing import NoReturn

from trsem.corpus.normalise import normalise
from trsem.errors import TrsemError
from trsem.patterns.traits import BITS, PARTS_OF_SPEECH, WORD_CLASSES
from trsem.turkish import tr_lower

GAP = "..."
LONGEST = 8
_SLOT_OPTIONS = ("List", "Head")
_NAMES = {name.lower(): name for name in (*BITS, *_SLOT_OPTIONS, "Any")}
# A hyphen starts a condition only before a capital, so that e-posta stays a word.
_CONDITION = re.compile(r"(?<=.)(\+|-(?=[A-Z]))(?=.)")
_MOST_OPTIONAL = 6


@dataclass(frozen=True)
class Test:
    """One way for a token to fit an element. Without a literal, any word may."""

    needed: frozenset[str] = frozenset()
    forbidden: frozenset[str] = frozenset()
    literal: str | None = None
    is_lemma: bool = False


@dataclass(frozen=True)
class Element:
    """One token's place in a pattern. It fits if any test does, or, negated, if none does."""

    tests: tuple[Test, ...]
    is_negated: bool = False
    slot: str | None = None
    options: frozenset[str] = frozenset()


Run = tuple[Element, ...]


@dataclass(frozen=True)
class Pattern:
    """For each side of the gap, if there is one, every run of elements that it stands for."""

    text: str
    parts: tuple[tuple[Run, ...], ...]

    def slot(self, name: str) -> Element:
        return next(e for runs in self.parts for e in runs[0] if e.slot == name)

    @property
    def x_is_first(self) -> bool:
        return next(element.slot for element in self.parts[0][0] if element.slot) == "X"


class _MistakeError(Exception):
    pass


def parse(text: str, slot_class: str = "Nominal") -> Pattern:
    """`slot_class` is what X and Y match when they name no part of speech themselves."""
    pieces = normalise(text).split()
    parts: list[list[tuple[Element, bool]]] = [[]]
    for place, piece in enumerate(pieces):
        if piece in (GAP, "…"):
            parts.append([])
            continue
        is_optional = len(piece) > 1 and piece.endswith("?") and not piece.startswith("\\")
        try:
            element = _element(piece[:-1] if is_optional else piece, slot_class)
            if is_optional and element.slot:
                raise _MistakeError(f"{element.slot} cannot be optional")
            if piece in ("^", "$") and place not in (0, len(pieces) - 1):
                raise _MistakeError("a sentence's edge can only begin or end a pattern")
        except _MistakeError as mistake:
            _refuse(" ".join([*pieces[:place], f"»{piece}«", *pieces[place + 1 :]]), str(mistake))
        parts[-1].append((element, is_optional))
    text = " ".join(pieces)
    _check(text, parts)
    return Pattern(text, tuple(_runs(part) for part in parts))


def _refuse(text: str, reason: str) -> NoReturn:
    raise TrsemError(f"In the pattern '{text}', {reason}.")


def _check(text: str, parts: list[list[tuple[Element, bool]]]) -> None:
    slots = [[element.slot for element, _ in part if element.slot] for part in parts]
    if sorted(slot for part in slots for slot in part) != ["X", "Y"]:
        _refuse(text, "X and Y must each appear once")
    if not all(slots):
        _refuse(text, f"{GAP} may stand once, between X and Y")
    for part in parts:
        if len(part) > LONGEST:
            _refuse(text, f"at most {LONGEST} elements may stand in a row")
        if part[0][1] or part[-1][1]:
            _refuse(text, "an optional element at either end has no effect; leave it out")
        if sum(is_optional for _, is_optional in part) > _MOST_OPTIONAL:
            _refuse(text, f"at most {_MOST_OPTIONAL} elements may be optional")


def _runs(part: list[tuple[Element, bool]]) -> tuple[Run, ...]:
    choices = [((element,), ()) if is_optional else ((element,),) for element, is_optional in part]
    return tuple(dict.fromkeys(sum(chosen, ()) for chosen in product(*choices)))


def _element(piece: str, slot_class: str) -> Element:
    if piece in ("^", "$"):
        return Element((Test(needed=frozenset({"Edge"})),))
    if len(piece) > 1 and piece.startswith("\\"):
        return Element((Test(literal=tr_lower(piece[1:])),))
    if piece == "_":
        return Element((Test(forbidden=frozenset({"Edge", "Punc"})),))
    if len(piece) > 1 and piece.startswith("!"):
        element = _element("!" if piece[1] == "!" else piece[1:], slot_class)
        if element.slot:
            raise _MistakeError(f"{element.slot} cannot be negated")
        return replace(element, is_negated=True)
    head, *conditions = _CONDITION.split(piece)
    signed = [
        (sign, _trait(name)) for sign, name in zip(conditions[::2], conditions[1::2], strict=True)
    ]
    options = frozenset(name for _, name in signed if name in _SLOT_OPTIONS)
    test = Test(
        needed=frozenset(name for sign, name in signed if sign == "+" and name in BITS),
        forbidden=frozenset(name for sign, name in signed if sign == "-" and name in BITS),
    )
    if forbidden := [name for sign, name in signed if sign == "-" and name not in BITS]:
        raise _MistakeError(f"{forbidden[0]} cannot be forbidden")
    if both := test.needed & test.forbidden:
        raise _MistakeError(f"{min(both)} is both needed and forbidden")
    if head.upper() in ("X", "Y"):
        if "Edge" in test.needed:
            raise _MistakeError(f"{head.upper()} cannot be a sentence's edge")
        if test.needed.isdisjoint((*PARTS_OF_SPEECH, *WORD_CLASSES, "With", "Without")):
            test = replace(test, needed=test.needed | {slot_class})
        return Element((test,), slot=head.upper(), options=options)
    if options:
        raise _MistakeError(f"only X and Y can take {min(options)}")
    return Element(tuple(_choice(word, test, bool(signed)) for word in head.split("|")))


def _choice(word: str, test: Test, is_lemma: bool) -> Test:
    if not word:
        raise _MistakeError("| needs a word on each side")
    if word in BITS:
        return replace(test, needed=test.needed | {word})
    return replace(test, literal=tr_lower(word), is_lemma=is_lemma)


def _trait(name: str) -> str:
    # A Turkish keyboard may have dotted or undotted the i of Ins, With or List.
    trait = _NAMES.get(tr_lower(name).replace("ı", "i"))
    if trait is None:
        raise _MistakeError(f"{name} is no feature; the features are {', '.join(_NAMES.values())}")
    return trait
