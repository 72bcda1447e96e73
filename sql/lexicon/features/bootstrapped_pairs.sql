-- One row per candidate that its relation's patterns join, with Espresso's reliability after three
-- rounds, and the round that accepted it: 0 for a seed, null if none did.
with associations as materialized (
    select
        candidates.pair_id,
        candidates.relation,
        candidates.word_id,
        candidate_cues.cue_id,
        candidate_cues.pmi / max(candidate_cues.pmi) over (partition by candidates.relation)
            as weight
    from candidate_cues
    inner join candidates on candidate_cues.pair_id = candidates.pair_id
    where candidate_cues.is_own and candidate_cues.pmi > 0
),

accepted_0 as materialized (
    select
        candidates.pair_id,
        candidates.relation,
        1e0 as reliability,
        0 as round
    from candidates
    semi join seed_pairs using (relation, word_id, related_id)
),

seed_totals as (
    select
        relation,
        count(*) as seeds
    from accepted_0
    group by relation
),

-- A cue is precise if it joins seeds more often than the relation's cues do on the whole.
precisions as (
    select
        associations.cue_id,
        count(accepted_0.pair_id) / (count(*) + 2e0) as precision,
        count(accepted_0.pair_id) / count(*) >= (
            sum(count(accepted_0.pair_id)) over relation_cues / sum(count(*)) over relation_cues
        ) as is_precise
    from associations
    left join accepted_0 on associations.pair_id = accepted_0.pair_id
    group by associations.relation, associations.cue_id
    window relation_cues as (partition by associations.relation)
),
{% for round in (1, 2, 3) %}
cues_{{ round }} as (
    select
        associations.cue_id,
        -- Dividing by the number of accepted pairs, as Espresso does, only changes the scale.
        sum(associations.weight * accepted.reliability) as reliability
    from associations
    inner join accepted_{{ round - 1 }} as accepted on associations.pair_id = accepted.pair_id
    group by associations.cue_id
),

pairs_{{ round }} as materialized (
    select
        associations.pair_id,
        associations.relation,
        associations.word_id,
        round(
            sum(associations.weight * cues.reliability)
            / max(sum(associations.weight * cues.reliability)) over (
                partition by associations.relation
            ),
            6
        ) as reliability,
        -- Against drift: a broad cue may propose a pair, but a precise one must support it.
        count(*) > 1 and bool_or(precisions.is_precise) as is_supported
    from associations
    inner join cues_{{ round }} as cues on associations.cue_id = cues.cue_id
    inner join precisions on associations.cue_id = precisions.cue_id
    group by associations.pair_id, associations.relation, associations.word_id
),

accepted_{{ round }} as materialized (
    select * from accepted_{{ round - 1 }}
    union all
    select
        pair_id,
        relation,
        reliability,
        {{ round }} as round
    from (
        -- No one word may lead the next round astray, and a round at most doubles the seeds.
        select * from pairs_{{ round }}
        anti join accepted_{{ round - 1 }} using (pair_id)
        where is_supported
        qualify
            row_number() over (partition by relation, word_id order by reliability desc, pair_id)
            <= 5
    ) as proposed
    inner join seed_totals using (relation)
    qualify
        row_number() over (partition by relation order by reliability desc, pair_id asc)
        <= seed_totals.seeds
),
{% endfor %}
best_cues as (
    select
        associations.pair_id,
        max(precisions.precision) as precision
    from associations
    inner join precisions on associations.cue_id = precisions.cue_id
    group by associations.pair_id
)

select
    best_cues.pair_id,
    coalesce(pairs_3.reliability, 0) as reliability,
    round(best_cues.precision, 5) as precision,
    accepted_3.round
from best_cues
left join pairs_3 on best_cues.pair_id = pairs_3.pair_id
left join accepted_3 on best_cues.pair_id = accepted_3.pair_id
