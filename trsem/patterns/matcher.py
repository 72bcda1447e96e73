"""Walks a trie of patterns from every token at once.

SQL sorts the forms into classes that fit the same elements (sql/templates/matching.jinja). Here
the trie becomes a table of the next state for each state and class, so a step is one lookup.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import pyarrow as pa

from trsem.patterns.layout import Columns, Tokens, in_pieces
from trsem.patterns.terms import Terms

SLOT_COLUMNS = ("position", "id", "form_id")
COLUMNS = (
    "pattern_id",
    "sentence_id",
    *(f"{slot}_{column}" for slot in "xy" for column in SLOT_COLUMNS),
)
ABSENT = -1


@dataclass(frozen=True)
class Walk:
    """A state is a set of the trie's nodes. In state 0 nothing can match; state 1 is the root.

    `endings` has a column (pattern, X's place, Y's place) for each pattern that a state completes.
    """

    next_states: np.ndarray
    ending_counts: np.ndarray
    first_endings: np.ndarray
    endings: np.ndarray

    @classmethod
    def of(cls, fits: np.ndarray, moves: pa.Table, endings: pa.Table) -> "Walk":
        """`fits[element, class]` says what fits. The last class is the sentence's edge."""
        onward, ended = defaultdict(list), defaultdict(list)
        for move in moves.to_pylist():
            onward[move["state"]].append((move["element_id"], move["next_state"]))
        for ending in endings.to_pylist():
            ended[ending["state"]].append(
                (ending["pattern_id"], ending["x_place"], ending["y_place"])
            )
        states, next_states = _determinise(fits, onward)
        completed = [[row for node in nodes for row in ended[node]] for nodes in states]
        counts = np.array([len(rows) for rows in completed])
        flat = np.array([row for rows in completed for row in rows], np.int32).reshape(-1, 3)
        return cls(next_states, counts, np.cumsum(counts) - counts, flat.T.copy())

    def hits(self, classes: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Where each hit starts, and its column of `endings`."""
        starts, states = map(np.concatenate, zip(*self._completions(classes), strict=True))
        counts = self.ending_counts.take(states)
        firsts = self.first_endings.take(states) - (np.cumsum(counts) - counts)
        owners = np.arange(len(counts)).repeat(counts)
        return starts.take(owners), firsts.take(owners) + np.arange(len(owners))

    def _completions(self, classes: np.ndarray) -> Iterator[tuple[np.ndarray, np.ndarray]]:
        width, completes = self.next_states.shape[1], self.ending_counts != 0
        states = self.next_states[1].take(classes[:-1])
        starts = np.flatnonzero(states != 0)
        states = states.take(starts)
        for place in range(1, len(classes)):
            done = np.flatnonzero(completes.take(states))
            yield starts.take(done), states.take(done)
            if not len(starts):
                return
            states *= width
            states += classes[place:].take(starts, mode="clip")
            states = self.next_states.take(states)
            alive = np.flatnonzero(states != 0)
            starts, states = starts.take(alive), states.take(alive)


def _determinise(
    fits: np.ndarray, onward: dict[int, list[tuple[int, int]]]
) -> tuple[list[tuple[int, ...]], np.ndarray]:
    """The subset construction. A walk that steps on an edge ends there, unless it began there."""
    states: list[tuple[tuple[int, ...], bool]] = [((), False), ((0,), False)]
    numbers = {state: number for number, state in enumerate(states)}

    def number(nodes: np.ndarray, has_ended: bool = False) -> int:
        state = (tuple(sorted(nodes.tolist())), has_ended and len(nodes) > 0)
        if state not in numbers:
            numbers[state] = len(states)
            states.append(state)
        return numbers[state]

    rows = []
    for nodes, has_ended in states:
        row = np.zeros(fits.shape[1], np.int32)
        moves = [] if has_ended else [move for node in nodes for move in onward[node]]
        if moves:
            elements, targets = np.array(moves).T
            taken = fits[elements].T
            packed = np.ascontiguousarray(np.packbits(taken, axis=1))
            signatures = packed.view(f"V{packed.shape[1]}").ravel()
            _, examples, groups = np.unique(signatures, return_index=True, return_inverse=True)
            row[:] = np.array([number(targets[taken[example]]) for example in examples])[groups]
            row[-1] = number(targets[taken[-1]], has_ended=nodes != (0,))
        rows.append(row)
    return [nodes for nodes, _ in states], np.array(rows)


@dataclass(frozen=True)
class Matcher:
    """A row for each place where a pattern, or one side of its gap, matches.

    A slot on the other side of the gap is 0 throughout. Positions count tokens from 1. With
    `terms`, a term is one word, which has its head's form and position.
    """

    columns: list[str]
    walk: Walk
    words: np.ndarray
    classes: np.ndarray
    term_classes: np.ndarray
    terms: Terms | None

    def __call__(self, sentences: pa.RecordBatch) -> pa.RecordBatch:
        return in_pieces(sentences, self._match)

    def _match(self, tokens: Tokens) -> Columns:
        classes, terms = self.classes.take(tokens.forms), np.zeros(len(tokens.forms), np.int32)
        kept = None
        if self.terms:
            heads, term_ids, stays = self.terms.find(tokens.forms)
            terms[heads] = term_ids
            classes[heads] = self.term_classes.take(tokens.forms[heads])
            kept = np.flatnonzero(stays)
            classes = classes.take(kept)
        starts, endings = self.walk.hits(classes)
        pattern_ids, *offsets = (row.take(endings) for row in self.walk.endings)
        # The first token is an edge, whose word and form are 0.
        slots = [(starts + offset) * (offset != ABSENT) for offset in offsets]
        if kept is not None:
            slots = [kept.take(places) for places in slots]
        inside = np.maximum(*slots)
        found = {"pattern_id": pattern_ids}
        if "sentence_id" in self.columns:
            found["sentence_id"] = tokens.sentence_ids(inside)
        for slot, places in zip("xy", slots, strict=True):
            forms = tokens.forms.take(places)
            # Terms are numbered after all lemmas.
            found[f"{slot}_id"] = np.maximum(self.words.take(forms), terms.take(places))
            if f"{slot}_form_id" in self.columns:
                found[f"{slot}_form_id"] = forms.astype(np.int32)
            if f"{slot}_position" in self.columns:
                edges = tokens.edges.take(tokens.owners.take(places))
                found[f"{slot}_position"] = (places - edges).astype(np.int32)
        return found
