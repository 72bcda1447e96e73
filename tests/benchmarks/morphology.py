"""Speed on a corpus's forms, and accuracy on the BOUN and IMST treebanks.

    python -m tests.benchmarks.morphology TREEBANK_FOLDER DATABASE_OR_PARQUET [--split dev]

The treebanks' words are added to the corpus as plain text would be; their labels are only compared.
"""

import argparse
import gc
import time
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

import duckdb
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from trsem.turkish import fold

CASES = {"Acc", "Dat", "Loc", "Abl", "Gen", "Ins", "Equ"}
SCORED = {"NOUN", "ADJ", "VERB"}


@dataclass(frozen=True)
class Token:
    form: str
    lemma: str
    pos: str
    case: str
    is_initial: bool


def read_treebank(path: Path) -> list[Token]:
    """Written tokens. One that the treebank splits takes the labels of its first word."""
    tokens, written, covered = [], None, 0
    for line in path.read_text("utf-8").splitlines():
        if not line[:1].isdigit():
            covered = 0
            continue
        number, form, lemma, pos, _, features = line.split("\t")[:6]
        if "-" in number:
            written, covered = form, int(number.split("-")[1])
        elif "." not in number and (written or int(number) > covered):
            case = dict(pair.partition("=")[::2] for pair in features.split("|")).get("Case", "Nom")
            form = (written or form).replace("’", "'")
            tokens.append(Token(form, lemma, pos, case, number == "1"))
            written = None
    return tokens


def read_corpus_forms(path: Path) -> pa.Table:
    if path.suffix == ".parquet":
        return pq.read_table(path)
    with duckdb.connect(str(path), read_only=True) as connection:
        return connection.table("work.stored_forms").to_arrow_table()


def with_tokens(forms: pa.Table, tokens: list[Token]) -> pa.Table:
    frequency = Counter(token.form for token in tokens)
    initial = Counter(token.form for token in tokens if token.is_initial)
    added = [
        {"form": f, "frequency": n, "initial_frequency": initial[f]} for f, n in frequency.items()
    ]
    both = pa.concat_tables([forms, pa.Table.from_pylist(added)], promote_options="permissive")
    counts = ["frequency", "initial_frequency"]
    summed = both.group_by("form").aggregate([(name, "sum") for name in counts])
    summed = summed.rename_columns({f"{name}_sum": name for name in counts})
    return summed.append_column("form_id", pa.array(range(len(summed)), pa.int32()))


def comparable(lemma: str) -> str:
    lemma = fold(lemma)
    return lemma[:-3] if lemma.endswith(("mek", "mak")) and len(lemma) > 4 else lemma


def case_of(reading: dict[str, str]) -> str:
    cases = [feature for feature in reading["features"].split("+") if feature in CASES]
    return cases[-1] if cases else "Nom"


def scores(pairs: list[tuple[Token, dict[str, str]]]) -> dict[str, float]:
    """The treebanks give some derived words as lemmas and cut others to their roots."""
    nouns = [(token, reading) for token, reading in pairs if token.pos == "NOUN"]
    hits = {
        "lemma": [comparable(t.lemma) == comparable(r["lemma"]) for t, r in pairs],
        "root": [comparable(t.lemma) == comparable(r["root"]) for t, r in pairs],
        "case": [t.case == case_of(r) for t, r in nouns],
    }
    hits["lemma or root"] = [a or b for a, b in zip(hits["lemma"], hits["root"], strict=True)]
    return {name: 100 * sum(values) / len(values) for name, values in hits.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("treebanks", type=Path, help="folder of tr_{boun,imst}-ud-*.conllu")
    parser.add_argument("forms", type=Path, help="a built database, or its forms as Parquet")
    parser.add_argument("--split", choices=["dev", "test"], default="test")
    arguments = parser.parse_args()

    paths = {
        n: arguments.treebanks / f"tr_{n}-ud-{arguments.split}.conllu" for n in ("boun", "imst")
    }
    treebanks = {name: read_treebank(path) for name, path in paths.items()}
    treebanks["both"] = treebanks["boun"] + treebanks["imst"]
    forms = with_tokens(read_corpus_forms(arguments.forms), treebanks["both"])

    gc.disable()  # as in the build
    started = time.process_time()
    from trsem.morphology.readings import read_forms

    readings = read_forms(duckdb.connect(), forms)
    seconds = time.process_time() - started
    speed = len(readings) / seconds
    print(f"{len(readings):,} forms in {seconds:.1f} CPU s with start-up: {speed:,.0f} a second")

    readings = readings.append_column("form", forms["form"].take(readings["form_id"]))
    wanted = pa.array({token.form for token in treebanks["both"]})
    rows = readings.filter(pc.is_in(readings["form"], wanted)).to_pylist()
    by_form = {row["form"]: row for row in rows}
    for name, tokens in treebanks.items():
        pairs = [(token, by_form[token.form]) for token in tokens if token.pos in SCORED]
        figures = ", ".join(f"{measure} {value:.1f}" for measure, value in scores(pairs).items())
        print(f"{name} {arguments.split}, {len(pairs):,} tokens: {figures}")


if __name__ == "__main__":
    main()
