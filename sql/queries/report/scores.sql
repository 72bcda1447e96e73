-- One row per relation and band of scores that holds a pair. A symmetric pair counts once.
select
    relations.relation,
    least(cast(floor(relations.score * $bands) as integer), $bands - 1) as band,
    count(*) filter (where relations.is_accepted) as accepted,
    count(*) filter (where not relations.is_accepted) as others
from relations
inner join relation_types on relations.relation = relation_types.relation
where
    relations.score between 0 and 1
    and (not relation_types.is_symmetric or relations.word <= relations.related)
group by relations.relation, band
order by relations.relation, band
