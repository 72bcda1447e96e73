-- One row per ordered pair of words that the resources suggest as synonyms. A word proposes at
-- most 12 from its definitions and 5 by shared translations, and keeps at most 40 in all.
with
defining as (
    select
        word_id,
        related_id,
        1 + closing + 1e0 / earliest_sense as strength
    from defining_pairs
    union all
    select
        word_id,
        related_id,
        1.5e0 as strength
    from mention_pairs
    where any_dictionary = 1
),

proposals as (
    select
        word_id,
        related_id,
        round(sum(strength), 9) as total
    from defining
    group by word_id, related_id
    qualify row_number() over (partition by word_id order by total desc, related_id asc) <= 12
    union all
    select
        word_id,
        related_id,
        3 * translation_cosine as total
    from translation_pairs
    qualify row_number() over (partition by word_id order by total desc, related_id asc) <= 5
),

both_ways as (
    select
        word_id,
        related_id,
        total
    from proposals
    union all
    select
        related_id as word_id,
        word_id as related_id,
        total
    from proposals
),

kept as (
    select
        word_id,
        related_id
    from both_ways
    group by word_id, related_id
    qualify
        row_number() over (
            partition by word_id order by round(sum(total), 9) desc, related_id asc
        ) <= 40
)

select
    forth.word_id,
    forth.related_id
from kept as forth
inner join kept as back on forth.word_id = back.related_id and forth.related_id = back.word_id
