-- One row per candidate pair of two words, in either order, the best first.
select
    relations.*,
    roles.word_role,
    roles.related_role,
    roles.is_symmetric
from relations
inner join relation_types as roles on relations.relation = roles.relation
where
    relations.word in ($word, $related)
    and (
        (relations.word = $word and relations.related = $related)
        or (relations.word = $related and relations.related = $word and not roles.is_symmetric)
    )
    and relations.relation = coalesce($relation, relations.relation)
order by
    relations.is_accepted desc, relations.score desc, relations.relation asc, relations.word asc
