{{ config(kind='scratch') }}
-- One row per relation and pair that its patterns join, over all its cues. Lists count as a
-- relation here.
select
    cues.relation,
    cue_counts.word_id,
    cue_counts.related_id,
    cast(sum(cue_counts.matches) as integer) as matches,
    cast(sum(cue_counts.direct_matches) as integer) as direct_matches,
    cast(sum(cue_counts.balance) as integer) as balance,
    cast(count(*) as integer) as cue_count,
    cast(count(*) filter (where cues.origin != 'paper') as integer) as phrase_cues,
    cast(count(*) filter (where cues.origin = 'paper') as integer) as dpf,
    cast(coalesce(sum(cue_counts.matches) filter (where cues.origin = 'paper'), 0) as integer)
        as tpf,
    min(cue_counts.distance) as distance,
    cast(sum(greatest(cue_counts.pmi, 0)) as float) as strength
from cue_counts
inner join cues on cue_counts.cue_id = cues.cue_id
group by all
