{{ config(kind='scratch') }}
-- One row per cue and pair that it joins. A symmetric cue's pairs appear both ways, and
-- `balance` is then the count of the rarer order.
{% from 'pairs.jinja' import discounted_pmi %}
with directed as (
    select
        all_patterns.cue_id,
        pattern_examples.matches,
        pattern_examples.direct_matches,
        pattern_examples.distance,
        orders.is_turned,
        case
            when orders.is_turned then pattern_examples.related_id else pattern_examples.word_id
        end as word_id,
        case
            when orders.is_turned then pattern_examples.word_id else pattern_examples.related_id
        end as related_id
    from pattern_examples
    inner join all_patterns on pattern_examples.pattern_id = all_patterns.pattern_id
    inner join (
        values (false, false), (true, false), (true, true)
    ) as orders (is_symmetric, is_turned)
        on all_patterns.is_symmetric = orders.is_symmetric
    where pattern_examples.place = 1
),

counts as materialized (
    select
        cue_id,
        word_id,
        related_id,
        cast(sum(matches) as integer) as matches,
        cast(sum(direct_matches) as integer) as direct_matches,
        cast(sum(matches * cast(is_turned as integer)) as integer) as turned_matches,
        min(distance) as distance
    from directed
    group by cue_id, word_id, related_id
),

word_totals as (
    select
        cue_id,
        word_id,
        cast(sum(matches) as bigint) as matches
    from counts
    group by cue_id, word_id
),

related_totals as (
    select
        cue_id,
        related_id,
        cast(sum(matches) as bigint) as matches,
        cast(sum(sum(matches)) over (partition by cue_id) as bigint) as total
    from counts
    group by cue_id, related_id
)

select
    counts.cue_id,
    counts.word_id,
    counts.related_id,
    counts.matches,
    counts.direct_matches,
    least(counts.turned_matches, counts.matches - counts.turned_matches) as balance,
    counts.distance,
    cast(
        {{ discounted_pmi(
            'counts.matches', 'word_totals.matches', 'related_totals.matches', 'related_totals.total'
        ) }}
        as float
    ) as pmi
from counts
inner join word_totals using (cue_id, word_id)
inner join related_totals using (cue_id, related_id)
