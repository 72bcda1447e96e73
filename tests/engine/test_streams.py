import pyarrow as pa
import pyarrow.compute as pc
import pytest

from trsem.engine.nodes import Step, Stream
from trsem.errors import TrsemError

ROWS = 1_000_000
SCHEMA = pa.schema([("n", pa.int64()), ("twice", pa.int64()), ("thrice", pa.int64())])


class Multiples:
    def __init__(self):
        self.asked = []
        self.batches = 0

    def prepare(self, context, columns):
        self.asked.append(columns)

        def transform(batch):
            self.batches += 1
            factors = {name: SCHEMA.names.index(name) + 1 for name in columns}
            return pa.record_batch({n: pc.multiply(batch["n"], f) for n, f in factors.items()})

        return transform


@pytest.fixture
def multiples(project):
    multiples = Multiples()
    project.write(early__numbers=f"select range as n from range({ROWS})")
    project.nodes = [Stream("multiples", "numbers", ("n",), SCHEMA, multiples.prepare)]
    return multiples


def test_each_model_gets_a_fresh_stream_of_the_columns_that_it_names(project, multiples):
    project.write(
        late__a="select max(twice), count(*) from multiples",
        late__b="select * from multiples where n = 7",
        late__c="select count(*) from multiples",
    )
    project.build()
    assert project.query("from work.a") == [(2 * (ROWS - 1), ROWS)]
    assert project.query("from work.b") == [(7, 14, 21)]
    assert project.query("from work.c") == [(ROWS,)]
    assert multiples.asked == [["twice"], SCHEMA.names, ["n"]]


def test_a_stream_flows_through_a_join_and_is_not_read_far_ahead(project, multiples):
    project.write(
        early__numbers="{{ config(kind='view') }}select range as n from range(1_000_000_000)",
        early__few="select range as n from range(1000)",
        late__a="select count(*) from (from multiples join few on twice % 9 = few.n limit 5)",
    )
    project.build()
    assert project.query("from work.a") == [(5,)]
    assert multiples.batches < 1000  # of 16,000


def test_a_step_reads_and_writes_streams_scratch_and_views(project, multiples):
    def run(context):
        context.write("copied", context.batches("multiples", ["thrice"]))
        sizes = [len(context.read(name)) for name in ("one", "two", "multiples")]
        sizes += [len(context.batches(name, ["n"]).read_all()) for name in ("one", "two")]
        context.write("sizes", pa.table({"size": sizes}))

    project.write(
        early__one="{{ config(kind='scratch') }}select 1 as n",
        views__two="select n from numbers limit 2",
    )
    outputs = {"copied": "", "sizes": ""}
    project.nodes.append(Step("copy", "late", outputs, run, ("multiples", "one", "two")))
    project.build()
    assert project.query("select count(*), max(thrice) from work.copied") == [(ROWS, 3 * ROWS - 3)]
    assert project.query("from work.sizes") == [(1,), (2,), (ROWS,), (1,), (2,)]


def test_a_failing_transform_fails_its_model(project, multiples):
    project.nodes = [Stream("bad", "numbers", ("n",), SCHEMA, lambda *_: lambda batch: 1 / 0)]
    project.write(late__a="select max(n) from bad")
    with pytest.raises(TrsemError, match="Model a failed.*division by zero"):
        project.build()
