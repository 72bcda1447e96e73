"""The columns of the tables that resources load into."""

import pyarrow as pa

_ID, _TEXT, _REAL = pa.int32(), pa.string(), pa.float64()

FILES = pa.schema({"resource_id": _ID, "name": _TEXT, "path": _TEXT, "stamp": _TEXT})
DEFINITIONS = pa.schema(
    {"entry_id": _ID, "word": _TEXT, "pos": _TEXT, "sense": _ID, "definition": _TEXT}
)
TRANSLATIONS = pa.schema({"word": _TEXT, "pos": _TEXT, "sense": _ID, "translation": _TEXT})
SYNSETS = pa.schema(
    {
        "synset_id": _ID,
        "pos": _TEXT,
        "lemmas": _TEXT,
        "definition": _TEXT,
        "examples": _TEXT,
        "frequency": _REAL,
        "root_frequency": _REAL,
    }
)
LINKS = pa.schema({"synset_id": _ID, "link": _TEXT, "target_id": _ID})
SENSES = pa.schema({"lemma": _TEXT, "pos": _TEXT, "sense": _ID, "synset_id": _ID})
FORMS = pa.schema({"form": _TEXT, "base": _TEXT})
SENSE_SCORES = pa.schema(
    {
        "first_id": _ID,
        "second_id": _ID,
        "hso": _REAL,
        "lesk": _REAL,
        "vector": _REAL,
        "vector_pair": _REAL,
        "stamp": _TEXT,
    }
)


def table_of(rows: list[tuple], schema: pa.Schema) -> pa.Table:
    columns = [[row[place] for row in rows] for place in range(len(schema))]
    return pa.table(columns, schema=schema)
