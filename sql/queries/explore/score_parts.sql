-- One row per feature that moves a pair's logit, the largest first. A symmetric pair has the mean
-- of its two directions.
select
    $relation as relation,
    $word as word,
    $related as related,
    feature,
    sum(contribution) / (case when $is_symmetric then 2 else 1 end) as contribution
from score_parts
where
    relation = $relation
    and word in ($word, case when $is_symmetric then $related else $word end)
    and related in ($related, case when $is_symmetric then $word else $related end)
group by feature
having sum(contribution) != 0
order by abs(sum(contribution)) desc, feature asc
