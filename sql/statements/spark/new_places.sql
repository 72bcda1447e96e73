-- One row per batch, with the places of its new sentences in any order.
select
    batches.batch,
    batches.first_id,
    list(first_sentences.place) as places
from first_sentences
inner join sentence_batches as batches on first_sentences.batch = batches.batch
group by batches.batch, batches.first_id
