import pytest

from trsem.engine.lineage import replace_tables, trace
from trsem.errors import TrsemError


def tables(sql):
    return [reference.table for reference in trace(sql).references]


@pytest.mark.parametrize(
    ("sql", "expected"),
    [
        ("with words as (select * from words) select * from words", ["words"]),
        ("with a as (select 1), b as (select * from a) select * from b join c using (x)", ["c"]),
        ("select (select max(x) from a) from b where x in (select x from c)", ["a", "b", "c"]),
        ("select * from a anti join b using (x) semi join c using (x)", ["a", "b", "c"]),
        ("select * from a, unnest(a.xs) as u(x), range(3) union all from b", ["a", "b"]),
        ("with recursive r as (select x from a union select x + 1 from r) select x from r", ["a"]),
        ("select * from a, lateral (select * from b where b.x = a.x)", ["a", "b"]),
        (
            "select x from a qualify x > (select 1 from b) order by (select 1 from c)",
            ["a", "b", "c"],
        ),
        ("with u as (unpivot a on x, y) select * from u", ["a"]),
        ("with u as (from a) unpivot u on x, y into name k value v", ["a"]),
        ("select * from (unpivot a on x, y into name k value v)", ["a"]),
        ("with a as (select * from b), b as (select 1) select * from a, b", ["b"]),
        ("select * from a unpivot (v for k in (x, y))", ["a"]),
        ("select * from (a join b using (x)) left join c using (x)", ["a", "b", "c"]),
    ],
)
def test_lineage_finds_tables_and_not_ctes(sql, expected):
    assert tables(sql) == expected


def test_only_table_names_are_rewritten():
    sql = "-- çığ from a\nselect a.a, 'from a' from a join \"b\" as c on true"
    rewritten = replace_tables(sql, trace(sql), lambda found: f"work.{found.table}")
    assert rewritten == "-- çığ from a\nselect a.a, 'from a' from work.a join work.b as c on true"


def test_a_string_is_not_the_column_of_the_same_spelling():
    assert trace("select 'a'").digest != trace("select a").digest


def test_templates_and_variables_are_rendered(project):
    project.write(early__a="{% from 'sums.jinja' import plus %}\n-- A sum.\nselect {{ plus(n) }}")
    (project.sql / "templates").mkdir()
    (project.sql / "templates" / "sums.jinja").write_text(
        "{% macro plus(n) %}{{n}}+1{% endmacro %}"
    )
    project.variables = {"n": 2}
    project.build()
    assert project.query("from work.a") == [(3,)]
    assert project.graph().nodes["a"].description == "A sum."


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"early__a": "select {{ absent }}"}, "Model a cannot be read.*absent"),
        ({"early__a": "select from from"}, "Model a cannot be read"),
        ({"early__a": "drop table b"}, "one SELECT"),
        ({"early__a": "select * from work.b"}, "write b, without work"),
        ({"early__a": "{{ config(kind='x') }} select 1"}, "kind must be"),
        ({"early__a": "select * from b"}, "a reads b, which nothing makes"),
        ({"early__a": "select * from b", "late__b": "select * from a"}, "read each other"),
        ({"early__a": "select 1", "views__a": "select 1"}, "Two models or steps make a"),
        ({"early__a": "{{ config(kind='scratch') }}select 1", "views__b": "from a"}, "b is stored"),
    ],
)
def test_a_bad_model_is_named(project, files, message):
    project.write(**files)
    with pytest.raises(TrsemError, match=message):
        project.build()
