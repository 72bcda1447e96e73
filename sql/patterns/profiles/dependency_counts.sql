-- One row per noun, dependency relation (G1 to G8) and word that it stands in that relation to,
-- with the first sentence that shows it.
select
    patterns.profile,
    hits.x_id as word_id,
    hits.y_id as context_id,
    cast(count(*) as integer) as matches,
    min(hits.sentence_id) as sentence_id
from profile_stream as hits
inner join (
    select
        pattern_id,
        cast(substr(relation, 2) as tinyint) as profile
    from written_patterns
    where pass = 'profile'
) as patterns on hits.pattern_id = patterns.pattern_id
group by all
order by patterns.profile, hits.x_id, hits.y_id
