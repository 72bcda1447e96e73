-- One row per document, numbered through all sources.
select
    cast(offsets.earlier_documents + documents.document_id as integer) as document_id,
    documents.source_id,
    documents.name,
    documents.metadata
from text_documents as documents
inner join offsets on documents.source_id = offsets.source_id
