-- One row per pair that a pattern of the first paper's Tables 1 to 3 finds. An antonym group counts
-- as one pattern.
select
    cues.relation,
    cue_counts.word_id,
    cue_counts.related_id,
    cast(sum(cue_counts.matches) as integer) as tpf,
    cast(count(*) as integer) as dpf
from cue_counts
inner join cues on cue_counts.cue_id = cues.cue_id
where cues.origin = 'paper'
group by all
order by all
