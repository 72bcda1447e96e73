-- One row per synonym candidate, in one order, whose words occur within eight words of each other
-- in a sentence, and the first such sentence.
with nearby as (
    select
        sentence_id,
        word_0 as first_id,
        unnest([
            {%- for offset in range(1, 9) %}
            case when remaining >= {{ offset }} then word_{{ offset }} else 0 end{{ ',' if not loop.last }}
            {%- endfor %}
        ]) as second_id
    from nearby_stream
    where word_0 > 0
)

select
    pairs.word_id,
    pairs.related_id,
    count(*) as windows,
    min(nearby.sentence_id) as sentence_id
from (select * from nearby where second_id > 0) as nearby
inner join (select * from synonym_candidates where word_id < related_id) as pairs
    on
        least(nearby.first_id, nearby.second_id) = pairs.word_id
        and greatest(nearby.first_id, nearby.second_id) = pairs.related_id
group by pairs.word_id, pairs.related_id
