"""Learns from labelled pairs which kinds of word stand in a relation, and to which.

The model is bilinear in the two words' vectors, which takes in their offset as a special case. It
comes out as a projection of each word, so that a pair's value is a dot product in SQL.
"""

import hashlib

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from trsem.engine.nodes import Context, Step, earlier
from trsem.vectors.arrays import blas_threads, from_column, to_column

# A constant direction lets each word count on its own, whatever its partner.
_CONSTANT = np.float32(0.52)
PENALTY = 1.3
_BLOCK_ROWS = 512


def steps() -> list[Step]:
    return [
        Step(
            "analogies",
            "lexicon",
            {
                "analogy_fits": "One row per relation: its fit, kept while its pairs stay so.",
                "held_out_analogies": "One row per teaching pair: its value were it not taught.",
            },
            _fit_relations,
            inputs=("teaching_pairs", "word_contexts", "declared_relations"),
            settings={"constant": float(_CONSTANT), "penalty": PENALTY},
        ),
        Step(
            "projections",
            "lexicon",
            {"projections": "One row per relation and word: where its related words' vectors lie."},
            _project,
            inputs=("analogy_fits", "word_contexts", "candidate_words"),
            is_scratch=True,
        ),
    ]


def fit(
    words: np.ndarray, related: np.ndarray, labels: np.ndarray, is_symmetric: bool
) -> tuple[np.ndarray, np.ndarray]:
    """Kernel ridge regression: the bilinear form, and each pair's value when it is left out.

    Solved by Cholesky here, since scikit-learn's KernelRidge gives no leave-one-out values, and
    without them a pair would vouch for itself.
    """
    from scipy.linalg import lapack

    if not len(labels):
        return np.zeros((words.shape[1], related.shape[1]), np.float32), np.zeros(0, np.float32)
    kernel = _kernel(words, related, is_symmetric)
    kernel[np.diag_indices(len(kernel))] += PENALTY
    # With seeds alone every label is 1, and the mean must not swallow them.
    targets = labels.astype(np.float32) - np.float32(min(labels.mean(), 0.5))
    factor, _ = lapack.spotrf(kernel.T, lower=True, overwrite_a=True)
    inverse, _ = lapack.strtri(factor, lower=True, overwrite_c=True)
    duals = inverse.T @ (inverse @ targets)
    form = (words.T * duals) @ related
    held_out = targets - duals / np.einsum("ij,ij->j", inverse, inverse)
    return form + form.T if is_symmetric else form, held_out


def _kernel(words: np.ndarray, related: np.ndarray, is_symmetric: bool) -> np.ndarray:
    """How alike each two pairs are. The factorisation reads only the upper triangle."""
    kernel = np.empty((len(words), len(words)), np.float32)
    for start in range(0, len(words), _BLOCK_ROWS):
        rows, rest = slice(start, start + _BLOCK_ROWS), slice(start, None)
        block = np.matmul(words[rows], words[rest].T, out=kernel[rows, rest])
        block *= related[rows] @ related[rest].T
        if is_symmetric:
            crossed = words[rows] @ related[rest].T
            crossed *= related[rows] @ words[rest].T
            block += crossed
    return kernel


class _Vectors:
    """The context vectors by word id, each with the constant direction."""

    def __init__(self, context: Context) -> None:
        stored = context.read("word_contexts")
        self.word_ids, self._vectors = stored["word_id"].to_numpy(), from_column(stored["vector"])
        self._order = np.argsort(self.word_ids)

    def of(self, ids: pa.ChunkedArray) -> np.ndarray:
        rows = self._order[np.searchsorted(self.word_ids, ids.to_numpy(), sorter=self._order)]
        return np.column_stack([self._vectors[rows], np.full(len(rows), _CONSTANT)])


def _digest(*arrays: np.ndarray) -> str:
    return hashlib.sha256(b"".join(array.tobytes() for array in arrays)).hexdigest()


def _fit_relations(context: Context) -> None:
    import scipy.linalg  # noqa: F401  Loaded first, so that the limit on threads reaches it.

    vectors = _Vectors(context)
    teaching = context.read("teaching_pairs").sort_by("place")
    kept = earlier(context, "analogy_fits")
    known = {row["digest"]: row for row in kept.to_pylist()} if kept else {}
    held_out, fits = [], []
    for roles in context.read("declared_relations").to_pylist():
        relation = roles["relation"]
        pairs = teaching.filter(pc.field("relation") == relation)
        sides = vectors.of(pairs["word_id"]), vectors.of(pairs["related_id"])
        labels = pairs["is_correct"].to_numpy()
        key = _digest(*sides, labels, np.array([roles["is_symmetric"], PENALTY]))
        if key in known:
            form, values = (np.array(known[key][name], np.float32) for name in ("form", "values"))
        else:
            with blas_threads(context.threads, len(pairs)):
                form, values = fit(*sides, labels, roles["is_symmetric"])
        fits.append({"relation": relation, "digest": key, "form": form.ravel(), "values": values})
        pairs = pairs.select(["relation", "word_id", "related_id"])
        held_out.append(pairs.append_column("value", pa.array(values, pa.float32())))
    context.write("analogy_fits", pa.Table.from_pylist(fits))
    context.write("held_out_analogies", pa.concat_tables(held_out))


def _project(context: Context) -> None:
    vectors, fits = _Vectors(context), context.read("analogy_fits")
    is_wanted = (pc.field("side") == "word") & pc.field("word_id").isin(vectors.word_ids)
    wanted = context.read("candidate_words").filter(is_wanted).select(["relation", "word_id"])
    projections = []
    for relation, form in zip(fits["relation"], fits["form"], strict=True):
        words = wanted.filter(pc.field("relation") == relation)
        own = vectors.of(words["word_id"])
        with blas_threads(context.threads, len(own)):
            projected = own @ form.values.to_numpy().reshape(own.shape[1], -1)
        words = words.append_column("vector", to_column(projected[:, :-1]))
        projections.append(words.append_column("bias", pa.array(projected[:, -1] * _CONSTANT)))
    context.write("projections", pa.concat_tables(projections))
