"""The models that run on Spark keep to syntax that means the same there."""

import duckdb
import pyarrow as pa
import pytest
import sqlglot
from sqlglot import exp

from trsem import pipeline
from trsem.engine.graph import Graph
from trsem.engine.models import Kind, Model
from trsem.engine.nodes import Step
from trsem.options import STAGES, Options
from trsem.spark import tables
from trsem.spark.placement import is_corpus_sized, runs_on_spark

# sqlglot's names. Add one only when a case in test_both_engines_agree shows that it is shared.
SHARED = """
    Select With CTE From Join Where Group Having Qualify Order Ordered Union Distinct Subquery
    Table TableAlias Values Tuple Column Identifier Alias Star Paren Literal Boolean Null
    Add Sub Mul Div Neg Abs Sign Round Sqrt Ln Least Greatest BitwiseAnd BitwiseRightShift
    And Or Not EQ NEQ GT GTE LT LTE Is NullSafeNEQ In Between Like RegexpLike Substring
    Case If Coalesce Cast TINYINT INT BIGINT Explode generate_subscripts
    Count Sum Min Max ArgMin ArgMax Filter Window WindowSpec RowNumber Lag
"""


def unshared(sql):
    def name(node):
        if isinstance(node, exp.DataType):
            return node.this.name
        return node.name if isinstance(node, exp.Anonymous) else type(node).__name__

    return {name(node) for node in sqlglot.parse_one(sql, read="duckdb").walk()} - {*SHARED.split()}


@pytest.fixture(scope="module")
def graph():
    nodes = pipeline.nodes(Options(), has_work_folder=True)
    return Graph([pipeline.stored_corpus(""), *nodes], STAGES)


def test_spark_models_use_shared_syntax(graph):
    models = [node for node in graph.order if isinstance(node, Model)]
    found = {model.name: unshared(model.sql) for model in models if runs_on_spark(graph, model)}
    assert {"term_counts", "written_examples"} <= found.keys() and "seed_counts" not in found
    assert {name: syntax for name, syntax in found.items() if syntax} == {}
    for model in models:
        if model.is_corpus_sized:
            assert model.kind is Kind.SCRATCH and model.name in found


def test_only_word2vec_reads_the_corpus_on_the_driver(graph):
    steps = [node for node in graph.order if isinstance(node, Step)]
    readers = [s.name for s in steps if any(is_corpus_sized(graph, name) for name in s.inputs)]
    assert readers == ["word2vec"]


def test_no_table_reads_the_corpus_through_a_view(graph):
    reaching = set()
    for model in (node for node in graph.order if isinstance(node, Model)):
        inputs = {reference.table for reference in model.lineage.references}
        is_direct = any(is_corpus_sized(graph, name) for name in inputs)
        if model.kind in (Kind.VIEW, Kind.PUBLIC_VIEW):
            reaching |= {model.name} if is_direct or inputs & reaching else set()
        else:
            assert not inputs & reaching and is_direct == runs_on_spark(graph, model), model.name
    assert "tokens" in reaching and "evidence" not in reaching


@pytest.mark.parametrize(
    "trap",
    ["log(a)", "list(a order by b)", "a[1]", "hash(a)", "regexp_replace(a, b, c)", "a::uinteger"],
)
def test_known_traps_are_refused(trap):
    assert unshared(f"select {trap} from t")


@pytest.mark.parametrize(
    ("sql", "expected"),
    [
        (
            "select a, b from t where a = 1 union all by name select 5 as b, 6 as a",
            [(1, 7), (6, 5)],
        ),
        ("select unnest(c), generate_subscripts(c, 1) from t", [(3, 2), (4, 1), (9, 1)]),
        (
            "select row_number() over (w order by a desc), count(*) filter (where a > 1) over w"
            " from t window w as (partition by b)",
            [(1, 1), (2, 1)],
        ),
        (
            "with m as materialized (select * exclude (c) from t) select a / 2 from m"
            " anti join (select 2 as a) as n using (a)",
            [(0.5,)],
        ),
    ],
)
def test_both_engines_agree(sql, expected, spark, tmp_path):
    rows = pa.table({"a": [1, 2], "b": [7, 7], "c": [[4, 3], [9]]})
    with duckdb.connect() as connection:
        assert sorted(connection.register("t", rows).sql(sql).fetchall()) == expected
    result = tables.query(spark, sql, {"t": spark.createDataFrame(rows)}, tmp_path)
    assert sorted(map(tuple, result.collect())) == expected
