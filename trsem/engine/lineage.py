"""What a piece of SQL reads, found by parsing it."""

import hashlib
import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sqlglot import exp


@dataclass(frozen=True)
class Reference:
    """A plain table name, and where it stands in the text."""

    table: str
    start: int
    end: int
    has_alias: bool
    reads_every_column: bool


@dataclass(frozen=True)
class Lineage:
    """`digest` ignores comments and layout. `names` are all identifiers, columns among them."""

    digest: str
    references: tuple[Reference, ...]
    functions: tuple[str, ...]
    names: tuple[str, ...]


def replace_tables(sql: str, lineage: Lineage, replacement: Callable[[Reference], str]) -> str:
    """The text as written, but for its table names."""
    for reference in sorted(lineage.references, key=lambda found: -found.start):
        sql = sql[: reference.start] + replacement(reference) + sql[reference.end :]
    return sql


def digest(*parts: object) -> str:
    text = json.dumps(parts, sort_keys=True, default=_plain)
    return hashlib.sha256(text.encode()).hexdigest()[:32]


def _plain(value: object) -> object:
    # A set's own order depends on the hash seed.
    return sorted(map(str, value)) if isinstance(value, set | frozenset) else str(value)


def trace(sql: str, prefix: str = "") -> Lineage:
    """The lineage of `prefix + sql`, with positions in `sql`. Raises ValueError on bad SQL."""
    import sqlglot
    from sqlglot import exp

    try:
        tokens = sqlglot.tokenize(prefix + sql, read="duckdb")
        tree = sqlglot.parse_one(prefix + sql, read="duckdb")
        if not isinstance(tree, exp.Query):
            raise ValueError("it must be one SELECT")
        references = _references(tree, len(prefix))
    except sqlglot.errors.SqlglotError as error:
        raise ValueError(str(error).splitlines()[0]) from error
    calls = zip(tokens, tokens[1:], strict=False)
    return Lineage(
        digest([(token.token_type.name, token.text) for token in tokens]),
        references,
        tuple(sorted({token.text.lower() for token, after in calls if after.text == "("})),
        tuple(sorted({name.name.lower() for name in tree.find_all(exp.Identifier)})),
    )


def _references(tree: "exp.Query", offset: int) -> tuple[Reference, ...]:
    """Scopes tell a CTE from a table of the same name."""
    from sqlglot import exp
    from sqlglot.optimizer.scope import traverse_scope

    if any(pivot.this for pivot in tree.find_all(exp.Pivot)):
        raise ValueError("write `from t unpivot (...)`, since scopes miss the statement form")
    found = {}
    for scope in traverse_scope(tree):
        query = scope.expression
        has_star = isinstance(query, exp.Select) and any(
            column.is_star or column.find(exp.Columns) for column in query.selects
        )
        ctes = {name.lower() for name in scope.cte_sources}
        for table in scope.tables:
            if not isinstance(table.this, exp.Identifier) or table.name.lower() in ctes:
                continue
            if table.db:
                raise ValueError(f"write {table.name}, without {table.db}")
            start, end = table.this.meta["start"] - offset, table.this.meta["end"] + 1 - offset
            found[start] = Reference(table.name.lower(), start, end, bool(table.alias), has_star)
    return tuple(found[start] for start in sorted(found))
