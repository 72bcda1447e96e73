-- One row per lemma that gets a vector. Function words and numbers are left out: they are a
-- third of the text and say little of their neighbours' meaning.
with total as (
    select sum(frequency) as tokens from lemma_words
)

select
    lemma_words.word_id,
    lemma_words.word,
    lemma_words.pos,
    lemma_words.frequency,
    cast(row_number() over (order by lemma_words.frequency desc, lemma_words.word asc) as integer)
        as place
from lemma_words
cross join total
where
    lemma_words.pos in ('Noun', 'Prop', 'Adj', 'Verb', 'Adv', 'Unk')
    and lemma_words.frequency
    >= least(5, ceil(total.tokens / 5e5))
    * case when lemma_words.pos in ('Prop', 'Unk') then 2 else 1 end
qualify place <= 300000
