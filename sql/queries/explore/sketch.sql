-- One row per collocate of `$word`, the best `$limit` in each dependency relation. In a reversed
-- row the collocate is the noun, as elma is for kırmızı.
with both_ways as (
    select dependency, false as is_reversed, description, collocate, matches, log_dice
    from collocations
    where word = $word
    union all
    select dependency, true as is_reversed, description, word as collocate, matches, log_dice
    from collocations
    where collocate = $word
)

select * from both_ways
qualify
    row_number() over (
        partition by is_reversed, dependency order by log_dice desc, collocate asc
    ) <= $limit
order by is_reversed asc, dependency asc, log_dice desc, collocate asc
