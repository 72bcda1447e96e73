{{ config(kind='view') }}
-- One row per scored or added pair, with the decision on it. An added pair has no pair_id and
-- scores 1. Blocking a word rejects all of its pairs but those that are accepted afterwards.
with pairs as (
    select
        scored_pairs.pair_id,
        scored_pairs.relation,
        scored_pairs.word_id,
        scored_pairs.related_id,
        scored_pairs.score,
        standing_decisions.decision,
        standing_decisions.decision_id
    from scored_pairs
    left join standing_decisions using (relation, word_id, related_id)

    union all

    select
        null as pair_id,
        relation,
        word_id,
        related_id,
        1e0 as score,
        decision,
        decision_id
    from standing_decisions
    anti join scored_pairs using (relation, word_id, related_id)
    where decision = 'accept'
)

select
    pairs.* exclude (decision),
    case
        when greatest(firsts.decision_id, seconds.decision_id) > coalesce(pairs.decision_id, 0)
            then 'reject'
        else pairs.decision
    end as decision
from pairs
left join blocked_words as firsts on pairs.word_id = firsts.word_id
left join blocked_words as seconds on pairs.related_id = seconds.word_id
