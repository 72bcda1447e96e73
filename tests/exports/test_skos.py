import pytest
from rdflib import OWL, RDF, SKOS, Graph, Literal, URIRef

from tests.exports.small_lexicon import DIALOGUE, ODD_WORDS


@pytest.fixture
def graph(exported):
    return Graph().parse(exported("skos", evidence=True), format="turtle")


def concept(graph, word):
    return graph.value(predicate=SKOS.prefLabel, object=Literal(word, lang="tr"), any=False)


def labels(graph, word, predicate):
    others = graph.objects(concept(graph, word), predicate)
    return {str(graph.value(other, SKOS.prefLabel, any=False)) for other in others}


def test_the_hierarchy_runs_both_ways_in_one_scheme(graph):
    [scheme] = graph.subjects(RDF.type, SKOS.ConceptScheme)
    assert labels(graph, "serçe", SKOS.broader) == {"kuş", "hayvan"}
    assert set(graph.subject_objects(SKOS.broader)) == {
        (below, above) for above, below in graph.subject_objects(SKOS.narrower)
    }
    assert set(graph.subjects(SKOS.inScheme, scheme)) == set(graph.subjects(RDF.type, SKOS.Concept))
    tops = set(graph.objects(scheme, SKOS.hasTopConcept))
    assert concept(graph, "hayvan") in tops
    assert concept(graph, "kuş") not in tops


def test_other_relations_have_declared_properties(graph):
    part, whole = URIRef("urn:trsem:meronymy/part"), URIRef("urn:trsem:meronymy/whole")
    assert labels(graph, "araba", part) == {"tekerlek"}
    assert labels(graph, "tekerlek", whole) == {"araba"}
    assert (part, OWL.inverseOf, whole) in graph
    assert labels(graph, "okul", URIRef("urn:trsem:synonymy/synonym")) == {"mektep"}


def test_related_never_joins_a_word_to_its_ancestor(graph):
    assert labels(graph, "araba", SKOS.related) == {"tekerlek"}
    assert labels(graph, "hayvan", URIRef("urn:trsem:meronymy/part")) == {"serçe"}
    assert labels(graph, "hayvan", SKOS.related) == set()


def test_text_stays_text(graph):
    assert labels(graph, "yazı", SKOS.narrower) == set(ODD_WORDS)
    assert (concept(graph, "elma"), SKOS.example, Literal(DIALOGUE, lang="tr")) in graph


def test_the_base_iri_is_the_users_to_choose(exported):
    graph = Graph().parse(exported("skos", base_iri="https://example.org/"), format="turtle")
    assert str(concept(graph, "Van Gölü")) == "https://example.org/concept/Van%20G%C3%B6l%C3%BC"
