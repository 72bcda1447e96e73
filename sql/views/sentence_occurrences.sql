-- One row per sentence and document in which it occurs.
select
    sentence_id,
    document_id
from stored_occurrences
