-- One row per candidate pair and feature, with what that feature adds to the logit of its score.
-- A symmetric pair's score comes from the mean of its two directions' sums.
{% from 'features.jinja' import long %}
with first_features as (
    {{ long('pair_measures') }}
    union all
    select * from cue_features
    {%- for side in ('word', 'related') %}
    union all
    select
        lexicon_pairs.pair_id,
        word_features.feature,
        word_features.value
    from lexicon_pairs
    inner join word_features
        on
            lexicon_pairs.relation = word_features.relation
            and lexicon_pairs.{{ side }}_id = word_features.word_id
    where word_features.side = '{{ side }}'
    {%- endfor %}
    union all
    select pair_id, 'intercept', 1 from lexicon_pairs
),

second_features as (
    {{ long('context_measures') }}
    union all
    select pair_id, 'intercept', 1 from lexicon_pairs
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
    lexicon_pairs.relation,
    lexicon_pairs.word,
    lexicon_pairs.related,
    features.feature,
    sum(features.value * weights.weight) as contribution
from (
    select 1 as round, * from first_features
    union all
    select 2 as round, * from second_features
) as features
inner join lexicon_pairs on features.pair_id = lexicon_pairs.pair_id
inner join weights
    on
        features.round = weights.round
        and lexicon_pairs.relation = weights.relation
        and features.feature = weights.feature
group by lexicon_pairs.relation, lexicon_pairs.word, lexicon_pairs.related, features.feature
