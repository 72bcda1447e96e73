-- One row per candidate that goes on to the second round: a word's best, all that are at all
-- likely, and the labelled, if a sentence or a dictionary supports them.
-- A symmetric pair goes on both ways or not at all.
with chosen as materialized (
    select
        first_scores.relation,
        first_scores.word_id,
        first_scores.related_id,
        roles.is_symmetric
    from first_scores
    inner join declared_relations as roles on first_scores.relation = roles.relation
    inner join candidates on first_scores.pair_id = candidates.pair_id
    left join corpus_features
        on
            first_scores.word_id = corpus_features.word_id
            and first_scores.related_id = corpus_features.related_id
    where
        (candidates.matches > 0 or corpus_features.has_sentences)
        and (
            first_scores.score >= 0.05
            or (roles.is_symmetric and first_scores.place <= 2)
            or (not roles.is_symmetric and first_scores.score >= 0.01 and first_scores.place <= 30)
            or first_scores.pair_id in (
                select training_pairs.pair_id from training_pairs
                where training_pairs.origin != 'rival seed'
            )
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
