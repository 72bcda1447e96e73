"""Wiktionary as kaikki.org extracts it: one JSON object a line, from any edition."""

import json
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from trsem import decoding, streams
from trsem.errors import TrsemError
from trsem.resources.entries import Entry


@dataclass(frozen=True)
class Extract:
    """By the headword's language, tr or en: its glosses, and its translations into the other."""

    glosses: dict[str, list[Entry]] = field(default_factory=lambda: {"tr": [], "en": []})
    translations: dict[str, list[Entry]] = field(default_factory=lambda: {"tr": [], "en": []})


def read_kaikki(path: Path) -> Extract:
    extract = Extract()
    seen: Counter[tuple[str, str]] = Counter()
    with streams.naming(path), streams.open_bytes(path) as stream:
        head, stream = streams.peek(stream)
        text = decoding.as_utf8(streams.decompressed(head, stream, streams.Expansion()) or stream)
        for number, line in enumerate(streams.lines_of(text), 1):
            try:
                if line.strip():
                    _add(json.loads(line), extract, seen)
            except ValueError as error:
                cause = getattr(error, "msg", "not UTF-8")
                raise TrsemError(f"{path}, line {number}: not JSON ({cause}).") from error
            except (KeyError, TypeError, AttributeError) as error:
                raise TrsemError(
                    f"{path}, line {number}: not a kaikki entry with a word and its senses."
                ) from error
    return extract


def _add(record: dict, extract: Extract, seen: Counter[tuple[str, str]]) -> None:
    language = record.get("lang_code")
    if language not in extract.glosses:
        return
    word, pos = record["word"].strip(), str(record.get("pos", ""))
    for sense in record.get("senses", ()):
        # "plural of elma" is no meaning. A subsense repeats its parent's glosses before its own.
        if sense.get("glosses") and "form_of" not in sense:
            seen[language, word] += 1
            gloss = sense["glosses"][-1].strip()
            extract.glosses[language].append(Entry(word, pos, seen[language, word], gloss))
    for place, other in enumerate(_translations(record, "en" if language == "tr" else "tr"), 1):
        extract.translations[language].append(Entry(word, pos, place, other))


def _translations(record: dict, language: str) -> Iterator[str]:
    for holder in (record, *record.get("senses", ())):
        for each in holder.get("translations", ()):
            if each.get("lang_code", each.get("code")) == language and each.get("word"):
                yield each["word"].strip()
