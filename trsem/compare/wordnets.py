"""Wordnets in WN-LMF or KeNet's XML, as senses and the links between their synsets."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import IO

from lxml import etree

from trsem.pair_lists import clean_word
from trsem.streams import UnreadableError

_KINDS = ("", "_part", "_member", "_substance", "_portion", "_location", "_madeof")
# The relation that a link states, and whether its target is the hypernym or the whole.
_LINKS = {
    **dict.fromkeys(("hypernym", "instance_hypernym"), ("hyponymy", True)),
    **dict.fromkeys(("hyponym", "instance_hyponym"), ("hyponymy", False)),
    **dict.fromkeys(("antonym", "near_antonym"), ("antonymy", False)),
    **dict.fromkeys(("anto_simple", "anto_gradable", "anto_converse"), ("antonymy", False)),
    **{
        name: ("meronymy", stem == "holo")
        for stem in ("holo", "mero")
        for kind in _KINDS
        for name in (f"{stem}{kind}", f"{kind}_{stem}nym".lstrip("_"))
    },
}


@dataclass
class Wordnet:
    """A link runs from the hypernym or the whole, as a pair does from `word`."""

    senses: list[tuple[str, str]] = field(default_factory=list)
    glosses: dict[str, str] = field(default_factory=dict)
    links: list[tuple[str, str, str]] = field(default_factory=list)

    def link(self, source: str, name: str, target: str) -> None:
        if known := _LINKS.get(name.strip().lower()):
            relation, is_upward = known
            self.links.append((relation, *((target, source) if is_upward else (source, target))))


def read_wordnet(stream: IO[bytes]) -> Wordnet:
    wordnet = Wordnet()
    synsets_of_senses: dict[str, str] = {}
    for element in _elements(stream):
        if element.tag == "SYNSET":
            _add_kenet_synset(wordnet, element)
        elif element.tag == "Synset":
            _add_lmf_synset(wordnet, element)
        else:
            synsets_of_senses |= _add_lmf_entry(wordnet, element)
    if not wordnet.senses:
        raise UnreadableError("holds no synset of WN-LMF or of KeNet's XML.")
    # WN-LMF states antonymy between senses.
    wordnet.links = [
        (relation, synsets_of_senses.get(first, first), synsets_of_senses.get(second, second))
        for relation, first, second in wordnet.links
    ]
    return wordnet


def _elements(stream: IO[bytes]) -> Iterator[etree._Element]:
    tags = ("SYNSET", "Synset", "LexicalEntry")
    for _, element in etree.iterparse(stream, tag=tags, resolve_entities=False):
        yield element
        element.clear()


def _add_kenet_synset(wordnet: Wordnet, element: etree._Element) -> None:
    synset = element.findtext("ID", "").strip()
    wordnet.glosses[synset] = element.findtext("DEF", "").strip()
    for literal in element.iter("LITERAL"):
        wordnet.senses.append((synset, clean_word(literal.text or "")))
    for link in element.iter("SR", "ILR"):
        wordnet.link(synset, link.findtext("TYPE", ""), (link.text or "").strip())


def _add_lmf_synset(wordnet: Wordnet, element: etree._Element) -> None:
    synset = element.get("id", "")
    wordnet.glosses[synset] = element.findtext("Definition", "").strip()
    for link in element.iter("SynsetRelation"):
        wordnet.link(synset, link.get("relType", ""), link.get("target", ""))


def _add_lmf_entry(wordnet: Wordnet, element: etree._Element) -> dict[str, str]:
    synsets = {sense.get("id", ""): sense.get("synset", "") for sense in element.iter("Sense")}
    for lemma in element.iter("Lemma"):
        word = clean_word(lemma.get("writtenForm", ""))
        wordnet.senses += [(synset, word) for synset in synsets.values()]
    for link in element.iter("SenseRelation"):
        wordnet.link(
            link.getparent().get("id", ""), link.get("relType", ""), link.get("target", "")
        )
    return synsets
