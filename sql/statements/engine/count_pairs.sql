-- One row per relation: its accepted pairs. A symmetric pair, listed both ways, counts once.
select
    relations.relation,
    count(*) filter (
        where relations.is_accepted
        and (not relation_types.is_symmetric or relations.word < relations.related)
    ) as pairs
from main.relations
inner join main.relation_types on relations.relation = relation_types.relation
group by relations.relation
order by relations.relation
