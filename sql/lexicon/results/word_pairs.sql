-- One row per word and candidate pair that it is in, on either side, sorted so that a lookup reads
-- one run of rows. A symmetric pair is already there both ways.
select
    case when sides.is_turned then pairs.related else pairs.word end as asked,
    pairs.relation,
    sides.is_turned,
    case when sides.is_turned then roles.word_role else roles.related_role end as role,
    case when sides.is_turned then pairs.word else pairs.related end as found,
    pairs.score,
    pairs.is_accepted
from lexicon_pairs as pairs
inner join declared_relations as roles on pairs.relation = roles.relation
cross join (values (false), (true)) as sides (is_turned)
where not (sides.is_turned and roles.is_symmetric)
order by asked asc, pairs.relation asc, sides.is_turned desc, pairs.score desc, found asc
