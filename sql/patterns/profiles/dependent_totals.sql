-- One row per noun and dependency relation, with its matches over all contexts.
select
    word_id,
    profile,
    cast(sum(matches) as integer) as matches
from dependency_counts
group by word_id, profile
order by word_id, profile
