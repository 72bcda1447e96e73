import csv
import io

from trsem import assets


def test_priors_are_printed_as_the_shipped_file_has_them(sample_db, command):
    result = command("priors", sample_db)
    header, *rows = csv.reader(io.StringIO(result.out))
    with (assets.SEEDS / "priors.csv").open(encoding="utf-8") as shipped:
        assert header == next(csv.reader(shipped))
    weights = {tuple(row[:3]): float(row[3]) for row in rows}
    assert len(weights) == len(rows)
    assert weights["any", "second", "first_round"] > 0
    assert ("any", "first", "intercept") in weights


def test_a_missing_database_is_named(command, tmp_path):
    result = command("priors", tmp_path / "absent.duckdb")
    assert result.out == ""
    assert "absent.duckdb" in f"{result.error}{result.err}"
