-- One row per pair that review accepted, but that conflicts with pairs accepted after it.
select
    relations.relation,
    relations.word,
    relations.related
from main.relations
inner join main.relation_types on relations.relation = relation_types.relation
where
    relations.decision = 'accept'
    and not relations.is_accepted
    and (not relation_types.is_symmetric or relations.word < relations.related)
order by all
