-- One row per common noun or adjective that is frequent enough to have telling neighbours.
select
    vocabulary.word_id,
    vocabulary.word,
    vocabulary.frequency
from vocabulary
cross join corpus_size
where
    vocabulary.pos in ('Noun', 'Adj')
    and length(vocabulary.word) > 1
    and vocabulary.frequency >= least(12, greatest(2, sqrt(corpus_size.tokens) / 200))
order by vocabulary.place
limit 25000
