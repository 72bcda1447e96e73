{{ config(kind='scratch') }}
-- One row per word that may stand in a relation.
select
    words.word_id,
    words.pos,
    words.frequency
from words
where words.pos in ('Noun', 'Prop', 'Adj') and length(words.word) > 1
