{{ config(kind='scratch') }}
-- One row per synonym candidate and order of its words: the pairs that nearby_stream must keep.
select
    word_id as first_word,
    related_id as second_word
from synonym_candidates
