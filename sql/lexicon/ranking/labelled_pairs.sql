-- One row per pair that is known to be right or wrong. A seed of one relation is wrong for the
-- others, and so is a seed turned round.
with labels as (
    select
        relation,
        word_id,
        related_id,
        is_correct,
        'decision' as origin,
        0 as precedence
    from decided_pairs

    union all by name

    select
        relation,
        word_id,
        related_id,
        is_correct,
        'example' as origin,
        drawn_from,
        2 as precedence
    from example_pairs

    union all by name

    select
        relation,
        word_id,
        related_id,
        true as is_correct,
        'seed' as origin,
        1 as precedence
    from seed_pairs

    union all by name

    select
        declared_relations.relation,
        case when orders.is_turned then seed_pairs.related_id else seed_pairs.word_id end
            as word_id,
        case when orders.is_turned then seed_pairs.word_id else seed_pairs.related_id end
            as related_id,
        false as is_correct,
        'rival seed' as origin,
        3 as precedence
    from seed_pairs
    cross join declared_relations
    cross join (values (false), (true)) as orders (is_turned)
)

select * exclude (precedence)
from labels
qualify
    row_number() over (
        partition by relation, word_id, related_id order by precedence, is_correct, drawn_from
    ) = 1
