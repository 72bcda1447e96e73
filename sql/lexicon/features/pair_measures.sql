-- One row per candidate whose features can be asked for, with a column for each: the shortlisted,
-- whose scores are explained, and the second paper's candidates, which are evaluated.
with kept as (
    select pair_id from shortlist
    union all
    select candidates.pair_id
    from candidates
    semi join (select * from corpus_features where is_paper_candidate) as paper_candidates
        using (word_id, related_id)
    where candidates.relation = 'synonymy'
)

select candidate_measures.*
from candidate_measures
semi join kept using (pair_id)
order by candidate_measures.pair_id
