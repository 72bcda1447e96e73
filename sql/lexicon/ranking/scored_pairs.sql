-- One row per shortlisted pair, with the probability that it is right. A symmetric pair has the
-- mean of its two directions' logits.
{% from 'features.jinja' import long, probability %}
with features as (
    {{ long('context_measures') }}
    union all
    select pair_id, 'intercept' as feature, 1 as value from shortlist
),

logits as materialized (
    select
        shortlist.pair_id,
        shortlist.relation,
        shortlist.word_id,
        shortlist.related_id,
        sum(features.value * second_weights.weight) as logit
    from features
    inner join shortlist on features.pair_id = shortlist.pair_id
    inner join second_weights
        on
            shortlist.relation = second_weights.relation
            and features.feature = second_weights.feature
    group by all
)

select
    logits.* exclude (logit),
    round({{ probability('(logits.logit + coalesce(reversed.logit, logits.logit)) / 2') }}, 5)
        as score
from logits
inner join declared_relations as roles on logits.relation = roles.relation
left join logits as reversed
    on
        logits.relation = reversed.relation
        and logits.word_id = reversed.related_id
        and (case when roles.is_symmetric then logits.related_id end) = reversed.word_id
