-- One row per distinct sentence: where it first occurs, and its turn among its batch's new ones.
with firsts as (
    select
        sentence_hash,
        min(batch * 16777216 + place) as position
    from text_sentences
    group by sentence_hash
)

select
    sentence_hash,
    position >> 24 as batch,
    position % 16777216 as place,
    row_number() over (partition by position >> 24 order by position) as turn
from firsts
