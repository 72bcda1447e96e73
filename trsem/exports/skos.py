"""A SKOS concept scheme in Turtle, with one concept for each word."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from urllib.parse import quote

from trsem.errors import TrsemError
from trsem.exports.destination import starts_with
from trsem.exports.selection import Extract, RelationType

_HEADER = """\
# Turkish relations mined by trsem. The next export replaces this file.
@prefix owl: <http://www.w3.org/2002/07/owl#> .
@prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
@prefix skos: <http://www.w3.org/2004/02/skos/core#> .
"""
_IRI = re.compile(r'[A-Za-z][A-Za-z0-9+.-]*:([^\x00-\x20<>"{}|^`\\]*[/#:])')

is_skos = starts_with(re.escape(_HEADER))

Properties = dict[str, dict[str, None]]  # a predicate and its objects, in order and once each


def write_skos(extract: Extract, path: Path) -> int:
    base = extract.selection.base_iri or "urn:trsem:"
    if not _IRI.fullmatch(base):
        raise TrsemError(f"--base-iri {base} must be an absolute IRI that ends in /, # or :.")
    concepts = _concepts(extract, base)
    scheme = f"<{base}scheme>"
    tops = [_iri(base, "concept", word) for word in concepts if not concepts[word]["skos:broader"]]
    with path.open("w", encoding="utf-8", newline="\n") as file:
        file.write(_HEADER)
        file.write(f'\n{scheme} a skos:ConceptScheme ;\n    skos:prefLabel "trsem"@tr .\n')
        file.writelines(f"{scheme} skos:hasTopConcept {top} .\n" for top in tops)
        for kind in extract.types.values():
            file.writelines(_declarations(kind, base))
        for word, properties in concepts.items():
            lines = ["a skos:Concept", f"skos:prefLabel {_text(word)}", f"skos:inScheme {scheme}"]
            if not properties["skos:broader"]:
                lines.append(f"skos:topConceptOf {scheme}")
            lines += [f"{name} {', '.join(ends)}" for name, ends in properties.items() if ends]
            file.write(f"\n{_iri(base, 'concept', word)} " + " ;\n    ".join(lines) + " .\n")
    return len(extract.pairs)


def _concepts(extract: Extract, base: str) -> dict[str, Properties]:
    concepts: dict[str, Properties] = defaultdict(lambda: defaultdict(dict))
    parents: dict[str, list[str]] = defaultdict(list)
    associated = []

    def link(word: str, forward: str, backward: str, related: str) -> None:
        concepts[word][forward][_iri(base, "concept", related)] = None
        concepts[related][backward][_iri(base, "concept", word)] = None

    for relation, word, related, evidence in extract.rows(
        "relation", "word", "related", "evidence"
    ):
        if word == related:
            continue
        link(word, *_predicates(extract.types[relation], base), related)
        concepts[related]["skos:example"].update({_text(row["sentence"]): None for row in evidence})
        if relation == "hyponymy":
            parents[related].append(word)
        else:
            associated.append((word, related))

    @cache
    def ancestors(word: str) -> set[str]:
        found: set[str] = set()
        level = {word}
        while level := {parent for child in level for parent in parents[child]} - found:
            found |= level
        return found

    # Tools that know only SKOS see these pairs as `related`, which it forbids along the hierarchy.
    for word, related in associated:
        if word not in ancestors(related) and related not in ancestors(word):
            link(word, "skos:related", "skos:related", related)
    return concepts


def _predicates(kind: RelationType, base: str) -> tuple[str, str]:
    """From the word to the related word, and back."""
    if kind.relation == "hyponymy":
        return "skos:narrower", "skos:broader"
    backward = kind.related_role if kind.is_symmetric else kind.word_role
    return _iri(base, kind.relation, kind.related_role), _iri(base, kind.relation, backward)


def _declarations(kind: RelationType, base: str) -> Iterator[str]:
    if kind.relation == "hyponymy":
        return
    forward, backward = _predicates(kind, base)
    label = _text(f"has {kind.related_role}", "en")
    if kind.is_symmetric:
        yield f"\n{forward} a owl:ObjectProperty, owl:SymmetricProperty ; rdfs:label {label} .\n"
        return
    yield f"\n{forward} a owl:ObjectProperty ; rdfs:label {label} ; owl:inverseOf {backward} .\n"
    yield f"{backward} a owl:ObjectProperty ; rdfs:label {_text(f'has {kind.word_role}', 'en')} .\n"


def _iri(base: str, group: str, name: str) -> str:
    return f"<{base}{quote(group, safe='')}/{quote(name, safe='')}>"


def _text(text: str, language: str = "tr") -> str:
    # Every escape that JSON writes means the same in Turtle.
    return f"{json.dumps(text, ensure_ascii=False)}@{language}"
