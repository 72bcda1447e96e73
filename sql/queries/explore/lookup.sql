-- One row per pair with `$word` on either side. `found` is the other word and `role` is its role.
with pairs as (
    select relation, word, related, score, rank, is_accepted, is_seed
    from relations
    where (word = $word or related = $word) and (is_accepted or $candidates)
)

select
    pairs.relation,
    pairs.word,
    pairs.related,
    case when pairs.word = $word then roles.related_role else roles.word_role end as role,
    case when pairs.word = $word then pairs.related else pairs.word end as found,
    pairs.* exclude (relation, word, related)
from pairs
inner join relation_types as roles on pairs.relation = roles.relation
where
    (pairs.word = $word or not roles.is_symmetric)
    and pairs.relation = coalesce($relation, pairs.relation)
order by pairs.relation asc, pairs.word = $word asc, pairs.score desc, found asc
