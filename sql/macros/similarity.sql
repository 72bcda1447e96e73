-- The cosine of two lemmas' vectors, or null if either has none.
create macro similarity(first_word, second_word) as (
    select array_cosine_similarity(first_vectors.vector, second_vectors.vector)
    from stored_vectors as first_vectors
    cross join stored_vectors as second_vectors
    where first_vectors.trained_word = first_word and second_vectors.trained_word = second_word
)
