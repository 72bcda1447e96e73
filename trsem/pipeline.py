"""The whole flow: every model under sql/, and each area's Python steps."""

from collections.abc import MutableMapping

from trsem import assets
from trsem.corpus import sources
from trsem.corpus import steps as corpus
from trsem.engine.graph import Graph, Node, Root
from trsem.engine.models import load_models
from trsem.engine.nodes import Step
from trsem.morphology import steps as morphology
from trsem.options import STAGES, Options
from trsem.patterns import steps as patterns
from trsem.patterns.traits import BITS
from trsem.ranking import steps as ranking
from trsem.resources import steps as resources
from trsem.review import steps as review
from trsem.vectors import steps as vectors

STORED_CORPUS = "stored_corpus"


def nodes(
    options: Options,
    model_cache: MutableMapping[str, str] | None = None,
    decisions: str = "",
    has_work_folder: bool = False,
) -> list[Node]:
    """All but the stored corpus. Raises TrsemError if a file among the options is bad."""
    return [
        *corpus.nodes(),
        *morphology.nodes(options.word_list),
        *patterns.nodes(options.seeds, options.add_seeds),
        *vectors.nodes(),
        *ranking.nodes(),
        *review.nodes(decisions),
        *resources.nodes(options.dictionaries, options.bilinguals, options.wordnet),
        *load_models(
            assets.SQL, STAGES, variables(options.reliability, has_work_folder), model_cache
        ),
    ]


def variables(reliability: str, has_work_folder: bool = False) -> dict[str, object]:
    """What the models' templates may use."""
    return {
        "reliability": reliability,
        "has_work_folder": has_work_folder,
        "trait_bits": BITS,
    }


def stored_corpus(fingerprint: str) -> Root:
    return Root(STORED_CORPUS, sources.STORED_TABLES, fingerprint)


def forced(options: Options, graph: Graph) -> set[str]:
    """The nodes that run whether or not they are stale."""
    if not options.retrain_vectors:
        return set()
    steps = (node for node in graph.order if isinstance(node, Step))
    return {step.name for step in steps if step.stage == "vectors" and step.is_fresh}
