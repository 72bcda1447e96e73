"""Times builds beside the first paper's tool chain, on the same text and cores.

The yardstick is `BASELINE index TEXT FOLDER` plus plain gensim on trsem's lemmas.
`BASELINE hyponyms FOLDER` reads hypernyms and prints "word<TAB>N ms<TAB>..." for each.
"""

import argparse
import compileall
import csv
import os
import shlex
import shutil
import statistics
import subprocess
import sysconfig
import time
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
from gensim.models import Word2Vec
from scipy.stats import spearmanr

import trsem
from tests.benchmarks.measuring import build, measure
from tests.benchmarks.scale import disturbed
from trsem.corpus.readers import find_files, read_documents
from trsem.turkish import fold

TURNS = 3
COUNTS = "select count(*), sum(joint_count), sum(pattern_count) from seed_pattern_counts"
PAPER_COUNTS = "select count(*), sum(tpf), sum(dpf) from paper_relations"


def write_text(corpus: Path, text: Path, addition: Path) -> None:
    """The corpus as plain text, and a disturbed hundredth of it as new text."""
    random = np.random.default_rng(0)
    with text.open("w", encoding="utf-8") as whole, addition.open("w", encoding="utf-8") as part:
        for file in find_files(corpus):
            for document in read_documents(file):
                print(document.text, file=whole)
                if random.random() < 0.01:
                    print(disturbed(pa.array([document.text]), random)[0].as_py(), file=part)


def plain_gensim(database: Path, path: Path) -> tuple[float, dict[str, np.ndarray]]:
    with trsem.Lexicon(database) as lexicon, path.open("w", encoding="utf-8") as file:
        words = "select form_id, lemma from work.readings where pos != 'Punc'"
        lemmas = dict(lexicon.connection.sql(words).fetchall())
        sentences = lexicon.connection.execute("select form_ids from work.stored_sentences")
        while rows := sentences.fetchmany(10_000):
            file.writelines(" ".join(filter(None, map(lemmas.get, ids))) + "\n" for (ids,) in rows)
    started = time.perf_counter()
    model = Word2Vec(corpus_file=str(path), vector_size=200, epochs=5, workers=os.cpu_count())
    seconds = time.perf_counter() - started
    print(f"{'plain gensim':44}{seconds:7.1f} s", flush=True)
    return seconds, {word: model.wv[word] for word in model.wv.index_to_key}


def print_relatedness(ratings: Path, spaces: dict[str, dict[str, np.ndarray]]) -> None:
    """Spearman's rho against rated pairs, on the pairs that every space covers."""
    spaces = {
        name: {fold(w): v for w, v in sorted(space.items())} for name, space in spaces.items()
    }
    with ratings.open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    pairs = [(fold(row["x"]), fold(row["y"]), float(row["relatedness"])) for row in rows]
    pairs = [p for p in pairs if all(p[0] in s and p[1] in s for s in spaces.values())]
    for name, space in spaces.items():
        unit = {w: np.divide(space[w], np.linalg.norm(space[w])) for p in pairs for w in p[:2]}
        rho = spearmanr([unit[x] @ unit[y] for x, y, _ in pairs], [p[2] for p in pairs])[0]
        print(f"relatedness of {name}: rho {rho:.3f} on {len(pairs)} pairs")


def print_lookups(baseline: list[str], index: Path, database: Path, words: list[str]) -> None:
    answer = subprocess.run(
        [*baseline, "hyponyms", index], input=" ".join(words), text=True, capture_output=True
    )
    theirs = [float(line.split("\t")[1].split()[0]) for line in answer.stdout.splitlines()]
    ours = []
    with trsem.Lexicon(database) as lexicon:
        for word in words:
            started = time.perf_counter()
            lexicon.lookup(word).fetchall()
            ours.append(1000 * (time.perf_counter() - started))
    print(
        f"median lookup: {statistics.median(ours):.1f} ms, baseline {statistics.median(theirs)} ms"
    )


def compile_libraries() -> None:
    """pip compiles what it installs, but a checkout or another installer may not have."""
    for folder in (sysconfig.get_path("purelib"), Path(trsem.__file__).parent):
        compileall.compile_dir(folder, quiet=2, workers=0)


def time_short_builds(corpus: Path, scratch: Path, indexing: list[str | Path]) -> float:
    """In turns, since a shared machine's speed drifts. Returns the index's median time."""
    sample, other = scratch / "sample.duckdb", scratch / "other.duckdb"
    turns = []
    for _ in range(TURNS):
        sample.unlink(missing_ok=True)
        shutil.rmtree(indexing[-1], ignore_errors=True)
        runs = (
            build("sample", sample, "--sample"),
            build("--until corpus", other, corpus, "--until", "corpus"),
            measure("baseline index", indexing),
        )
        other.unlink()
        turns.append([run.seconds for run in runs])
    small, ours, theirs = np.median(turns, axis=0)
    print(f"medians: sample {small:.1f} s, --until corpus {ours:.1f} s, index {theirs:.1f} s")
    print(f"index over --until corpus: {theirs / ours:.2f}")
    return theirs


def query(database: Path, *queries: str) -> list[list[tuple[Any, ...]]]:
    with trsem.Lexicon(database) as lexicon:
        return [lexicon.sql(each).fetchall() for each in queries]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("corpus", "ratings", "hypernyms", "seeds", "scratch"):
        parser.add_argument(name, type=Path)
    parser.add_argument("baseline", type=shlex.split)
    arguments = parser.parse_args()
    corpus, scratch = arguments.corpus, arguments.scratch
    shutil.rmtree(scratch / "speed", ignore_errors=True)
    (scratch := scratch / "speed").mkdir(parents=True)
    text, addition, index = scratch / "corpus.txt", scratch / "addition.txt", scratch / "index"
    whole, other, seeds = scratch / "whole.duckdb", scratch / "other.duckdb", arguments.seeds
    write_text(corpus, text, addition)

    compile_libraries()
    indexing = time_short_builds(corpus, scratch, [*arguments.baseline, "index", text, index])
    ours = build("whole build", whole, corpus, "--seeds", seeds)
    training, vectors = plain_gensim(whole, scratch / "lemmas.txt")
    print(f"yardstick over whole build: {(indexing + training) / ours.seconds:.2f}")
    index_bytes = sum(file.stat().st_size for file in index.iterdir())
    print(f"file: {whole.stat().st_size / 1e6:.0f} MB, baseline index {index_bytes / 1e6:.0f} MB")
    [stored] = query(whole, "select word, vector from word_vectors")
    print_relatedness(arguments.ratings, {"plain gensim": vectors, "trsem": dict(stored)})
    print_lookups(arguments.baseline, index, whole, arguments.hypernyms.read_text("utf-8").split())

    shutil.copy(whole, other)
    build("nothing changed", other)
    (scratch / "added").mkdir()
    (scratch / "added" / "hyponymy.csv").write_text("hypernym,hyponym\nçalgı,ney\n", "utf-8")
    build("one more seed", other, "--add-seeds", scratch / "added")
    build("1% more text", other, addition)
    other.unlink()
    build("--memory-limit 2GB", other, corpus, "--seeds", seeds, "--memory-limit", "2GB")
    print("same counts:", query(whole, COUNTS, PAPER_COUNTS) == query(other, COUNTS, PAPER_COUNTS))


if __name__ == "__main__":
    main()
