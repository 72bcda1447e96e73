-- One row per file, URL or piped text in the corpus. A sentence counts once in each document.
with document_sizes as (
    select
        document_id,
        count(*) as sentences
    from stored_occurrences
    group by document_id
),

source_sizes as (
    select
        stored_documents.source_id,
        count(*) as documents,
        cast(coalesce(sum(document_sizes.sentences), 0) as bigint) as sentences
    from stored_documents
    left join document_sizes on stored_documents.document_id = document_sizes.document_id
    group by stored_documents.source_id
)

select
    stored_sources.source,
    stored_sources.label,
    source_sizes.documents,
    source_sizes.sentences,
    stored_sources.bytes
from stored_sources
inner join source_sizes on stored_sources.source_id = source_sizes.source_id
