"""DuckDB's SQL as Spark's. sqlglot does the most; here is what it passes on unchanged."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import sqlglot
from sqlglot import exp
from sqlglot.optimizer.qualify import qualify


@dataclass(frozen=True)
class Translation:
    """Spark would compute a CTE for each of its readers, so `materialized` ones come first."""

    materialized: Mapping[str, str]
    query: str


def translate(sql: str, columns: Mapping[str, Sequence[str]]) -> Translation:
    """`columns` has those of each table that `sql` reads."""
    schema: dict[str, object] = {
        table: dict.fromkeys(names, "unknown") for table, names in columns.items()
    }
    tree = sqlglot.parse_one(sql, read="duckdb")
    # Spells out stars, `using` and aliases, on whose scope the two engines differ.
    tree = qualify(tree, dialect="duckdb", schema=schema)
    for rewrite in (_line_up_unions, _inline_windows, _filter_by_case, _explode_with_position):
        rewrite(tree)
    return _split(tree)


def _line_up_unions(tree: exp.Expr) -> None:
    for union in reversed(list(tree.find_all(exp.Union))):
        if union.args.get("by_name"):
            given = {column.alias_or_name: column for column in union.right.selects}
            if given.keys() != set(union.left.named_selects):
                raise ValueError("both sides of a union by name must have the same columns")
            union.right.set("expressions", [given[name] for name in union.left.named_selects])
            union.set("by_name", None)


def _inline_windows(tree: exp.Expr) -> None:
    """Spark cannot add to a named window, nor give a frame to row_number, which ignores it."""
    for select in tree.find_all(exp.Select):
        named = {window.name: window for window in select.args.get("windows") or []}
        select.set("windows", None)
        for window in list(select.find_all(exp.Window)):
            if window.parent_select is select and (base := named.get(window.alias)):
                window.set("alias", None)
                for part in ("partition_by", "order", "spec"):
                    window.set(part, window.args.get(part) or base.copy().args.get(part))
            if isinstance(window.this, exp.RowNumber):
                window.set("spec", None)


def _filter_by_case(tree: exp.Expr) -> None:
    """Spark has no `filter` on a window's aggregate."""
    for clause in list(tree.find_all(exp.Filter)):
        if isinstance(clause.parent, exp.Window):
            aggregate = clause.this
            value = exp.Literal.number(1) if aggregate.this.is_star else aggregate.this
            aggregate.set("this", exp.case().when(clause.expression.this, value))
            clause.replace(aggregate)


def _explode_with_position(tree: exp.Expr) -> None:
    """`unnest(x)` beside `generate_subscripts(x, 1)` is one `posexplode`, which counts from 0."""
    for call in list(tree.find_all(exp.Anonymous)):
        select = call.parent_select
        if call.name.lower() == "generate_subscripts" and select:
            values = call.expressions[0]
            for explode in list(select.find_all(exp.Explode)):
                if explode.this == values:
                    explode.replace(exp.column("item", "exploded"))
            names = [exp.to_identifier(name) for name in ("place", "item")]
            alias = exp.TableAlias(this=exp.to_identifier("exploded"), columns=names)
            exploded = exp.Anonymous(this="posexplode", expressions=[values.copy()])
            select.append("laterals", exp.Lateral(this=exploded, view=True, alias=alias))
            call.replace(exp.paren(exp.column("place", "exploded") + 1))


def _split(tree: exp.Expr) -> Translation:
    clause = tree.args.get("with_")
    inlined: list[exp.CTE] = []
    materialized = {}

    def spelt(query: exp.Expr) -> str:
        query = query.copy()
        query.set(
            "with_", exp.With(expressions=[cte.copy() for cte in inlined]) if inlined else None
        )
        return query.sql("spark", comments=False, unsupported_level=sqlglot.ErrorLevel.RAISE)

    for cte in clause.expressions if clause else []:
        is_materialized = cte.args.get("materialized")
        cte.set("materialized", None)
        if is_materialized:
            materialized[cte.alias] = spelt(cte.this)
        else:
            inlined.append(cte)
    return Translation(materialized, spelt(tree))
