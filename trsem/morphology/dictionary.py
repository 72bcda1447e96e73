"""The words that an analysis may start from: zeyrek's, the user's and the inferred ones."""

import functools
import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from trsem.morphology import repairs
from trsem.morphology.automaton import Automaton
from trsem.morphology.entries import NAMES, Entry
from trsem.morphology.repairs import Pos, Root, attributes
from trsem.turkish import fold

VOICED = {"p": "b", "ç": "c", "t": "d", "k": "ğ"}
VOWELS = "aeıioöuü"
VOICELESS = "çfhkpsşt"
# Each vowel that stands for a kind of harmony, with the vowels of that kind.
HARMONIES = {"a": "aı", "e": "ei", "o": "ou", "ö": "öü"}
# Made-up nouns, one for each way in which the end of a stem shapes its suffixes.
MODELS = [f"bab{vowel}{end}" for vowel in HARMONIES for end in ("", "n", "s")]

_LAST_VOWEL = re.compile(f"([{VOWELS}])[^{VOWELS}]*$")


@dataclass
class Stems:
    """Each way to write an entry before a suffix (kitap, kitab), and the state it leads to."""

    surfaces: list[str] = field(default_factory=list)
    states: list[int] = field(default_factory=list)
    entries: list[int] = field(default_factory=list)

    def add(self, surface: str, state: int, entry: int) -> None:
        self.surfaces.append(surface)
        self.states.append(state)
        self.entries.append(entry)


class Dictionary:
    """zeyrek's entries have the same numbers in every process; added ones follow them."""

    def __init__(self, automaton: Automaton) -> None:
        self._automaton = automaton
        self._transitions = repairs.morphotactics().stem_transitions
        self._model_states: dict[tuple[str, str], list[int]] = {}
        entries, self.stems = _listed(automaton)
        self.entries = list(entries)

    def add(self, words: Iterable[tuple[Entry, list[str]]]) -> Stems:
        """Add entries, each declined like its model nouns, and return their stems."""
        stems = Stems()
        for entry, models in words:
            number = len(self.entries)
            self.entries.append(entry)
            if entry.pos not in ("Noun", "Adj"):
                for stem in self._stems_of(entry.spelling, entry.pos):
                    stems.add(stem.surface, self._automaton.start(stem), number)
                continue
            for model in models:
                stems.add(entry.spelling, self.model_states(model, entry.pos)[0], number)
                # Spelling does not tell whether a loan voices, so both ways are let through.
                if voiced := VOICED.get(entry.spelling[-1]):
                    voiced = "g" if entry.spelling.endswith("nk") else voiced
                    state = self.model_states(model[:4] + "k", entry.pos)[1]
                    stems.add(entry.spelling[:-1] + voiced, state, number)
        return stems

    def model_states(self, model: str, pos: str = "Noun") -> list[int]:
        """The states after a made-up stem and, if it has one, after its voiced twin."""
        if (model, pos) not in self._model_states:
            stems = self._stems_of(model, pos)
            self._model_states[model, pos] = [self._automaton.start(stem) for stem in stems]
        return self._model_states[model, pos]

    def _stems_of(self, root: str, pos: str) -> list[Any]:
        secondary = (
            attributes.SecondaryPos.ProperNoun if pos == "Prop" else attributes.SecondaryPos.NONE
        )
        kind = attributes.PosInfo(Pos.Noun if pos == "Prop" else Pos(pos), secondary)
        found = attributes.infer_morphemic_attributes(root, kind)
        item = repairs.lexicon.DictionaryItem(root, root, *kind, found, root, 0)
        repairs.repair_item(item)
        return self._transitions.generate_transitions(item)


@functools.cache
def _listed(automaton: Automaton) -> tuple[list[Entry], Stems]:
    transitions = repairs.morphotactics().stem_transitions
    items, stems = transitions.lexicon.items, Stems()
    numbers = {item.id_: number for number, item in enumerate(items)}
    alone, shared = transitions.single_stems, transitions.multi_stems
    for stem in [*alone.values(), *(stem for group in shared.values() for stem in group)]:
        entry = numbers[repairs.headword(stem.dict_item).id_]
        if stem.dict_item.primary_pos is not Pos.Punctuation:  # marks are known by shape
            stems.add(stem.surface, automaton.start(stem), entry)
    return [_entry(repairs.headword(item)) for item in items], stems


def models_for(spelling: str) -> list[str]:
    """The model noun that a spelling suggests, and its front twin, for loans such as powerbank."""
    last_vowel = _LAST_VOWEL.findall(spelling)[0]
    vowel = next(vowel for vowel, kind in HARMONIES.items() if last_vowel in kind)
    end = "" if spelling[-1] in VOWELS else "s" if spelling[-1] in VOICELESS else "n"
    front = {"a": "e", "o": "ö"}.get(vowel, vowel)
    return [f"bab{each}{end}" for each in sorted({vowel, front})]


def _entry(item: Any) -> Entry:
    secondary = item.secondary_pos.value
    standard = item.ref_item  # what a variant spelling stands for: tespit for tesbit
    if standard is not None and {secondary, standard.secondary_pos.value}.isdisjoint(NAMES):
        return _entry(standard)._replace(spelling=item.root)
    pos = secondary if secondary in NAMES else item.primary_pos.value
    # A few common words are listed with a capital, and only names may keep one.
    lemma = item.lemma if pos == secondary or item.lemma.islower() else fold(item.lemma)
    return Entry(lemma, pos, item.root, "dictionary", Root.CompoundP3sg in item.attributes)
