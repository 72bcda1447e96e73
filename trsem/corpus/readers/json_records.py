"""JSON Lines, JSON arrays and single JSON objects."""

import json
from collections.abc import Iterator
from itertools import chain
from typing import IO, Any

import orjson

from trsem import streams
from trsem.corpus.readers import records
from trsem.corpus.readers.document import Document, Source
from trsem.streams import UnreadableError

_WHOLE_ARRAY_BYTES = 4 * streams.MEGABYTE
_PARSER_BLOCK_BYTES = 1 << 14
_MAX_OPEN_BRACKETS = 2000


def read(source: Source) -> Iterator[Document]:
    values = _values(source.stream)
    return records.documents(source, ((n, records.flatten(value)) for n, value in values))


def _values(stream: IO[bytes]) -> Iterator[tuple[int, object]]:
    """The layout is told by the content, since `.json` files often hold JSON Lines."""
    start = stream.read(_WHOLE_ARRAY_BYTES)
    is_whole = len(start) < _WHOLE_ARRAY_BYTES
    stream = streams.from_blocks(chain([start], streams.blocks_of(stream)))
    content = start.lstrip()
    if not content and is_whole:
        return
    if content.startswith(b"[") and not is_whole:
        yield from enumerate(_array_items(stream), 1)
    elif content.startswith(b"[") or not _has_value_a_line(content, is_whole):
        yield from enumerate(_items(_parse(streams.read_whole(stream), 1)), 1)
    else:
        yield from _line_values(stream)


def _has_value_a_line(content: bytes, is_whole: bool) -> bool:
    end = content.find(b"\n")
    if end < 0:
        return False
    first, rest = content[:end].rstrip(), content[end : end + 1000].strip()
    return first.endswith((b"}", b'"')) and rest[:1] != b"," and bool(rest or not is_whole)


def _line_values(stream: IO[bytes]) -> Iterator[tuple[int, object]]:
    for number, line in enumerate(streams.lines_of(stream), 1):
        if not line.isspace():
            yield number, _parse(line, number)


def _parse(content: bytes, first_line: int) -> Any:
    if len(content) > streams.MAX_DOCUMENT_PARTS:
        streams.check_parts(_value_count(content))
    try:
        return orjson.loads(content)
    except orjson.JSONDecodeError:
        return _parse_leniently(content.decode().rstrip(), first_line)


def _value_count(content: bytes) -> int:
    """An upper bound, since commas in the text count too."""
    return sum(map(content.count, b",[{"))


def _parse_leniently(text: str, first_line: int) -> Any:
    """Scrapers write NaN, raw tabs, halves of emoji and objects run together."""
    decoder = json.JSONDecoder(strict=False, parse_constant=lambda _: None)
    values, place = [], 0
    try:
        while place < len(text):
            if text[place] in " \t\r\n\ufeff":
                place += 1
                continue
            value, place = decoder.raw_decode(text, place)
            values.append(value)
    except json.JSONDecodeError as error:
        line = first_line + error.lineno - 1
        raise UnreadableError(f"line {line} is not valid JSON: {error.msg}.") from error
    except RecursionError as error:
        raise records.too_deep() from error
    written = json.dumps(values[0] if len(values) == 1 else values, ensure_ascii=False)
    return json.loads(written.encode("utf-16", "surrogatepass").decode("utf-16", "replace"))


def _items(value: Any) -> list[Any]:
    """The records in a whole file's value."""
    if isinstance(value, list):
        return value
    if not isinstance(value, dict) or not value:
        return [value]
    cells = list(value.values())
    if all(isinstance(cell, dict) and cell for cell in cells):
        if all(key.isdigit() for key in cells[0]):  # pandas writes a column at a time.
            return [{name: cell.get(key) for name, cell in value.items()} for key in cells[0]]
        if len(cells) > 1 and all(cell.keys() == cells[0].keys() for cell in cells[:20]):
            return cells
    largest = max(cells, key=lambda cell: len(str(cell)))
    is_wrapper = isinstance(largest, list) and largest and isinstance(largest[0], dict)
    has_text = any(isinstance(value.get(name), str) for name in records.TEXT_NAMES)
    return largest if is_wrapper and not has_text else [value]


def _array_items(stream: IO[bytes]) -> Iterator[object]:
    import ijson

    size = values = open_brackets = 0

    # The parser has no limits of its own, so each item is measured on its way in.
    def measured() -> Iterator[bytes]:
        nonlocal size, values, open_brackets
        while block := stream.read(_PARSER_BLOCK_BYTES):
            size += len(block)
            open_brackets += sum(map(block.count, b"[{")) - sum(map(block.count, b"]}"))
            if size > streams.MAX_DOCUMENT_BYTES:
                raise streams.too_large("a document")
            if open_brackets > _MAX_OPEN_BRACKETS:
                raise records.too_deep()
            values += _value_count(block)
            streams.check_parts(values)
            yield block

    blocks = streams.from_blocks(measured())
    try:
        for item in ijson.items(blocks, "item", use_float=True, buf_size=_PARSER_BLOCK_BYTES):
            size = values = open_brackets = 0
            yield item
    except ijson.JSONError as error:
        raise UnreadableError(f"is not valid JSON: {' '.join(str(error).split())[:120]}") from error
