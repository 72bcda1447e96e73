-- One row per feature that moves a pair's logit, the largest first. A symmetric pair has the mean
-- of its two directions.
with parts as (
    select feature, contribution
    from score_parts
    where relation = $relation and word = $word and related = $related
    union all
    select feature, contribution
    from score_parts
    where relation = $relation and word = $related and related = $word and $is_symmetric
)

select
    $relation as relation,
    $word as word,
    $related as related,
    feature,
    sum(contribution)
    / (select count(*) from parts as directions where directions.feature = 'intercept')
        as contribution
from parts
group by feature
having sum(contribution) != 0
order by abs(sum(parts.contribution)) desc, feature asc
