from dataclasses import replace

import pyarrow as pa
import pytest

from trsem.engine.nodes import Step
from trsem.errors import TrsemError

SCRATCH = "{{ config(kind='scratch') }}\n"


@pytest.fixture
def chain(project):
    project.write(
        early__numbers="-- One row per number.\nselect unnest([1, 2, 3]) as n",
        early__squares=SCRATCH + "select n * n as square from numbers",
        late__total="select sum(square) as total from squares",
        views__answer="-- One row: it's the total.\nselect total from total",
    )
    return project


def test_a_second_build_runs_nothing(chain):
    assert chain.build() == ["numbers", "squares", "total", "answer"]
    assert chain.query("from answer") == [(14,)]
    assert chain.build() == []


def test_an_edit_reruns_its_readers_and_the_scratch_that_they_need(chain):
    chain.build()
    chain.write(late__total="select max(square) as total from squares")
    assert chain.build() == ["squares", "total", "answer"]
    assert chain.query("from answer") == [(9,)]


def test_a_new_comment_is_stored_and_reruns_nothing(chain):
    chain.build()
    chain.write(early__numbers="-- A number,\n-- anew.\nselect\n  unnest([1, 2, 3]) as n -- hm")
    assert chain.build() == []
    comments = "select comment from duckdb_tables() where table_name = 'numbers'"
    assert chain.query(comments) == [("A number, anew.",)]
    views = "select comment from duckdb_views() where view_name = 'answer'"
    assert chain.query(views) == [("One row: it's the total.",)]


def test_scratch_is_dropped_after_its_last_reader_and_never_published(chain):
    listing = "select table_name from duckdb_tables() where table_name = 'squares'"
    seen = []

    def look(context):
        seen.extend(context.connection.execute(listing).fetchall())
        context.write("looked", context.read("total"))

    chain.nodes = [Step("look", "late", {"looked": ""}, look, ("total",))]
    chain.build()
    assert seen == chain.query(listing) == []
    assert chain.query("from work.looked") == [(14,)]


def test_a_step_that_becomes_scratch_leaves_the_file_and_runs_for_each_new_reader(chain):
    def halve(context):
        context.write("halves", pa.table({"half": context.read("numbers")["n"].to_numpy() / 2}))

    step = Step("halve", "early", {"halves": ""}, halve, ("numbers",))
    listing = "select table_name from duckdb_tables() where table_name = 'halves'"
    chain.write(late__total="select sum(half) as total from halves")
    chain.nodes = [step]
    chain.build()
    assert chain.query(listing) == [("halves",)]

    chain.nodes = [replace(step, is_scratch=True)]
    assert chain.build() == []
    assert chain.query(listing) == []
    chain.write(late__total="select max(half) as total from halves")
    assert chain.build() == ["halve", "total", "answer"]
    assert (chain.query("from answer"), chain.query(listing)) == ([(1.5,)], [])


def test_until_leaves_out_later_stages_and_drops_what_went_stale(chain):
    assert chain.build(until="early") == ["numbers"]
    chain.build()
    assert chain.build(until="early") == []
    assert chain.query("from answer") == [(14,)]
    chain.write(early__numbers="select 5 as n")
    chain.build(until="early")
    assert (
        chain.query("from information_schema.tables where table_name in ('answer', 'total')") == []
    )
    chain.build()
    assert chain.query("from answer") == [(25,)]


def test_a_removed_model_is_dropped_and_a_changed_kind_is_remade(chain):
    chain.build()
    (chain.sql / "views" / "answer.sql").unlink()
    chain.write(late__total="{{ config(kind='view') }}select count(*) as total from numbers")
    chain.build()
    kinds = (
        "select table_type from information_schema.tables where table_name in ('answer', 'total')"
    )
    assert chain.query(kinds) == [("VIEW",)]


def test_a_view_that_someone_dropped_comes_back(chain):
    chain.build()
    chain.query("drop view answer")
    assert chain.build() == ["answer"]


