-- One row per candidate that goes on to the second round: a word's best, all that are at all
-- likely, and the labelled. A symmetric pair goes on both ways or not at all.
with chosen as materialized (
    select
        first_scores.relation,
        first_scores.word_id,
        first_scores.related_id,
        roles.is_symmetric
    from first_scores
    inner join declared_relations as roles on first_scores.relation = roles.relation
    where
        first_scores.score >= 0.04
        or (first_scores.score >= 0.002 and first_scores.place <= case when roles.is_symmetric then 2 else 30 end)
        or first_scores.pair_id in (
            select training_pairs.pair_id from training_pairs
            where training_pairs.origin != 'rival seed'
        )
),

both_ways as (
    select 'synonymy' as relation, word_id, related_id from resource_candidates
    union
    select relation, word_id, related_id from chosen
    union
    select relation, related_id, word_id from chosen where is_symmetric
)

select first_scores.*
from first_scores
semi join both_ways using (relation, word_id, related_id)
order by first_scores.pair_id
