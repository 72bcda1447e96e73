-- One row per term of several words: a compound, a fixed phrase or a name.
select
    word as term,
    case kind when 'name' then 'Prop' else 'Noun' end as pos,
    frequency,
    kind
from term_words
