-- One row per pair that a relation's written patterns find in more than one document. A repeated
-- sentence speaks for its first document only.
with first_documents as (
    select
        sentence_id,
        min(document_id) as document_id
    from stored_occurrences
    group by sentence_id
)

select
    written_patterns.relation,
    written_matches.word_id,
    written_matches.related_id,
    cast(count(distinct first_documents.document_id) as integer) as documents
from written_matches
inner join written_patterns on written_matches.pattern_id = written_patterns.pattern_id
inner join first_documents on written_matches.sentence_id = first_documents.sentence_id
where written_patterns.relation != 'list'
group by written_patterns.relation, written_matches.word_id, written_matches.related_id
having documents > 1