def test_an_analysts_objects_survive_and_shadow_nothing(chain):
    chain.build()
    chain.query(
        "create table numbers as select 100 as n; create table total as select 0 as total;"
        "create macro twice(x) as 2 * x; create view mine as select twice(total) from answer"
    )
    chain.write(early__numbers="select 5 as n")
    chain.build()
    assert chain.query("from mine") == [(50,)]
    assert chain.query("from main.numbers") == [(100,)]


@pytest.mark.parametrize("what", ["table", "view"])
def test_an_analysts_object_is_not_replaced_by_a_new_view(chain, what):
    chain.build(until="early")
    chain.query(f"create {what} answer as select 42")
    with pytest.raises(TrsemError, match="your own main.answer"):
        chain.build()
    assert chain.query("from answer") == [(42,)]


def test_a_table_reads_a_public_view_and_a_macro_that_reads_a_table(chain):
    chain.write(
        macros__share="-- Of the total.\ncreate macro share(x) as x / (select total from answer);",
        late__shares="select share(7) as part, total from answer",
    )
    chain.build()
    assert chain.query("from work.shares") == [(0.5, 14)]
    chain.write(macros__share="create macro share(x) as 2 * x / (select total from answer)")
    assert chain.build() == ["share", "shares"]


def test_a_failed_audit_publishes_nothing_and_the_next_build_resumes(chain):
    chain.write(audits__small="-- Totals stay small.\nselect total from total where total > 20")
    chain.build()
    chain.write(early__numbers="select 5 as n")
    with pytest.raises(TrsemError, match=r"Audit small failed on the row \(25,\).*stay small"):
        chain.build()
    assert chain.query("from answer") == [(14,)]
    chain.write(audits__small="select total from total where total > 30")
    assert "numbers" not in chain.build()
    assert chain.query("from answer") == [(25,)]


def test_an_error_names_its_model(chain):
    chain.write(late__total="select absent from squares")
    with pytest.raises(TrsemError, match="Model total failed.*absent"):
        chain.build()


def counting_step(**options):
    """Its table holds how often it has run."""

    def run(context):
        earlier = context.connection.execute("from duckdb_tables() where table_name = 'runs'")
        count = context.read("runs")["count"][0].as_py() if earlier.fetchall() else 0
        context.write("runs", pa.table({"count": [count + 1]}))

    return Step("counter", "early", {"runs": "One row."}, run, ("numbers",), **options)


def test_a_step_reruns_for_new_settings_and_finds_its_earlier_output(chain):
    for size, runs in [(1, 1), (1, 1), (2, 2)]:
        chain.nodes = [counting_step(settings={"size": size})]
        chain.build()
        assert chain.query("from work.runs") == [(runs,)]


def test_a_step_may_decide_that_changed_inputs_do_not_matter(chain):
    chain.nodes = [counting_step(is_fresh=lambda context: len(context.read("numbers")) < 5)]
    chain.write(late__reader="select count from runs")
    chain.build()
    chain.write(early__numbers="select * from range(4) as t(n)")
    assert not {"counter", "reader"} & set(chain.build())
    assert chain.build(forced={"counter"}) == ["counter", "reader"]
    assert chain.build() == []
    chain.write(early__numbers="select * from range(5) as t(n)")
    chain.build()
    assert chain.query("from work.reader") == [(3,)]


def test_a_step_that_died_half_way_runs_again_even_if_its_input_goes_back(chain):
    def die(context):
        context.write("runs", pa.table({"count": [99]}))
        raise KeyboardInterrupt

    chain.nodes = [counting_step()]
    chain.build()
    chain.nodes = [Step("counter", "early", {"runs": ""}, die, ("numbers",), {"new": 1})]
    with pytest.raises(KeyboardInterrupt):
        chain.build()
    chain.nodes = [counting_step()]
    assert chain.build() == ["counter"]
