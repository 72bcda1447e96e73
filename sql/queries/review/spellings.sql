-- One row per row of `typed_pairs` and way in which the lexicon has that pair, the closest spelling
-- first. A pair that is no candidate in any relation has one row with no relation.
with alike as (
    select
        typed_pairs.place,
        typed_pairs.word as typed_word,
        typed_pairs.related as typed_related,
        firsts.word,
        seconds.word as related
    from typed_pairs
    left join work.words as firsts on tr_fold(typed_pairs.word) = firsts.folded
    left join work.words as seconds on tr_fold(typed_pairs.related) = seconds.folded
    -- A circumflex matters where the corpus has both spellings: kar is not kâr.
    qualify
        rank() over (
            partition by typed_pairs.place
            order by
                tr_lower(firsts.word) = tr_lower(typed_pairs.word) desc,
                tr_lower(seconds.word) = tr_lower(typed_pairs.related) desc
        ) = 1
),

spelt as (
    select
        place,
        coalesce(word, typed_word) as word,
        coalesce(related, typed_related) as related,
        cast(word is distinct from typed_word as integer)
        + cast(related is distinct from typed_related as integer) as changes,
        word is not null as has_word,
        related is not null as has_related
    from alike
)

select
    spelt.* exclude (changes),
    relations.relation,
    relations.is_accepted
from spelt
left join main.relations on spelt.word = relations.word and spelt.related = relations.related
order by spelt.place, spelt.changes, spelt.word desc, spelt.related desc, relations.relation
