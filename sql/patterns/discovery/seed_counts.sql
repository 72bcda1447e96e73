-- One row per seed and pattern that it is seen with, and the first paper's four counts.
{% from 'windows.jinja' import outer_words, suffixes %}
with shapes_wanted as (
    select distinct core_id, left_word, right_word from seed_shapes
),

windows as not materialized (
    select
        window_counts.core_id,
        window_counts.left_word * outer_words.takes_left as left_word,
        window_counts.right_word * outer_words.takes_right as right_word,
        window_counts.first_kind,
        window_counts.second_kind,
        window_counts.occurrences
    from window_counts
    cross join {{ outer_words() }}
    where
        window_counts.left_word >= outer_words.takes_left
        and window_counts.right_word >= outer_words.takes_right
),

kind_counts as (
    select
        core_id,
        left_word,
        right_word,
        first_kind,
        second_kind,
        sum(occurrences) as windows
    from windows
    semi join shapes_wanted using (core_id, left_word, right_word)
    group by all
),

pattern_counts as (
    select
        false as takes_adjectives,
        kind_counts.*
    from kind_counts

    union all by name

    select
        true as takes_adjectives,
        core_id,
        left_word,
        right_word,
        1 as first_kind,
        1 as second_kind,
        sum(windows) as windows
    from kind_counts
    group by all
),

seed_totals as (
    select
        relation,
        word_id,
        related_id,
        cast(sum(joint_count) as bigint) as pair_count
    from seed_shapes
    group by relation, word_id, related_id
),

-- A word that the notation would read as a slot or a sign is written after a backslash.
literals as (
    select
        spelling_id,
        regexp_replace(spelling, '^([xy]$|\.\.\.$|…$|.*[\\^$_|+?!])', '\\\1') as literal
    from spellings
    where
        spelling_id in (
            select left_word from seed_shapes
            union
            select right_word from seed_shapes
            union
            select unnest([middle_1, middle_2, middle_3]) from seed_cores
        )
)

select
    seed_shapes.relation,
    concat_ws(
        ' ',
        lefts.literal,
        case when seed_shapes.x_is_first then 'X' else 'Y' end
        || {{ suffixes('seed_shapes.first_slot', 'seed_shapes.first_kind') }},
        middles_1.literal,
        middles_2.literal,
        middles_3.literal,
        case when seed_shapes.x_is_first then 'Y' else 'X' end
        || {{ suffixes('seed_shapes.second_slot', 'seed_shapes.second_kind') }},
        rights.literal
    ) as pattern,
    seed_shapes.word_id,
    seed_shapes.related_id,
    seed_shapes.joint_count,
    seed_totals.pair_count,
    cast(pattern_counts.windows as bigint) as pattern_count,
    case when seed_shapes.takes_adjectives then totals.with_adjectives else totals.nouns_only end
        as window_count
from seed_shapes
inner join pattern_counts
    using (takes_adjectives, core_id, left_word, right_word, first_kind, second_kind)
inner join seed_totals using (relation, word_id, related_id)
cross join window_totals as totals
left join literals as lefts on seed_shapes.left_word = lefts.spelling_id
left join literals as middles_1 on seed_shapes.middle_1 = middles_1.spelling_id
left join literals as middles_2 on seed_shapes.middle_2 = middles_2.spelling_id
left join literals as middles_3 on seed_shapes.middle_3 = middles_3.spelling_id
left join literals as rights on seed_shapes.right_word = rights.spelling_id
order by seed_shapes.relation, seed_shapes.word_id, seed_shapes.related_id
