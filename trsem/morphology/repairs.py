"""zeyrek 0.1.3, repaired from outside. Its suffix graph is global, so it is built once."""

import functools
import importlib
import importlib.util
import sys
from collections.abc import Iterator
from types import ModuleType, SimpleNamespace
from typing import Any

from trsem.morphology.amendments import amended


def _import(name: str) -> ModuleType:
    """A module of zeyrek, without the package's own start-up, which spends seconds on NLTK."""
    if "zeyrek" not in sys.modules:
        spec = importlib.util.find_spec("zeyrek")
        assert spec is not None
        sys.modules["zeyrek"] = importlib.util.module_from_spec(spec)
    return importlib.import_module(f"zeyrek.{name}")


attributes: Any = _import("attributes")
Root, Sound, Pos = attributes.RootAttribute, attributes.PhoneticAttribute, attributes.PrimaryPos
if "zeyrek.morphotactics" not in sys.modules:
    # An enum hashes its name in Python, which is a third of the time that loading takes.
    Root.__hash__ = Sound.__hash__ = Pos.__hash__ = object.__hash__

letters: Any = _import("tr")
conditions: Any = _import("conditions")
lexicon: Any = _import("lexicon")
graph: Any = _import("morphotactics")
_spoken: Any = _import("lexicon_helpers")
_search: Any = _import("rulebasedanalyzer")

# The cached original hands out one mutable set to every caller.
sounds_of = attributes.calculate_phonetic_attributes.__wrapped__
_surface_without_harmony = graph.generate_surface
_surfaces: dict[tuple[str, frozenset], str] = {}


def surface_of(edge: Any, sounds: Any) -> str:
    """A suffix's letters, each vowel agreeing with the one before: ol-malı, not ol-malu."""
    key = (edge.surface_template, frozenset(sounds))
    if key not in _surfaces:
        surface = ""
        for token in edge.token_list:
            one_letter = SimpleNamespace(token_list=[token])
            surface += _surface_without_harmony(one_letter, sounds_of(surface, sounds))
        _surfaces[key] = surface
    return _surfaces[key]


def headword(item: Any) -> Any:
    """The dictionary item behind a compound's dummy root: zeytinyağı for zeytinyağ."""
    return getattr(item, "reference_item", item)


def _require_fitting_stem(edge: Any) -> None:
    """kitab- takes only a suffix that starts with a vowel once its buffer letter is gone."""
    template = letters.lower(edge.surface_template)
    if template:
        first = template[2] if template[0] == "+" else template[0]
        clash = Sound.ExpectsConsonant if letters.is_vowel(first) else Sound.ExpectsVowel
        fits = conditions.not_have(clash)
        edge.condition = fits if edge.condition is None else fits.and_(edge.condition)


def _pronounce_abbreviation(word: str) -> str:
    """YÖK is read as a word, TRT letter by letter."""
    if len(word) < 3 or not letters.contains_vowel(word[:2]):
        return _spoken.to_turkish_letter_pronunciation(word)
    return _spoken.replace_english_specific_chars(word)


class _OrderedAttributes(set):
    """Voicing has to come before doubling: tıp, tıb, tıbb."""

    def __iter__(self) -> Iterator[Any]:
        return iter(sorted(super().__iter__(), key=lambda attribute: attribute.value))


def repair_item(item: Any) -> None:
    """Give a verb one aorist, let adjectives voice as nouns do, and fix the attributes' order."""
    found = item.attributes
    if item.primary_pos is Pos.Verb:
        if Root.Aorist_I in found and letters.vowel_count(item.root) == 1:
            found.discard(Root.Aorist_A)
    elif item.primary_pos in (Pos.Adjective, Pos.Duplicator) and Root.Dummy not in found:
        as_noun = attributes.PosInfo(Pos.Noun, item.secondary_pos)
        attributes.infer_morphemic_attributes(item.pronunciation, as_noun, found)
    if len(found) > 1:
        item.attributes = _OrderedAttributes(found)


@functools.cache
def morphotactics() -> Any:
    """zeyrek's lexicon, joined to its suffix graph."""
    graph.calculate_phonetic_attributes = sounds_of
    graph.SuffixTransition.parse_conditions_from_template = _require_fitting_stem
    # Equality ignored the condition, so edges that differ only in it were dropped.
    graph.SuffixTransition.__eq__ = object.__eq__
    # zeyrek's own runs an import statement for every line.
    parse_line = lexicon.parse_line_data
    lexicon.parse_line_data = lambda line: (
        parse_line(line) if " " in line else {"word": line, "metadata": {}}
    )
    lexicon.guess_for_abbreviation = _pronounce_abbreviation

    listed = lexicon.RootLexicon
    paths = [listed.RESOURCES_DIR / name for name in listed.DEFAULT_DICTIONARY_RESOURCES]
    lines = [line for path in paths for line in path.read_text("utf-8").splitlines()]
    items = listed.from_lines(amended(lines))
    items.item_set = list(items.id_dict.values())  # the files' order, not the hash seed's
    for item in items.item_set:
        repair_item(item)
    return graph.TurkishMorphotactics(items)


def reference_search() -> Any:
    """zeyrek's own slow search, repaired: what the automaton must agree with."""
    _search.calculate_phonetic_attributes = sounds_of
    _search.generate_surface = surface_of
    # The search edits a path's sounds in place, and they are shared with the stem.
    graph.SearchPath.phonetic_attributes = property(
        lambda path: set(path.sounds),
        lambda path, sounds: setattr(path, "sounds", frozenset(sounds)),
    )
    # The pruning of a word with over thirty stems calls methods that do not exist.
    _search.RuleBasedAnalyzer.prune_cyclic_paths = lambda _, paths: paths
    _search.logger.disabled = True
    return _search.RuleBasedAnalyzer(morphotactics())
