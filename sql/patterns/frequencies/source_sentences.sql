{{ config(kind='scratch', corpus_sized=true) }}
-- One row per source and distinct sentence in it.
select distinct
    stored_occurrences.sentence_id,
    stored_documents.source_id
from stored_occurrences
inner join stored_documents on stored_occurrences.document_id = stored_documents.document_id
