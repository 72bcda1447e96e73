-- One row per sentence and document in which it occurs.
select distinct
    cast(batches.first_id + firsts.turn - 1 as integer) as sentence_id,
    cast(sentences.earlier_documents + sentences.document_id as integer) as document_id
from text_sentences as sentences
inner join first_sentences as firsts on sentences.sentence_hash = firsts.sentence_hash
inner join sentence_batches as batches on firsts.batch = batches.batch
