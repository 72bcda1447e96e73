"""Review at a terminal: one pair at a time, and a key for each decision."""

import sys
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import typer

from trsem.exports.selection import RelationType
from trsem.pair_lists import clean_word
from trsem.review.choices import Decision
from trsem.review.journal import Journal
from trsem.terminal import printable
from trsem.turkish import fold, tr_lower

Pair = Mapping[str, Any]
_KEYS = (
    "[a]ccept [r]eject [s]kip [c]hange relation [t]urn round [b]lock a word [n]ew pair"
    " [u]ndo [q]uit"
)
_SYMMETRIC_KEYS = _KEYS.replace(" [t]urn round", "")


@dataclass(frozen=True)
class _Move:
    place: int
    decision: Decision | None


def run(pairs: Sequence[Pair], types: Mapping[str, RelationType], journal: Journal) -> None:
    """Ask until the pairs or the user's patience end. The journal has each decision at once."""
    moves: list[_Move] = []
    place = 0
    with suppress(KeyboardInterrupt, EOFError):
        while place < len(pairs):
            pair = pairs[place]
            blocked = {each.word for each in journal.decisions if each.action == "block"}
            if blocked & {pair["word"], pair["related"]}:
                place += 1
                continue
            _show(pair, types[pair["relation"]], f"{place + 1}/{len(pairs)}")
            key = _key(_SYMMETRIC_KEYS if types[pair["relation"]].is_symmetric else _KEYS)
            if key == "q":
                return
            if key == "u" and moves:
                place = moves.pop().place
            elif key in ("s", " "):
                moves.append(_Move(place, None))
                place += 1
            elif key in _DECIDERS and (decision := _DECIDERS[key](pair, types)):
                moves.append(_Move(place, decision))
                place += key != "n"
            journal.keep([move.decision for move in moves if move.decision])


def _show(pair: Pair, kind: RelationType, position: str) -> None:
    state = "accepted" if pair["is_accepted"] else "not accepted"
    _say("")
    _say(f"{position}  {kind.relation}, score {pair['score']:.2f}, {state}")
    words = f"  {kind.word_role}: {pair['word']}    {kind.related_role}: {pair['related']}"
    typer.secho(printable(words), bold=True, err=True)
    for sentence in pair["sentences"] or ["(no sentence: the score rests on other evidence)"]:
        _say(f"    {sentence}")


def _say(line: str) -> None:
    typer.echo(printable(line), err=True)


def _key(prompt: str) -> str:
    """One key from a terminal, and a line from a pipe."""
    if not sys.stdin.isatty():
        return tr_lower(_line(prompt))
    _say(prompt)
    return tr_lower(typer.getchar())


def _line(prompt: str) -> str:
    _say(prompt)
    if not (line := sys.stdin.readline()):
        raise EOFError
    return line.strip()


def _choice(options: Sequence[str]) -> int | None:
    """Any other key goes back."""
    prompt = "  ".join(f"[{number}] {option}" for number, option in enumerate(options, 1))
    answer = _key(prompt) if len(options) < 10 else _line(prompt)
    return int(answer) - 1 if answer.isdecimal() and 0 < int(answer) <= len(options) else None


def _on_pair(action: str, pair: Pair, new: str | None = None, reverse: bool = False) -> Decision:
    return Decision(action, pair["word"], pair["related"], pair["relation"], new, reverse)


def _turn(pair: Pair, types: Mapping[str, RelationType]) -> Decision | None:
    return None if types[pair["relation"]].is_symmetric else _on_pair("change", pair, reverse=True)


def _change(pair: Pair, types: Mapping[str, RelationType]) -> Decision | None:
    options: dict[str, Decision] = {}
    for name, kind in types.items():
        if name != pair["relation"]:
            for side in ("word",) if kind.is_symmetric else ("word", "related"):
                label = name if kind.is_symmetric else f"{name} ({kind.word_role}: {pair[side]})"
                options[label] = _on_pair("change", pair, name, reverse=side == "related")
    chosen = _choice(list(options))
    return None if chosen is None else list(options.values())[chosen]


def _block(pair: Pair, types: Mapping[str, RelationType]) -> Decision | None:
    words = [pair["word"], pair["related"]]
    chosen = _choice(words)
    return None if chosen is None else Decision("block", words[chosen])


def _new(pair: Pair, types: Mapping[str, RelationType]) -> Decision | None:
    if (chosen := _choice(list(types))) is None:
        return None
    kind = list(types.values())[chosen]
    word, related = (clean_word(_line(f"{role}:")) for role in (kind.word_role, kind.related_role))
    if not (word and related) or fold(word) == fold(related):
        _say("A pair needs two different words.")
        return None
    return Decision("accept", word, related, kind.relation)


_DECIDERS: dict[str, Callable[[Pair, Mapping[str, RelationType]], Decision | None]] = {
    "a": lambda pair, _: _on_pair("accept", pair),
    "r": lambda pair, _: _on_pair("reject", pair),
    "t": _turn,
    "c": _change,
    "b": _block,
    "n": _new,
}
