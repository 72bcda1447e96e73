-- One row per synonym candidate, in one order, whose words occur within eight words of each other
-- in a sentence, and the first such sentence.
select
    pairs.word_id,
    pairs.related_id,
    count(*) as windows,
    min(nearby.sentence_id) as sentence_id
from nearby_stream as nearby
inner join (select * from synonym_candidates where word_id < related_id) as pairs
    on
        least(nearby.first_word, nearby.second_word) = pairs.word_id
        and greatest(nearby.first_word, nearby.second_word) = pairs.related_id
group by pairs.word_id, pairs.related_id
