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
_PENALTY = 1.3
_BLOCK_ROWS = 512


def step() -> Step:
    return Step(
        "analogies",
        "lexicon",
        {
            "projections": "One row per relation and word: where its related words' vectors lie.",
            "analogy_fits": "One row per relation: its fit, kept while its pairs stay the same.",
            "held_out_analogies": "One row per teaching pair: its value had it not been taught.",
        },
        _fit_relations,
        inputs=("teaching_pairs", "context_vectors", "candidate_words", "declared_relations"),
        settings={"constant": float(_CONSTANT), "penalty": _PENALTY},
    )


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
    # The factorisation reads one triangle only.
    kernel = np.zeros((len(labels), len(labels)), np.float32)
    for start in range(0, len(labels), _BLOCK_ROWS):
        rows, rest = slice(start, start + _BLOCK_ROWS), slice(start, None)
        kernel[rows, rest] = (words[rows] @ words[rest].T) * (related[rows] @ related[rest].T)
        if is_symmetric:
            kernel[rows, rest] += (words[rows] @ related[rest].T) * (related[rows] @ words[rest].T)
    kernel[np.diag_indices(len(kernel))] += _PENALTY
    # With seeds alone every label is 1, and the mean must not swallow them.
    targets = labels.astype(np.float32) - np.float32(min(labels.mean(), 0.5))
    factor, _ = lapack.spotrf(kernel.T, lower=True, overwrite_a=True)
    inverse, _ = lapack.strtri(factor, lower=True, overwrite_c=True)
    duals = inverse.T @ (inverse @ targets)
    form = (words.T * duals) @ related
    held_out = targets - duals / np.einsum("ij,ij->j", inverse, inverse)
    return form + form.T if is_symmetric else form, held_out


def _digest(*arrays: np.ndarray) -> str:
    return hashlib.sha256(b"".join(array.tobytes() for array in arrays)).hexdigest()


def _fit_relations(context: Context) -> None:
    import scipy.linalg  # noqa: F401  Loaded first, so that the limit on threads reaches it.

    stored = context.read("context_vectors").sort_by("word_id")
    word_ids, vectors = stored["word_id"].to_numpy(), from_column(stored["vector"])

    def extended(ids: pa.ChunkedArray) -> np.ndarray:
        chosen = vectors[np.searchsorted(word_ids, ids.to_numpy())]
        return np.column_stack([chosen, np.full(len(chosen), _CONSTANT)])

    teaching = context.read("teaching_pairs").sort_by("place")
    wanted = context.read("candidate_words").filter(pc.field("word_id").isin(word_ids))
    kept = earlier(context, "analogy_fits")
    known = {row["digest"]: row for row in kept.to_pylist()} if kept else {}
    projections, held_out, fits = [], [], []
    for roles in context.read("declared_relations").to_pylist():
        is_own = pc.field("relation") == roles["relation"]
        pairs = teaching.filter(is_own)
        sides = extended(pairs["word_id"]), extended(pairs["related_id"])
        labels = pairs["is_correct"].to_numpy()
        key = _digest(*sides, labels, np.array([roles["is_symmetric"], _PENALTY]))
        if key in known:
            form, values = (np.array(known[key][name], np.float32) for name in ("form", "values"))
            form = form.reshape(sides[0].shape[1], -1)
        else:
            with blas_threads(context.threads, len(pairs)):
                form, values = fit(*sides, labels, roles["is_symmetric"])
        fits.append({"digest": key, "form": form.ravel(), "values": values})
        pairs = pairs.select(["relation", "word_id", "related_id"])
        held_out.append(pairs.append_column("value", pa.array(values, pa.float32())))
        words = wanted.filter(is_own & (pc.field("side") == "word")).select(["relation", "word_id"])
        projected = extended(words["word_id"]) @ form
        words = words.append_column("vector", to_column(projected[:, :-1].round(2)))
        projections.append(words.append_column("bias", pa.array(projected[:, -1] * _CONSTANT)))
    context.write("analogy_fits", pa.Table.from_pylist(fits))
    context.write("projections", pa.concat_tables(projections))
    context.write("held_out_analogies", pa.concat_tables(held_out))
