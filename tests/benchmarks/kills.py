"""Kill builds at random moments, and compare each resumed build with an unbroken one.

python -m tests.benchmarks.kills TEXT [--kills 50] [--signal SIGKILL] [--until lexicon]

TEXT is added to a database of the sample, which every kill must leave whole.
"""

import argparse
import filecmp
import random
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from trsem.engine.published import read_only


def contents(db: Path) -> dict[str, object]:
    """A checksum of each working table, but for the build's own records."""
    with read_only(db) as connection:
        tables = connection.sql(
            "select table_name from duckdb_tables()"
            " where schema_name = 'work' and not starts_with(table_name, 'build_')"
        ).fetchall()
        checksum = "select count(*), sum(hash(whole_row)) from work.{} as whole_row"
        return {name: connection.sql(checksum.format(name)).fetchall() for (name,) in tables}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("text")
    parser.add_argument("--kills", type=int, default=50)
    parser.add_argument("--signal", default="SIGKILL")
    parser.add_argument("--until", default="lexicon")
    arguments = parser.parse_args()
    build = [sys.executable, "-m", "trsem", "build", "--threads", "1", "--quiet"]
    build += ["--until", arguments.until, "--db"]
    moments = random.Random(0)
    with tempfile.TemporaryDirectory() as folder:
        before, db = Path(folder, "before.duckdb"), Path(folder, "lexicon.duckdb")
        subprocess.run([*build, before, "--sample"], check=True)
        shutil.copy(before, db)
        started = time.perf_counter()
        subprocess.run([*build, db, arguments.text], check=True)
        seconds, expected = time.perf_counter() - started, contents(db)

        kills = builds = 0
        while kills < arguments.kills:
            shutil.copy(before, db)
            # Each attempt gets a part of the time, so that kills fall all along a build.
            while filecmp.cmp(before, db, shallow=False):
                with subprocess.Popen([*build, db, arguments.text]) as process:
                    try:
                        assert process.wait(moments.uniform(0.1, 0.7) * seconds) == 0
                    except subprocess.TimeoutExpired:
                        process.send_signal(getattr(signal, arguments.signal))
                        kills += 1
                filecmp.clear_cache()
            found = contents(db)
            different = sorted(name for name in expected if found.get(name) != expected[name])
            assert not different, f"A resumed build differs in {different}"
            builds += 1
    print(f"{kills} kills in {builds} builds: all {len(expected)} tables equal an unbroken build's")


if __name__ == "__main__":
    main()
