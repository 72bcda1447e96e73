"""Word2Vec on lemmas."""

import math
from dataclasses import asdict, dataclass
from pathlib import Path

import numpy as np

from trsem import assets
from trsem.engine.nodes import Context, Step
from trsem.patterns.layout import Layout, by_form
from trsem.vectors.arrays import to_column, unit_length

DIMENSIONS = 200
_MOST_DRIFT = 0.1
# Below this size training takes seconds, so any change of text is worth it.
_ALWAYS_RETRAINED_TOKENS = 1_000_000
_LINE_END = np.frombuffer(b"   \n", np.uint32)[0]


@dataclass(frozen=True)
class Training:
    """gensim's parameters."""

    sg: int
    window: int
    negative: int
    sample: float
    alpha: float
    epochs: int


def training_for(tokens: int) -> Training:
    """Few passes over a large corpus and many over a small one."""
    epochs = min(30, max(1, round(math.sqrt(50e6 / max(tokens, 1)))))
    sample = min(1e-3, max(1e-4, 1000 / max(tokens, 1)))
    return Training(sg=0, window=5, negative=5, sample=sample, alpha=0.06, epochs=epochs)


def step() -> Step:
    return Step(
        "word2vec",
        "vectors",
        {"stored_vectors": "One row per trained lemma, with its frequency at the time."},
        _train,
        inputs=("stored_sentences", "vocabulary", "vocabulary_forms"),
        settings={"at_ten_million": asdict(training_for(10**7))},
        is_fresh=_is_fresh,
    )


def _is_fresh(context: Context) -> bool:
    query = context.connection.execute(assets.statement("statements/vocabulary_drift"))
    [(trained_tokens, drift)] = query.fetchall()
    return drift == 0 or (trained_tokens >= _ALWAYS_RETRAINED_TOKENS and drift < _MOST_DRIFT)


def _train(context: Context) -> None:
    vocabulary = context.read("vocabulary").sort_by("place")
    vectors = np.zeros((0, DIMENSIONS))
    if len(vocabulary):
        text = context.scratch / "lemmas.txt"
        codes = _codes(len(vocabulary))
        tokens = _write_text(context, codes, text)
        keys = [key.decode().strip() for key in codes.view("S4")]
        counts = dict(zip(keys, vocabulary["frequency"].to_pylist(), strict=True))
        vectors = _word2vec(context, text, counts, tokens)
        text.unlink()
    rows = vocabulary.select(["word", "frequency"]).rename_columns(["trained_word", "frequency"])
    rows = rows.append_column("vector", to_column(unit_length(vectors).round(3)))
    context.write("stored_vectors", rows)


def _codes(count: int) -> np.ndarray:
    """Three printable letters and a space for each lemma, so that the text is one array lookup."""
    places = np.arange(count, dtype=np.uint32)
    letters = (ord("!") + places // 94**digit % 94 << 8 * digit for digit in range(3))
    return sum(letters, np.full(count, ord(" ") << 24, np.uint32))


def _write_text(context: Context, codes: np.ndarray, path: Path) -> int:
    """How many lemmas were written."""
    by_place = np.concatenate([np.zeros(1, np.uint32), codes])
    form_codes = by_place[by_form(context.read("vocabulary_forms"), "place")]
    form_codes[0] = _LINE_END
    lay_out = Layout(["code_0"], {"code": form_codes})
    tokens = 0
    with path.open("wb") as file:
        for sentences in context.sample("stored_sentences", ["form_ids"]):
            text = lay_out(sentences)["code_0"].to_numpy()
            text = text[text != 0]
            file.write(text.data)
            tokens += int(np.count_nonzero(text != _LINE_END))
    return tokens


def _word2vec(context: Context, text: Path, counts: dict[str, int], tokens: int) -> np.ndarray:
    from gensim.models import Word2Vec
    from gensim.models.callbacks import CallbackAny2Vec

    training = training_for(tokens)
    model = Word2Vec(
        vector_size=DIMENSIONS, min_count=1, workers=context.threads, **asdict(training)
    )
    model.build_vocab_from_freq(counts)
    with context.progress("Training vectors", training.epochs) as advance:

        class Progress(CallbackAny2Vec):
            def on_epoch_end(self, model: Word2Vec) -> None:
                advance(1)

        model.train(
            corpus_file=str(text),
            total_words=tokens,
            epochs=training.epochs,
            callbacks=[Progress()],
        )
    # After few epochs a word's output vector knows much that its input vector does not yet. What
    # all vectors share is taken out, since it makes any two words look alike.
    rows = [model.wv.key_to_index[key] for key in counts]
    layers = model.wv.vectors[rows], model.syn1neg[rows]
    return np.sum([unit_length(layer - layer.mean(axis=0)) for layer in layers], axis=0)
