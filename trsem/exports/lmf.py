"""WN-LMF 1.3, the Global WordNet Association's XML.

trsem knows words, not senses. So a word's relations hang on a synset of its own, and each synonym
pair is a further synset of two words: a chain of near-synonyms never merges into one concept.
"""

import hashlib
import re
from collections import defaultdict
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from trsem.exports.destination import starts_with
from trsem.exports.selection import Extract, RelationType

# wn compares these two lines as strings.
_PROLOGUE = (
    '<?xml version="1.0" encoding="UTF-8"?>\n'
    '<!DOCTYPE LexicalResource SYSTEM "http://globalwordnet.github.io/schemas/WN-LMF-1.3.dtd">\n'
    '<LexicalResource xmlns:dc="https://globalwordnet.github.io/schemas/dc/">\n'
)
_LEXICON = '<Lexicon id="trsem" label="Turkish relations mined by trsem" language="tr"'
_POS = {"Noun": "n", "Prop": "n", "Adj": "a", "Verb": "v", "Adv": "r"}
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")

is_lmf = starts_with(re.escape(_PROLOGUE + _LEXICON))

Entry = tuple[str, str]  # a word and its part of speech
Concept = tuple[Entry, ...]
Link = tuple[str, str, str]  # relType, dc:type and target


class _Wordnet:
    def __init__(self) -> None:
        self.senses: dict[Entry, dict[Concept, None]] = defaultdict(dict)
        self.synsets: dict[Concept, None] = {}
        self.links: dict[str, dict[Link, float]] = defaultdict(dict)
        self.examples: dict[str, dict[str, None]] = defaultdict(dict)

    def synset(self, *entries: Entry) -> Concept:
        concept = tuple(sorted(entries))
        self.synsets[concept] = None
        for entry in entries:
            self.senses[entry][concept] = None
        return concept

    def add(
        self, kind: RelationType, word: Entry, related: Entry, score: float, is_instance: bool
    ) -> str:
        """Record a pair in both directions, and return the id of the related word's sense."""
        if kind.relation in ("hyponymy", "synonymy"):
            # These join one part of speech: under the noun renk, kırmızı is a noun too.
            head = min(word, related) if kind.is_symmetric else word
            word, related = (word[0], head[1]), (related[0], head[1])
        if kind.relation == "synonymy":
            return _sense_id(related, self.synset(word, related))
        source, target = _synset_id(self.synset(word)), _synset_id(self.synset(related))
        if kind.relation == "antonymy":
            source, target = _sense_id(word, (word,)), _sense_id(related, (related,))
        forward, backward = _link_types(kind, is_instance)
        self.links[source].setdefault((*forward, target), score)
        self.links[target].setdefault((*backward, source), score)
        return _sense_id(related, (related,))


def write_lmf(extract: Extract, path: Path) -> int:
    wordnet = _Wordnet()
    columns = ("relation", "word", "word_pos", "related", "related_pos")
    rows = extract.rows(*columns, "score", "is_instance", "evidence")
    for relation, word, word_pos, related, related_pos, score, is_instance, evidence in rows:
        if word == related:
            continue
        ends = (word, _POS.get(word_pos, "n")), (related, _POS.get(related_pos, "n"))
        sense = wordnet.add(extract.types[relation], *ends, score, is_instance)
        wordnet.examples[sense].update({example["sentence"]: None for example in evidence})

    elements = [_entry(wordnet, entry) for entry in wordnet.senses]
    elements += [_synset(wordnet, concept) for concept in wordnet.synsets]
    holder = Element("Lexicon")
    holder.extend(elements)
    indent(holder)
    body = _NOT_XML.sub("", tostring(holder, "unicode")).partition(">")[2] or "</Lexicon>"
    # wn.add skips a lexicon whose id and version it knows, so the version follows the content.
    opening = f'{_LEXICON} email="" license="" version="1.0+{_digest(body)}">'
    path.write_text(f"{_PROLOGUE}{opening}{body}\n</LexicalResource>\n", "utf-8", newline="\n")
    return len(extract.pairs)


def _link_types(kind: RelationType, is_instance: bool) -> tuple[tuple[str, str], tuple[str, str]]:
    match kind.relation:
        case "hyponymy" if is_instance:
            return ("instance_hyponym", ""), ("instance_hypernym", "")
        case "hyponymy":
            return ("hyponym", ""), ("hypernym", "")
        case "meronymy":
            return ("mero_part", ""), ("holo_part", "")
        case "antonymy":
            return ("antonym", ""), ("antonym", "")
    backward = kind.related_role if kind.is_symmetric else kind.word_role
    return ("other", f"{kind.relation}:{kind.related_role}"), (
        "other",
        f"{kind.relation}:{backward}",
    )


def _entry(wordnet: _Wordnet, entry: Entry) -> Element:
    element = Element("LexicalEntry", id=f"trsem-w{_digest(repr(entry))}-{entry[1]}")
    SubElement(element, "Lemma", writtenForm=entry[0], partOfSpeech=entry[1])
    for concept in sorted(wordnet.senses[entry], key=len):
        sense_id = _sense_id(entry, concept)
        sense = SubElement(element, "Sense", id=sense_id, synset=_synset_id(concept))
        _add_links(sense, "SenseRelation", wordnet.links[sense_id])
        for sentence in wordnet.examples[sense_id]:
            SubElement(sense, "Example").text = sentence
    return element


def _synset(wordnet: _Wordnet, concept: Concept) -> Element:
    synset_id = _synset_id(concept)
    element = Element("Synset", id=synset_id, ili="", partOfSpeech=concept[0][1])
    _add_links(element, "SynsetRelation", wordnet.links[synset_id])
    return element


def _add_links(parent: Element, tag: str, links: dict[Link, float]) -> None:
    for (link_type, subtype, target), score in links.items():
        link = SubElement(
            parent, tag, relType=link_type, target=target, confidenceScore=f"{score:.4f}"
        )
        if subtype:
            link.set("dc:type", subtype)


def _synset_id(concept: Concept) -> str:
    return f"trsem-{_digest(repr(concept))}-{concept[0][1]}"


def _sense_id(entry: Entry, concept: Concept) -> str:
    return f"{_synset_id(concept)}-{concept.index(entry) + 1}"


def _digest(text: str) -> str:
    """Ids are digests, so that they are valid XML names and outlive a rebuild."""
    return hashlib.blake2b(text.encode(), digest_size=7).hexdigest()
