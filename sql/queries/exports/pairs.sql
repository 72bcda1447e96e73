-- One row per pair that the filters keep. A null parameter filters nothing.
select *
from relations
where
    (is_accepted or $candidates)
    and list_contains(cast($relations as varchar[]), relation)
    and score >= coalesce($min_score, 0)
    and (score >= $default_min_score or decision = 'accept')
    and ($max_rank is null or rank <= $max_rank)
    and (decision = 'accept' or not $reviewed_only)
order by relation, word collate tr, word, rank, related collate tr, related
