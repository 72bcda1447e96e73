-- The cosine of two lemmas' vectors, or null if either has none.
create macro similarity(first_word, second_word) as array_cosine_similarity(
    (select firsts.vector from stored_vectors as firsts where firsts.trained_word = first_word),
    (select seconds.vector from stored_vectors as seconds where seconds.trained_word = second_word)
)
