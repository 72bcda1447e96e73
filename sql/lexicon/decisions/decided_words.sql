-- One row per word as a decision spells it, with the corpus's word. One that the corpus lacks gets
-- a negative id, and is a name if it has a capital.
{% from 'known_pairs.jinja' import found_words %}
{{ found_words('decision_rows') }},

unknown as (
    select
        typed.word as written,
        -dense_rank() over (order by tr_fold(typed.word)) as word_id,
        max(typed.word) over (partition by tr_fold(typed.word)) as spelling
    from typed
    anti join found on typed.word = found.word
    where typed.word is not null
)

select
    found.word as written,
    words.word_id,
    words.word,
    words.pos
from words
inner join found on words.word_id = found.word_id

union all

select
    written,
    cast(word_id as integer) as word_id,
    spelling as word,
    case when spelling = tr_lower(spelling) then 'Noun' else 'Prop' end as pos
from unknown
