-- One row per stored sentence: the hash by which it is recognised.
select
    sentence_id as known_id,
    sentence_hash as known_hash
from work.stored_sentences
