"""Builds corpora of several sizes, made from one real corpus, and prints time, memory and disk.

Beyond its own size the corpus is repeated. In each repeat every sixth word is replaced by a random
word of the same text, so that sentences stay distinct, and one word in 200 gets a random syllable
in front, so that the vocabulary keeps growing.
"""

import argparse
from itertools import islice
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from tests.benchmarks.measuring import build
from trsem.corpus.readers import find_files, read_documents

SYLLABLES = pa.array(
    [a + b + c for a in "bcçdfghklmnprsştvyz" for b in "aeıioöuü" for c in "klmnprst"]
)


def disturbed(texts: pa.Array, random: np.random.Generator) -> pa.Array:
    lists = pc.split_pattern(texts, " ")
    words = lists.flatten()
    places = np.arange(len(words))
    replaced = places[random.integers(6) :: 6]
    # Words that end a sentence or a line stay where they are, and so sentences keep their length.
    is_plain = pc.utf8_is_alpha(words).to_numpy(zero_copy_only=False)
    replaced = replaced[is_plain[replaced]]
    places[replaced] = random.permutation(replaced)
    is_new = is_plain & (random.random(len(words)) < 1 / 200)
    prefixes = SYLLABLES.take(
        pa.array(random.integers(len(SYLLABLES), size=len(words)), mask=~is_new)
    )
    words = pc.binary_join_element_wise(prefixes, words.take(places), "", null_handling="replace")
    return pc.binary_join(pa.ListArray.from_arrays(lists.offsets, words), " ")


def write_corpus(corpus: Path, folder: Path, share: float) -> None:
    """`share` times the corpus, as a Parquet file for each repeat."""
    folder.mkdir(parents=True)
    random = np.random.default_rng(0)
    schema = pa.schema({"text": pa.string()})
    for repeat in range(int(np.ceil(share))):
        documents = (each.text for file in find_files(corpus) for each in read_documents(file))
        kept = (text for text in documents if random.random() < share - repeat)
        with pq.ParquetWriter(folder / f"{repeat}.parquet", schema) as writer:
            while len(texts := pa.array(list(islice(kept, 50)), pa.string())):
                writer.write(
                    pa.table([disturbed(texts, random) if repeat else texts], schema=schema)
                )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("scratch", type=Path)
    parser.add_argument("shares", type=float, nargs="+", help="sizes, as multiples of the corpus")
    arguments = parser.parse_args()
    for share in arguments.shares:
        folder, database = (arguments.scratch / f"times-{share}{end}" for end in ("", ".duckdb"))
        if not folder.exists():
            write_corpus(arguments.corpus, folder, share)
        database.unlink(missing_ok=True)
        build(f"{share} times the corpus", database, folder)
        print(f"file: {database.stat().st_size / 1e6:.0f} MB")


if __name__ == "__main__":
    main()
