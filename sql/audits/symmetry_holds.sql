-- A symmetric relation's pair is accepted both ways, and any other relation's one way only.
select pairs.*
from accepted_pairs as pairs
inner join declared_relations as roles on pairs.relation = roles.relation
left join accepted_pairs as reversed
    on
        pairs.relation = reversed.relation
        and pairs.word_id = reversed.related_id
        and pairs.related_id = reversed.word_id
where roles.is_symmetric != (reversed.relation is not null)
