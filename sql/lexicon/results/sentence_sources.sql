{{ config(kind='scratch' if has_work_folder else 'table', corpus_sized=true) }}
-- One row per sentence, with the source of the first document that has it.
select
    stored_occurrences.sentence_id,
    min_by(stored_documents.source_id, stored_documents.document_id) as source_id
from stored_occurrences
inner join stored_documents on stored_occurrences.document_id = stored_documents.document_id
group by stored_occurrences.sentence_id
order by stored_occurrences.sentence_id
