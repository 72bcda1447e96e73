"""Time each export as a whole command, and the report's opening in Chromium.

python -m tests.benchmarks.exports DATABASE [--screenshot docs/report.png --page word/meyve]
"""

import argparse
import resource
import statistics
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser

from tests.report.browser import chromium
from trsem.exports import FORMATS

TRSEM = [sys.executable, "-c", "from trsem.cli import main; main()"]


def time_command(arguments: list[str], database: Path, output: Path) -> None:
    before, start = resource.getrusage(resource.RUSAGE_CHILDREN), time.perf_counter()
    command = [*TRSEM, *arguments, "--db", str(database), "--output", str(output), "--force"]
    subprocess.run(command, check=True, capture_output=True)
    wall, after = time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN)
    cpu = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
    megabytes = output.stat().st_size / 1e6
    print(f"{' '.join(arguments):38}{wall:6.2f} s wall{cpu:6.2f} s CPU{megabytes:8.1f} MB")


def time_opening(browser: Browser, report: Path) -> float:
    page = browser.new_page()
    start = time.perf_counter()
    page.goto(report.as_uri())
    page.locator("h1").wait_for()
    page.evaluate("new Promise(requestAnimationFrame)")
    seconds = time.perf_counter() - start
    page.close()
    return seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("database", type=Path)
    parser.add_argument("--screenshot", type=Path, help="only save a picture of the report")
    parser.add_argument("--page", default="", help="the page to picture, such as word/meyve")
    options = parser.parse_args()
    with TemporaryDirectory() as folder:
        for name, kind in () if options.screenshot else FORMATS.items():
            for extra in ([], ["--evidence"]) if kind.holds_evidence else ([],):
                arguments = ["export", "--format", name, *extra]
                time_command(arguments, options.database, Path(folder, name))
        report = Path(folder, "report.html")
        time_command(["report"], options.database, report)
        with chromium() as browser:
            seconds = statistics.median(time_opening(browser, report) for _ in range(3))
            print(f"The report opens in {seconds:.2f} s (median of 3).")
            if options.screenshot:
                page = browser.new_page(viewport={"width": 1200, "height": 760})
                page.goto(f"{report.as_uri()}#/{options.page}")
                page.screenshot(path=options.screenshot)


if __name__ == "__main__":
    main()
