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
        dialect = sqlglot.Dialect.get_or_raise("duckdb")
        tokens = dialect.tokenize(prefix + sql)
        tree, *others = dialect.parser().parse(tokens, prefix + sql)
        if others or not isinstance(tree, exp.Query | exp.Pivot):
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


def _references(tree: "exp.Expr", offset: int) -> tuple[Reference, ...]:
    from sqlglot import exp

    found = []
    for table in tree.find_all(exp.Table):
        if not isinstance(table.this, exp.Identifier):
            continue
        if table.db:
            raise ValueError(f"write {table.name}, without {table.db}")
        if table.name.lower() in _visible_ctes(table):
            continue
        query = table.find_ancestor(exp.Select, exp.Pivot)
        is_whole = not isinstance(query, exp.Select) or any(
            column.is_star or column.find(exp.Columns) for column in query.selects
        )
        start, end = table.this.meta["start"] - offset, table.this.meta["end"] + 1 - offset
        found.append(Reference(table.name.lower(), start, end, bool(table.alias), is_whole))
    return tuple(sorted(found, key=lambda reference: reference.start))


def _visible_ctes(table: "exp.Expr") -> set[str]:
    """A CTE sees only those before it, so it may be named as the table that it reads.

    sqlglot's `traverse_scope` knows this too, but loses the tables of a PIVOT statement.
    """
    from sqlglot import exp

    names: set[str] = set()
    child = table
    while parent := child.parent:
        if isinstance(parent, exp.With):
            visible = parent.expressions[: (child.index or 0) + bool(parent.recursive)]
        else:
            clause = parent.args.get("with_")
            visible = clause.expressions if clause and clause is not child else []
        names.update(cte.alias.lower() for cte in visible)
        child = parent
    return names
