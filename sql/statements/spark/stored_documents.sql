-- One row per document, numbered through all sources.
select
    cast(earlier_documents + document_id as integer) as document_id,
    source_id,
    name,
    metadata
from text_documents
