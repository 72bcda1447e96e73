"""The ten WordNet measures against values from Perl's WordNet::Similarity.

    python -m tests.benchmarks.wordnet WORDNET VALUES.tsv

WORDNET is what --wordnet takes. VALUES.tsv has sense1 and sense2 (as car#n#1) and a column for
each measure. Each sense becomes a word with that one meaning, and goes through the build's own
models.
"""

import argparse
import csv
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import pyarrow as pa
from scipy.stats import spearmanr

from tests.resources.stage import Stage

EXACT = ("path", "lch", "wup", "res", "lin", "jcn")
RANKED = {"hso": "hso", "lesk": "lesk", "vector": "vector", "vector_pair": "vector_pairs"}
LEAST_CORRELATION = 0.9
SCORES = """
    select taxonomy_scores.*, wup, hso, lesk, vector, vector_pair
    from sense_pairs
    inner join sense_scores using (first_id, second_id)
    left join taxonomy_scores using (word_id, related_id)
    left join wup_scores using (synset_id, related_synset_id)
    order by sense_pairs.word_id
"""


def measure(wordnet: Path, references: list[dict[str, str]], folder: Path) -> list[dict[str, Any]]:
    stage = Stage(folder, threads=2)
    stage.give(word_synsets="select 0 as word_id, 0 as synset_id, 0e0 as weight where false")
    # The senses are given directly, so the warning of a missing bilingual does not apply.
    stage.reporter.warn = lambda message: None
    stage.build(wordnet=wordnet, only=["wordnet_synsets"])
    synsets = {
        f"{row['lemma'].replace(' ', '_')}#{row['pos']}#{row['sense']}": row["synset_id"]
        for row in stage.rows("from wordnet_senses")
    }
    ids = [synsets[row[side].lower()] for row in references for side in ("sense1", "sense2")]
    words = list(range(len(ids)))
    stage.give(
        word_synsets=pa.table(
            {"word_id": words, "synset_id": pa.array(ids, pa.int32()), "weight": [1.0] * len(ids)}
        ),
        wordnet_candidates=pa.table({"word_id": words[::2], "related_id": words[1::2]}),
    )
    stage.build(wordnet=wordnet)
    return stage.rows(SCORES)


def report(references: list[dict[str, str]], scores: list[dict[str, Any]]) -> bool:
    """Print each measure's agreement, and return whether all are close enough."""
    pairs = list(zip(references, scores, strict=True))
    verdicts = []
    for name in EXACT:
        # Perl gives a large negative number where a measure does not apply.
        values = [(float(row[name]), own[name] or 0) for row, own in pairs if float(row[name]) >= 0]
        equal = sum(f"{theirs:.4f}" == f"{own:.4f}" for theirs, own in values)
        print(f"{name:12} {equal} of {len(values)} equal to four decimals")
        verdicts.append(equal == len(values))
    for name, column in RANKED.items():
        values = [(float(row[column]), own[name]) for row, own in pairs]
        correlation = spearmanr(values).statistic
        print(f"{name:12} Spearman {correlation:.3f} on {len(values)} pairs")
        verdicts.append(correlation >= LEAST_CORRELATION)
    return all(verdicts)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("wordnet", type=Path)
    parser.add_argument("values", type=Path)
    arguments = parser.parse_args()
    with arguments.values.open(encoding="utf-8") as lines:
        rows = csv.DictReader(lines, delimiter="\t")
        references = [row for row in rows if "undef" not in row.values()]
    with TemporaryDirectory() as folder:
        scores = measure(arguments.wordnet, references, Path(folder))
    sys.exit(0 if report(references, scores) else 1)


if __name__ == "__main__":
    main()
