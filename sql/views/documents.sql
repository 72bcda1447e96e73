-- One row per document. metadata maps its file's other columns to their values, as text:
-- map_extract(metadata, 'category')[1] reads one in every version of DuckDB.
select
    stored_documents.document_id,
    stored_sources.source,
    stored_sources.label,
    stored_documents.name,
    stored_documents.metadata
from stored_documents
inner join stored_sources on stored_documents.source_id = stored_sources.source_id
