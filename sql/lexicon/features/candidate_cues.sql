-- One row per candidate and cue that joins its words: the relation's own cues and, for a
-- symmetric relation, every symmetric cue.
select
    candidates.pair_id,
    cue_counts.cue_id,
    cues.relation = candidates.relation as is_own,
    cue_counts.matches,
    cast(round(cue_counts.pmi, 3) as float) as pmi
from cue_counts
inner join candidates using (word_id, related_id)
inner join cues on cue_counts.cue_id = cues.cue_id
inner join declared_relations as roles on candidates.relation = roles.relation
where cues.relation = candidates.relation or (cues.is_symmetric and roles.is_symmetric)
order by candidates.pair_id, cue_counts.cue_id
