{{ config(kind='scratch') }}
-- One row per seed and order of its two words, with the stems by which the text is searched.
with ordered_seeds as (
    select
        seed_pairs.relation,
        seed_pairs.word_id,
        seed_pairs.related_id,
        roles.takes_adjectives,
        case when orders.word_is_first then seed_pairs.word_id else seed_pairs.related_id end
            as first_id,
        case when orders.word_is_first then seed_pairs.related_id else seed_pairs.word_id end
            as second_id,
        roles.is_symmetric or orders.word_is_first = (roles.word_slot = 'X') as x_is_first
    from seed_pairs
    inner join declared_relations as roles on seed_pairs.relation = roles.relation
    cross join (values (true), (false)) as orders (word_is_first)
    where not roles.is_symmetric or seed_pairs.word_id < seed_pairs.related_id
),

word_stems as (
    select distinct true as takes_adjectives, word, stem
    from window_parts
    where word in (select ordered_seeds.first_id from ordered_seeds)
)

select
    ordered_seeds.*,
    coalesce(firsts.stem, ordered_seeds.first_id) as first_stem,
    coalesce(seconds.stem, ordered_seeds.second_id) as second_stem
from ordered_seeds
left join word_stems as firsts
    on
        ordered_seeds.first_id = firsts.word
        and ordered_seeds.takes_adjectives = firsts.takes_adjectives
left join word_stems as seconds
    on
        ordered_seeds.second_id = seconds.word
        and ordered_seeds.takes_adjectives = seconds.takes_adjectives
