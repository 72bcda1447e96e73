-- Accepted pairs that are not seeds and that a pattern joins, at most 50 a word. `counted` lets
-- names and pairs in -sIz make at most a third.
with pairs as (
    select
        relation,
        related_pos = 'Prop'
        or (relation = 'antonymy' and regexp_matches(word || ' ' || related, 's[ıiuü]z')) as is_easy
    from relations
    where
        is_accepted and not is_seed and matches > 0
        and (relation in ('hyponymy', 'meronymy') or word < related)
    qualify row_number() over (partition by relation, word order by is_easy, score desc) <= 50
)

select
    relation,
    count(*) as attested,
    least(count(*), floor(1.5 * count(*) filter (where not is_easy))) as counted
from pairs
group by relation
order by relation
