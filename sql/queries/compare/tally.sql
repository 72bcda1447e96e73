-- One row per relation, with the number of its pairs of each status.
select
    relation,
    count(*) filter (where status = 'new') as new,
    count(*) filter (where status = 'contradicted') as contradicted,
    count(*) filter (where status = 'implied') as implied,
    count(*) filter (where status = 'confirmed') as confirmed
from comparison
group by relation
order by relation
