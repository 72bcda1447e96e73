"""zeyrek's suffix graph as a finite automaton, whose states are built when a word reaches them."""

import functools
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from trsem.morphology import repairs
from trsem.morphology.facts import (
    HAS_TAIL,
    SOUND_BITS,
    SOUNDS,
    Effect,
    Facts,
    Move,
    Test,
    sound_bits,
)
from trsem.morphology.repairs import Sound, graph

_UNSPOKEN = {"Nom", "Pnon"}
_CANNOT_END = SOUND_BITS[Sound.CannotTerminate]
_SHAPE_SUFFIXES = sound_bits(
    [
        Sound.CannotTerminate,
        Sound.LastLetterVoiceless,
        Sound.LastLetterVowel,
        Sound.LastVowelBack,
        Sound.LastVowelFrontal,
        Sound.LastVowelUnrounded,
    ]
)
_EXPECTED_AFTER = {
    "LAST_VOICED": sound_bits([Sound.ExpectsConsonant]),
    "LAST_NOT_VOICED": sound_bits([Sound.ExpectsVowel, Sound.CannotTerminate]),
}

# One written suffix, the morphemes that lead to it (each after a +), the state after it, and that
# state at a word's end. There are too many for a named tuple, which is built in Python.
Arc = tuple[str, str, int, int]


class _Exit(NamedTuple):
    """An edge that a path may take, and the sounds that it leaves."""

    is_silent: bool
    surface: str
    morpheme: str
    target: "_Node"
    effect: Effect
    sounds: int
    sounds_at_end: int


@dataclass(eq=False)
class _Node:
    """A state of zeyrek's graph. `reads` are the facts that its edges ask, `live` any ahead."""

    state: Any
    edges: list[tuple[Any, Test, "_Node"]] = field(default_factory=list)
    reads: int = _SHAPE_SUFFIXES
    live: int = 0
    exits: dict[int, list[_Exit]] = field(default_factory=dict)


class Automaton:
    """States are numbered as they are met; the numbers mean nothing outside this object."""

    def __init__(self) -> None:
        repairs.morphotactics()
        self._facts = Facts()
        states = [state for state in vars(graph).values() if type(state) is graph.MorphemeState]
        self._nodes = {state: _Node(state) for state in states}
        for node in self._nodes.values():
            for edge in node.state.outgoing:
                test, reads = self._facts.compile(edge.condition)
                node.edges.append((edge, test, self._nodes[edge.to_]))
                node.reads |= reads
        self._effect = functools.cache(self._facts.effect)
        self._find_live_facts()
        self._states: list[tuple[_Node, int]] = []
        self._numbers: dict[tuple[_Node, int], int] = {}
        self._arcs: dict[int, tuple[Arc, ...]] = {}
        self._starts: dict[tuple, int] = {}
        self._singled_out = self._stems_named_by_conditions()

    def start(self, stem: Any) -> int:
        """The state after one of zeyrek's stem transitions."""
        item = stem.dict_item
        kind = (
            stem.to_,
            frozenset(stem.attrs),
            frozenset(item.attributes),
            item.secondary_pos,
            item.id_ in self._singled_out and item.id_,
            stem.surface in self._singled_out and stem.surface,
        )
        state = self._starts.get(kind)
        if state is None:
            path = graph.SearchPath.initial(stem, "")
            asked = self._facts.stem_conditions.items()
            bits = sum(bit for bit, condition in asked if condition.accept(path))
            bits = self._effect(Move(None, stem.to_, True)).apply(bits) | sound_bits(stem.attrs)
            state = self._starts[kind] = self._number(self._nodes[stem.to_], bits)
        return state

    def arcs(self, state: int) -> tuple[Arc, ...]:
        """Every suffix that may be written next."""
        if state in self._arcs:
            return self._arcs[state]
        node, bits = self._states[state]
        arcs: list[Arc] = []
        for way in self._exits(node, bits | HAS_TAIL):
            after = way.effect.apply(bits)
            target = self._number(way.target, after | way.sounds)
            if way.surface:
                at_end = self._number(way.target, after | way.sounds_at_end)
                arcs.append((way.surface, way.morpheme, target, at_end))
            elif way.morpheme:
                arcs += [(s, way.morpheme + m, t, e) for s, m, t, e in self.arcs(target)]
            else:
                arcs += self.arcs(target)
        self._arcs[state] = tuple(arcs)
        return self._arcs[state]

    def closings(self, state: int) -> list[str]:
        """Each run of silent morphemes with which a word may end here."""
        node, bits = self._states[state]
        if node.state.terminal and not bits & _CANNOT_END:
            return [""]
        return [
            way.morpheme + rest
            for way in self._exits(node, bits)
            if way.is_silent
            for rest in self.closings(self._number(way.target, way.effect.apply(bits) | way.sounds))
        ]

    def _number(self, node: _Node, bits: int) -> int:
        key = (node, bits & node.live)
        number = self._numbers.get(key)
        if number is None:
            number = self._numbers[key] = len(self._states)
            self._states.append(key)
        return number

    def _exits(self, node: _Node, bits: int) -> list[_Exit]:
        seen = bits & (node.reads | SOUNDS)
        if seen not in node.exits:
            node.exits[seen] = [
                self._exit(node, place, seen & SOUNDS)
                for place, (_, test, _) in enumerate(node.edges)
                if test(seen)
            ]
        return node.exits[seen]

    @functools.cache  # noqa: B019 (there is one automaton, and it lives as long as the process)
    def _exit(self, node: _Node, place: int, before: int) -> _Exit:
        edge, _, target = node.edges[place]
        surface, sounds, sounds_at_end = "", before, before
        if edge.has_surface_form:
            heard = {sound for sound, bit in SOUND_BITS.items() if before & bit}
            surface = repairs.surface_of(edge, heard)
            expected = _EXPECTED_AFTER.get(edge.last_template_token.type_, 0)
            sounds = sound_bits(repairs.sounds_of(surface, heard)) & ~_CANNOT_END | expected
            # zeyrek does not listen to a word's last suffix.
            sounds_at_end = before & ~_CANNOT_END | expected
        name = edge.to_.morpheme.id_
        morpheme = "" if name in _UNSPOKEN else f"+{name}"
        effect = self._effect(Move(node.state, edge.to_, bool(surface)))
        is_silent = not edge.has_surface_form
        return _Exit(is_silent, surface, morpheme, target, effect, sounds, sounds_at_end)

    def _find_live_facts(self) -> None:
        """Forgetting the facts that nothing ahead can ask keeps the states few."""
        moves = [
            # A move without letters keeps every fact that one with letters keeps.
            (node, self._effect(Move(node.state, edge.to_, False)), target)
            for node in self._nodes.values()
            for edge, _, target in node.edges
        ]
        for node in self._nodes.values():
            node.live = node.reads
        has_changed = True
        while has_changed:
            has_changed = False
            for node, effect, target in moves:
                live = node.live | effect.needs(target.live) | target.live & SOUNDS
                has_changed |= live != node.live
                node.live = live

    def _stems_named_by_conditions(self) -> set[str]:
        names: set[str] = set()
        for condition in self._facts.stem_conditions.values():
            fields = vars(condition)
            items = [fields.get("dict_item"), *fields.get("items", ())]
            names.update(item.id_ for item in items if item is not None)
            names.update([fields.get("surface", ""), *fields.get("surfaces", ())])
        return names
