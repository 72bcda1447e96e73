-- One row per word that is a noun's context, with its matches over all nouns and relations.
select
    context_id,
    cast(sum(matches) as integer) as matches
from dependency_counts
group by context_id
order by context_id
