"""Words per CPU second of each reader, on N and 10N words of the given text.

python -m tests.benchmarks.readers TEXT... [--words N] [--only NAME...] [--small-files]
"""

import argparse
import tempfile
import time
from collections.abc import Iterator
from itertools import cycle
from pathlib import Path

from tests.corpus.readers import writers
from trsem.corpus.readers import find_files, read_documents

ARTICLE_PARAGRAPHS = 10
LONGEST_PARAGRAPH = 3000  # Ten of them fit in one cell of a workbook.


def paragraphs_of(paths: list[Path]) -> Iterator[str]:
    for file in (file for path in paths for file in find_files(path)):
        for document in read_documents(file):
            for paragraph in document.text.split("\n"):
                if len(paragraph) <= LONGEST_PARAGRAPH and paragraph.isprintable():
                    yield paragraph


def articles_of(paths: list[Path], words: int) -> list[list[str]]:
    paragraphs = []
    for paragraph in cycle(paragraphs_of(paths)):
        paragraphs.append(paragraph)
        if (words := words - len(paragraph.split())) <= 0:
            break
    starts = range(0, len(paragraphs), ARTICLE_PARAGRAPHS)
    return [paragraphs[start : start + ARTICLE_PARAGRAPHS] for start in starts]


def measure(path: Path) -> tuple[int, float]:
    """Words read, and the CPU seconds of a second reading, when imports are behind it."""
    words = sum(len(d.text.split()) for file in find_files(path) for d in read_documents(file))
    start = time.process_time()
    for file in find_files(path):
        for _ in read_documents(file):
            pass
    return words, time.process_time() - start


def one_file(folder: Path, name: str, articles: list[list[str]]) -> Path:
    (path := folder / name).write_bytes(writers.WRITERS[name](articles))
    return path


def small_files(folder: Path, articles: list[list[str]], count: int) -> Path:
    (path := folder / f"{count} files").mkdir()
    for number, paragraph in zip(range(count), cycle(writers.flat(articles))):
        (path / f"{number}.txt").write_text(paragraph, encoding="utf-8")
    return path


def report(name: str, small: tuple[int, float], large: tuple[int, float]) -> None:
    (words, seconds), (more_words, more_seconds) = small, large
    print(
        f"| {name} | {more_words:,} | {words / seconds:,.0f} | {more_words / more_seconds:,.0f} "
        f"| {more_seconds / seconds:.1f} |",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("text", nargs="+", type=Path)
    parser.add_argument("--words", type=int, default=100_000)
    parser.add_argument("--only", nargs="*", choices=writers.WRITERS, default=writers.WRITERS)
    parser.add_argument("--small-files", action="store_true", help="also 5,000 and 50,000 files")
    options = parser.parse_args()
    sizes = [articles_of(options.text, options.words * times) for times in (1, 10)]
    print("| file | words read at 10N | words/s at N | words/s at 10N | time ratio |")
    print("| --- | ---: | ---: | ---: | ---: |")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for file in options.only:
            report(file, *(measure(one_file(folder, file, articles)) for articles in sizes))
        if options.small_files:
            folders = (small_files(folder, sizes[1], count) for count in (5_000, 50_000))
            report("small files", *map(measure, folders))


if __name__ == "__main__":
    main()
