-- One row per accepted pair within `$depth` steps of `$word`. `depth` is negative above it.
with recursive steps as materialized (
    select
        directions.step,
        case when directions.step = 1 then relations.word else relations.related end as near_word,
        case when directions.step = 1 then relations.related else relations.word end as far_word,
        relations.score
    from relations
    cross join (values (1), (-1)) as directions (step)
    where relations.relation = $relation and relations.is_accepted
),

reached (step, near_word, far_word, score, distance) as (
    select *, 1 from steps where near_word = $word
    union
    select steps.*, reached.distance + 1
    from reached
    inner join steps on reached.step = steps.step and reached.far_word = steps.near_word
    where reached.distance < least($depth, 100)
)

select
    case when step = 1 then near_word else far_word end as word,
    case when step = 1 then far_word else near_word end as related,
    score,
    step * min(distance) as depth
from reached
group by step, near_word, far_word, score
order by depth asc, score desc, word asc, related asc
