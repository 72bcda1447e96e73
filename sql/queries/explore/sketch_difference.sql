-- One row per collocate among the best `$limit` of either word in a dependency relation, from the
-- most typical of the first word to the most typical of the second.
with both_ways as (
    select
        dependency, false as is_reversed, description, collocate, word as asked, matches, log_dice
    from collocations
    where word in ($word, $other)
    union all
    select
        dependency, true as is_reversed, description, word, collocate as asked, matches, log_dice
    from collocations
    where collocate in ($word, $other)
),

ranked as (
    select
        *,
        row_number() over (
            partition by asked, is_reversed, dependency order by log_dice desc, collocate asc
        ) as place
    from both_ways
)

select
    dependency,
    is_reversed,
    description,
    collocate,
    coalesce(max(matches) filter (where asked = $word), 0) as first_matches,
    coalesce(max(matches) filter (where asked = $other), 0) as second_matches,
    max(log_dice) filter (where asked = $word) as first_log_dice,
    max(log_dice) filter (where asked = $other) as second_log_dice,
    coalesce(first_log_dice, 0) - coalesce(second_log_dice, 0) as difference
from ranked
group by dependency, is_reversed, description, collocate
having min(place) <= $limit
order by is_reversed asc, dependency asc, difference desc, collocate asc
