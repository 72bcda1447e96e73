"""Synonym rules and stemmer overrides for Lucene: Solr, Elasticsearch and OpenSearch.

The synonym filter sees stemmed tokens, and Lucene's Turkish stemmer turns altın into al. So the
overrides take each corpus form of the rules' words to its lemma, and the rules hold those lemmas.
"""

import re
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from trsem.assets import statement
from trsem.exports.destination import starts_with
from trsem.exports.selection import Extract, words_of
from trsem.turkish import tr_lower

MIN_SCORE = 0.9

_RULES_HEADER = "# Synonyms mined by trsem. The next export replaces this file.\n"
_STEMS_HEADER = "# Stemmer overrides from trsem. The next export replaces this file.\n"

is_rules = starts_with(re.escape(_RULES_HEADER))
is_stems = starts_with(re.escape(_STEMS_HEADER))


def write_rules(extract: Extract, path: Path) -> int:
    stems = _stems(extract)

    def term(word: str) -> str:
        return re.sub(r"([\\,=#])", r"\\\1", " ".join(stems[token] for token in _tokens(word)))

    equal: dict[frozenset[str], str] = {}
    narrower: dict[str, dict[str, None]] = defaultdict(dict)
    for relation, *words in extract.rows("relation", "word", "related"):
        word, related = map(term, words)
        if word == related or not (word and related):
            continue
        if relation == "synonymy":
            # A line for each pair, so that a's synonym b does not bring b's synonyms with it.
            equal.setdefault(frozenset((word, related)), f"{word}, {related}")
        else:
            narrower[word][related] = None
    expansions = [f"{word} => {', '.join([word, *kinds])}" for word, kinds in narrower.items()]
    _write(path, _RULES_HEADER, [*equal.values(), *expansions])
    return len(equal) + len(expansions)


def write_stems(extract: Extract, path: Path) -> int:
    stems = _stems(extract)
    _write(path, _STEMS_HEADER, (f"{form}\t{stem}" for form, stem in stems.items()))
    return len(stems)


def _stems(extract: Extract) -> dict[str, str]:
    terms = [_tokens(word) for word in words_of(extract.pairs)]
    parameters = {
        "words": [tokens[0] for tokens in terms if len(tokens) == 1],
        "parts": [token for tokens in terms if len(tokens) > 1 for token in tokens],
    }
    query = statement("queries/exports/stems")
    return dict(extract.connection.execute(query, parameters).fetchall())


def _tokens(word: str) -> list[str]:
    """As Lucene's standard tokenizer, apostrophe filter and Turkish lower case leave a word."""
    pieces = (piece.partition("'")[0] for piece in re.split(r"[\s-]+", tr_lower(word)))
    return [piece for piece in pieces if piece]


def _write(path: Path, header: str, lines: Iterable[str]) -> None:
    path.write_text(header + "".join(f"{line}\n" for line in lines), "utf-8", newline="\n")
