"""Spreads the reading of files over the executors, and files what they make of each."""

import uuid
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from itertools import pairwise
from math import ceil

import pyarrow as pa
from pyspark.errors import AnalysisException
from pyspark.sql import DataFrame, Row
from pyspark.sql.pandas.types import from_arrow_schema

from trsem import streams
from trsem.corpus.planning import file_digest
from trsem.corpus.readers import parquet
from trsem.corpus.readers.document import Source
from trsem.corpus.reading import File
from trsem.engine.lineage import digest
from trsem.errors import TrsemError
from trsem.spark import tables, texts
from trsem.spark.folder import WorkFolder
from trsem.spark.hadoop import HadoopPath, Place, remove, url
from trsem.spark.session import Cluster, without_secrets
from trsem.spark.texts import Outcome, Piece

# A larger Parquet file is read in pieces.
PIECE_BYTES = 32 * streams.MEGABYTE
# Java's arrays end here, and Spark reads a file that is not Parquet into one.
MOST_WHOLE_BYTES = 2000 * streams.MEGABYTE
_BYTES_PER_TASK = 1_000_000
# Each round is kept once it ends, and leaves cores idle while it does.
_MOST_ROUNDS = 8
_LEAST_FILES_PER_CORE = 16
_OUTCOME = "outcome.json"

Reader = Callable[[Iterator[pa.RecordBatch]], Iterator[pa.RecordBatch]]


@dataclass(frozen=True)
class Text:
    """A file to read. A remote one has its URL as `file.alias`, and its name as `file.path`."""

    file: File
    place: Place
    modified: int


def outcome_of(text: Place) -> Outcome:
    return Outcome.of((text / _OUTCOME).read_bytes())


def tokenise(cluster: Cluster, folder: WorkFolder, given: Sequence[Text]) -> list[Outcome]:
    """Each file's outcome. One that an earlier run finished is not read again."""
    digests = _digests(cluster, given)
    targets = {
        text.file.source_id: folder.text(text.file.source_id, each, text.file.text_column)
        for text, each in zip(given, digests, strict=True)
    }
    outcomes = {
        source_id: outcome_of(target)
        for source_id, target in targets.items()
        if (target / _OUTCOME).exists()
    }
    waiting = [text for text in given if text.file.source_id not in outcomes]
    cores = cluster.session.sparkContext.defaultParallelism
    size = max(_LEAST_FILES_PER_CORE * cores, ceil(len(waiting) / _MOST_ROUNDS))
    for start in range(0, len(waiting), size):
        draft = folder.scratch / f"draft-{uuid.uuid4().hex}"
        for source_id, outcome in _Round(cluster).run(waiting[start : start + size], draft).items():
            outcomes[source_id] = outcome
            if not outcome.failure:
                _keep(draft, source_id, outcome, targets[source_id])
        remove(draft)
    return [
        replace(outcomes[text.file.source_id], digest=each)
        for text, each in zip(given, digests, strict=True)
    ]


def _digests(cluster: Cluster, given: Sequence[Text]) -> list[str]:
    """A remote file is known by its size and time, since no one task may read all of it."""
    mounted = [text.file for text in given if not isinstance(text.place, HadoopPath)]
    paths = cluster.session.sparkContext.parallelize(
        [file.path for file in mounted], _tasks(mounted)
    )
    hashes = iter(paths.map(file_digest).collect() if mounted else [])
    return [
        digest(text.place.url, text.file.bytes, text.modified)
        if isinstance(text.place, HadoopPath)
        else next(hashes)
        for text in given
    ]


