-- One row per candidate pair whose two words have vectors, with their cosine.
select
    words.word,
    related_words.word as related,
    pair_cosines.similarity
from pair_cosines
inner join lemma_words as words on pair_cosines.word_id = words.word_id
inner join lemma_words as related_words on pair_cosines.related_id = related_words.word_id
