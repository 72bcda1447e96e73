"""The token streams that the corpus-sized models read."""

import pyarrow as pa

from trsem.engine.nodes import Context, Stream, Transform
from trsem.patterns.layout import PLACES, REACH, Layout, Terms, by_form


def token_stream(
    name: str, table: str, attributes: tuple[str, ...], joins_terms: bool = False
) -> Stream:
    """A row for each token and sentence edge, with `table`'s attributes of it and what follows."""
    shifted = [f"{each}_{offset}" for each in ("form", *attributes) for offset in range(REACH + 1)]

    def prepare(context: Context, columns: list[str]) -> Transform:
        rows = context.read(table)
        if joins_terms:
            terms = Terms.of(context.read("term_parts"), context.read("term_keys"))
            needed = {*attributes, "term_class"}
        else:
            terms, needed = None, {column.rpartition("_")[0] for column in columns} & {*attributes}
        return Layout(columns, {each: by_form(rows, each) for each in needed}, terms)

    return Stream(
        name,
        source="stored_sentences",
        source_columns=("sentence_id", "form_ids"),
        schema=pa.schema(dict.fromkeys((*PLACES, *shifted), pa.int32())),
        prepare=prepare,
        inputs=(table, "term_parts", "term_keys") if joins_terms else (table,),
    )


def streams() -> list[Stream]:
    matching = ("class", "word")
    return [
        token_stream(
            "term_stream", "term_parts", ("head", "modifier", "modifier_kind", "name_part")
        ),
        token_stream("window_stream", "window_parts", ("spelling", "word", "stem", "kind", "slot")),
        token_stream("word_stream", "written_classes", matching),
        token_stream("nearby_stream", "nearby_parts", ("word",)),
        token_stream("phrase_stream", "written_classes", matching, joins_terms=True),
        token_stream("discovered_stream", "discovered_classes", matching, joins_terms=True),
    ]
