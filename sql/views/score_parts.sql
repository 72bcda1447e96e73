-- One row per candidate pair and feature, with what that feature adds to the logit of its score.
-- A symmetric pair's score comes from the mean of its two directions' sums.
{% set pair = 'pairs.relation, pairs.word, pairs.related' %}
-- Each branch starts from the pairs, so that a filter on a word reaches every table of features.
with features as (
    {%- for round, table in ((1, 'pair_measures'), (2, 'context_measures')) %}
    select *, {{ round }} as round
    from (
        select {{ pair }}, {{ table }}.* exclude (pair_id)
        from {{ table }}
        inner join lexicon_pairs as pairs on {{ table }}.pair_id = pairs.pair_id
    ) unpivot (value for feature in (columns(* exclude (relation, word, related))))
    union all
    select {{ pair }}, 'intercept' as feature, 1 as value, {{ round }} as round
    from lexicon_pairs as pairs
    where pairs.pair_id is not null
    union all
    {%- endfor %}
    {%- for side in ('word', 'related') %}
    select {{ pair }}, word_features.feature, word_features.value, 1 as round
    from word_features
    inner join lexicon_pairs as pairs
        on word_features.relation = pairs.relation and word_features.word_id = pairs.{{ side }}_id
    where word_features.side = '{{ side }}' and pairs.pair_id is not null
    union all
    {%- endfor %}
    select {{ pair }}, cue_features.feature, cue_features.value, 1 as round
    from cue_features
    inner join lexicon_pairs as pairs on cue_features.pair_id = pairs.pair_id
),

weights as (
    select
        1 as round,
        first_weights.relation,
        first_weights.feature,
        first_weights.weight * second_weights.weight as weight
    from first_weights
    inner join second_weights on first_weights.relation = second_weights.relation
    where second_weights.feature = 'first_round'
    union all
    select
        2 as round,
        *
    from second_weights
    where feature != 'first_round'
)

select
    features.relation,
    features.word,
    features.related,
    features.feature,
    sum(features.value * weights.weight) as contribution
from features
inner join weights using (round, relation, feature)
group by features.relation, features.word, features.related, features.feature
