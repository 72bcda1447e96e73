-- One row per common noun or adjective that is frequent enough to have telling neighbours.
select
    words.word_id,
    words.frequency
from words
inner join stored_vectors on words.word = stored_vectors.trained_word
cross join corpus_size
where
    words.pos in ('Noun', 'Adj')
    and length(words.word) > 1
    and words.frequency >= least(12, greatest(2, sqrt(corpus_size.tokens) / 200))
order by words.frequency desc, words.word asc
limit 25000
