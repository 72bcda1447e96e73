"""From what a user typed to the rows that are stored."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import duckdb
import pyarrow as pa

from trsem.assets import statement
from trsem.errors import TrsemError
from trsem.exports.selection import RelationType, relation_types
from trsem.pair_lists import clean_word, find_relation, relation_named
from trsem.review.choices import Decision
from trsem.turkish import tr_lower

_TYPED = pa.schema({"place": pa.int32(), "word": pa.string(), "related": pa.string()})


@dataclass(frozen=True)
class Verdict:
    """One row of the view `decisions`."""

    decision: str
    relation: str | None
    word: str
    related: str | None

    def __str__(self) -> str:
        if self.related is None:
            return f"{self.decision} {self.word}"
        return f"{self.decision} {self.relation}: {self.word} - {self.related}"


@dataclass(frozen=True)
class Ruling:
    """A decision in the corpus's spelling, with what its maker should know."""

    verdicts: tuple[Verdict, ...]
    notes: tuple[str, ...]


@dataclass(frozen=True)
class _Spelling:
    word: str
    related: str
    has_word: bool
    has_related: bool
    relation: str | None
    is_accepted: bool | None


def resolve(connection: duckdb.DuckDBPyConnection, decisions: Sequence[Decision]) -> list[Ruling]:
    """Raises TrsemError at the first decision that is unclear."""
    types = relation_types(connection)
    typed = [
        {"place": place, "word": _typed(each.word), "related": _typed(each.related)}
        for place, each in enumerate(decisions)
    ]
    connection.register("typed_pairs", pa.Table.from_pylist(typed, _TYPED))
    spellings = defaultdict(list)
    for place, *row in connection.execute(statement("queries/review/spellings")).fetchall():
        spellings[place].append(_Spelling(*row))
    connection.unregister("typed_pairs")
    rulings = []
    for place, decision in enumerate(decisions):
        try:
            rulings.append(_ruling(decision, spellings[place], types))
        except TrsemError as error:
            raise TrsemError(f"{decision.origin}{error}") from None
    return rulings


def _typed(text: str) -> str:
    """Capitals throughout are a way of typing, and no sign of a name."""
    word = clean_word(text)
    return tr_lower(word) if word.isupper() else word


def _ruling(
    decision: Decision, spellings: list[_Spelling], types: Mapping[str, RelationType]
) -> Ruling:
    found = spellings[0]
    if not found.word or not (found.related or decision.action == "block"):
        raise TrsemError("A word of the decision is empty.")
    if decision.action == "block":
        lack = () if found.has_word else (f"The corpus lacks {found.word}.",)
        return Ruling((Verdict("block", None, found.word, None),), lack)
    relation = _relation(decision, spellings, types)
    found = next((each for each in spellings if each.relation == relation), found)
    if tr_lower(found.word) == tr_lower(found.related):
        raise TrsemError(f"{found.word} is paired with itself.")
    pair = (found.word, found.related)
    known = (found.has_word, found.has_related)
    notes = tuple(
        f"The corpus lacks {word}." for word, has in zip(pair, known, strict=True) if not has
    )
    if found.relation != relation and not notes:
        roles = f"{types[relation].word_role} {pair[0]}, {types[relation].related_role} {pair[1]}"
        notes = (f"No candidate of {relation} has {roles}.",)
    if decision.action != "change":
        return Ruling((Verdict(decision.action, relation, *pair),), notes)
    if not (new := find_relation(decision.new_relation or relation, types)):
        raise TrsemError(
            f"{decision.new_relation!r} is neither a decision, such as accept or reject, nor one"
            f" of the relations {', '.join(sorted(types))}."
        )
    if new == relation and (types[new].is_symmetric or not decision.reverse):
        raise TrsemError(f"{pair[0]} - {pair[1]} is in {relation} already. Accept it instead.")
    turned = pair[::-1] if decision.reverse else pair
    return Ruling((Verdict("reject", relation, *pair), Verdict("accept", new, *turned)), notes)


def _relation(
    decision: Decision, spellings: list[_Spelling], types: Mapping[str, RelationType]
) -> str:
    """The one named, else the only one in which the pair is accepted or a candidate."""
    if decision.relation:
        return relation_named(decision.relation, types)
    accepted = {each.relation for each in spellings if each.relation and each.is_accepted}
    relations = accepted or {each.relation for each in spellings if each.relation}
    if len(relations) == 1:
        return relations.pop()
    state = f"a candidate of {' and '.join(sorted(relations))}" if relations else "no candidate"
    raise TrsemError(f"{decision.word} - {decision.related} is {state}. Name the relation.")
