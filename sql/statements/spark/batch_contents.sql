-- One row per batch with new sentences (kind 0), per form of a batch (1) and per sentence (2).
-- The first has the places of the new sentences, in any order.
select
    batches.batch,
    0 as kind,
    0 as place,
    batches.first_id,
    list(first_sentences.place) as places,
    null as form_hash,
    null as sentence,
    null as form_indexes,
    null as initial_index
from first_sentences
inner join sentence_batches as batches on first_sentences.batch = batches.batch
group by batches.batch, batches.first_id
union all
select
    batch,
    1 as kind,
    place,
    null as first_id,
    null as places,
    form_hash,
    null as sentence,
    null as form_indexes,
    null as initial_index
from text_forms
union all
select
    batch,
    2 as kind,
    place,
    null as first_id,
    null as places,
    null as form_hash,
    sentence,
    form_indexes,
    initial_index
from text_sentences
