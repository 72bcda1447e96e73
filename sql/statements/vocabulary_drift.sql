-- One row: the size of the text that the vectors were trained on, and the share that has changed.
select
    coalesce(sum(trained.frequency), 0) as trained_tokens,
    sum(abs(coalesce(vocabulary.frequency, 0) - coalesce(trained.frequency, 0)))
    / sum(trained.frequency) as drift
from work.stored_vectors as trained
full join work.vocabulary as vocabulary on trained.trained_word = vocabulary.word
