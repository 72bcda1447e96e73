"""The check that the corpus is Turkish."""

from trsem.assets import statement
from trsem.engine.nodes import Context, Step, Stream
from trsem.errors import TrsemError

MIN_UNDERSTOOD_SHARE = 0.5


def nodes() -> list[Step | Stream]:
    return [
        Step(
            name="corpus_coverage",
            stage="corpus",
            outputs={"corpus_coverage": "One row: how many words were understood as Turkish."},
            run=_check_language,
            inputs=("stored_forms", "readings"),
            settings={"min_understood_share": MIN_UNDERSTOOD_SHARE},
        )
    ]


def _check_language(context: Context) -> None:
    coverage = context.connection.sql(statement("statements/corpus_coverage")).to_arrow_table()
    [row] = coverage.to_pylist()
    if not row["words"]:
        raise TrsemError("The text holds no words. Name a file or folder of Turkish text.")
    if row["understood_share"] < MIN_UNDERSTOOD_SHARE:
        raise TrsemError(
            f"The text does not look Turkish: only {row['understood_share']:.0%} of its words "
            "were understood. Check the files, and --text-column for a table."
        )
    context.write("corpus_coverage", coverage)
