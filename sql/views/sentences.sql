-- One row per distinct sentence.
select
    sentence_id,
    sentence
from stored_sentences