def _tasks(files: Sequence[File]) -> int:
    return max(1, min(len(files), 1 + sum(file.bytes for file in files) // _BYTES_PER_TASK))


def _keep(draft: Place, source_id: int, outcome: Outcome, target: Place) -> None:
    """The outcome comes last and marks the folder whole: an object store moves none at once."""
    remove(target)
    target.mkdir(parents=True, exist_ok=True)
    for part in ("documents", "sentences", "forms"):
        written = draft / f"part={part}" / f"folder={source_id}"
        if written.exists():
            written.rename(target / part)  # type: ignore[arg-type]
        else:
            (target / part).mkdir(parents=True, exist_ok=True)
    (target / "outcome.draft").write_bytes(outcome.to_json().encode())
    (target / "outcome.draft").rename(target / _OUTCOME)  # type: ignore[arg-type]


class _Round:
    """One job that reads some files, each in the way that suits it."""

    def __init__(self, cluster: Cluster) -> None:
        self._session = cluster.session
        self._mounted: list[File | Piece] = []
        self._whole: dict[str, File] = {}
        self._readings: list[DataFrame] = []

    def run(self, given: Sequence[Text], draft: Place) -> dict[int, Outcome]:
        pieces: dict[int, list[Outcome]] = defaultdict(list)
        for text in given:
            try:
                self._add(text)
            except TrsemError as error:
                pieces[text.file.source_id].append(Outcome(failure=without_secrets(str(error))))
        for row in sorted(self._write(draft), key=lambda row: row.piece):
            pieces[row.source_id].append(Outcome.of(row.outcome))
        return {text.file.source_id: _joined(text, pieces[text.file.source_id]) for text in given}

    def _write(self, draft: Place) -> list[Row]:
        """The outcome of each piece."""
        readings = [*self._readings, *self._read_mounted(), *self._read_whole()]
        if not readings:
            return []
        reduce(DataFrame.unionAll, readings).write.partitionBy("part", "folder").parquet(url(draft))
        written = draft / "part=outcomes" / "folder=0"
        outcomes = tables.read(self._session, written).collect() if written.exists() else []
        if len(outcomes) < len(self._readings) + len(self._mounted) + len(self._whole):
            raise TrsemError("The executors do not share the work folder. Check --work-dir.")
        return outcomes

    def _add(self, text: Text) -> None:
        file, name = text.file, str(text.place)
        table = _describe(text) if file.bytes > PIECE_BYTES else None
        if not isinstance(text.place, HadoopPath):
            self._mounted += _pieces(file, table) if table else [file]
        elif table and (rows := self._read_rows(name, Piece(file, table))):
            self._readings.append(rows)
        elif file.bytes > MOST_WHOLE_BYTES:
            raise TrsemError(
                f"{name} is over {MOST_WHOLE_BYTES // streams.MEGABYTE:,} MB, and Spark can read"
                " it only whole. Split it, or save its text as Parquet."
            )
        elif file.bytes:
            self._whole[name] = file

    def _read_mounted(self) -> Iterator[DataFrame]:
        work = self._mounted

        def read(numbers: Iterator[pa.RecordBatch]) -> Iterator[pa.RecordBatch]:
            for batch in numbers:
                for number in batch["id"].to_pylist():
                    yield from texts.read_mounted(work[number])

        if work:
            tasks = _tasks([each.file if isinstance(each, Piece) else each for each in work])
            yield _tokenised(self._session.range(len(work), numPartitions=tasks), read)

    def _read_whole(self) -> Iterator[DataFrame]:
        files = self._whole

        def read(contents: Iterator[pa.RecordBatch]) -> Iterator[pa.RecordBatch]:
            for batch in contents:
                for name, content in zip(batch["path"].to_pylist(), batch["content"], strict=True):
                    yield from texts.read_content(files[name], content.as_buffer())

        if files:
            contents = self._session.read.format("binaryFile").load(list(map(_escaped, files)))
            yield _tokenised(contents.select("path", "content"), read)

    def _read_rows(self, name: str, piece: Piece) -> DataFrame | None:
        """None if Spark does not know one of the file's types."""
        try:
            file = self._session.read.parquet(_escaped(name))
            columns = [f"`{each.replace('`', '``')}`" for each in piece.table.schema.names]
            rows = file.select(file.metadataColumn("_metadata")["row_index"], *columns)
            rows = rows.toDF(*(f"column_{place}" for place in range(len(rows.columns))))
            types = rows.limit(0).toArrow().schema.types[1:]
            empty = [pa.array([], kind) for kind in types]
            piece.table.restored(pa.record_batch(empty, names=rows.columns[1:]))
        except (AnalysisException, TypeError, pa.ArrowException):
            return None
        return _tokenised(rows, lambda batches: texts.read_rows(piece, batches))


def _tokenised(rows: DataFrame, read: Reader) -> DataFrame:
    return rows.mapInArrow(read, from_arrow_schema(texts.TOKENISED))  # type: ignore[arg-type]


def _describe(text: Text) -> parquet.Table | None:
    """None unless the file is Parquet."""
    label, name = (
        each.encode(errors="replace").decode() for each in (str(text.place), text.place.name)
    )
    with streams.naming(label), text.place.open("rb") as stream:
        if stream.read(len(parquet.MAGIC)) != parquet.MAGIC:
            return None
        return parquet.describe(Source(label, name, stream, text.file.text_column, lambda _: None))


def _pieces(file: File, table: parquet.Table) -> list[Piece]:
    groups = len(table.group_rows)
    count = min(groups, ceil(file.bytes / PIECE_BYTES))
    starts = [groups * number // count for number in range(count + 1)]
    ranges = (range(start, end) for start, end in pairwise(starts))
    # One with no rows would begin at the same row as the next.
    return [Piece(file, table, each) for each in ranges if any(table.group_rows[n] for n in each)]


def _joined(text: Text, pieces: list[Outcome]) -> Outcome:
    documents = sum(piece.documents for piece in pieces)
    failures = [piece.failure for piece in pieces if piece.failure]
    if not documents:
        failures.append(f"{text.place} holds no text.")
    return Outcome(
        documents=documents,
        characters=sum(piece.characters for piece in pieces),
        failure=next(iter(failures), None),
        omissions=[omission for piece in pieces for omission in piece.omissions],
    )


def _escaped(name: str) -> str:
    """Spark takes every path for a pattern."""
    return "".join(f"\\{each}" if each in "*?[]{}\\" else each for each in name)
