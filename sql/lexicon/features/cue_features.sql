{{ config(kind='view') }}
-- One row per candidate and feature of a cue: how often it joins the pair, and how strongly.
select
    candidate_cues.pair_id,
    case when measures.is_pmi then cues.feature || ' (pmi)' else cues.feature end as feature,
    case
        when measures.is_pmi then greatest(candidate_cues.pmi, 0) / 4
        else ln(1 + candidate_cues.matches)
    end as value
from candidate_cues
inner join cues on candidate_cues.cue_id = cues.cue_id
cross join (values (false), (true)) as measures (is_pmi)
