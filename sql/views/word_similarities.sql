-- One row per two different lemmas with vectors, and their cosine. Filter it by `word`: a large
-- corpus has billions.
select
    words.word,
    related_words.word as related,
    array_cosine_similarity(words.vector, related_words.vector) as similarity
from word_vectors as related_words
cross join word_vectors as words
where words.word != related_words.word
