-- The cosine of two lemmas' vectors, or null if either has none.
{# As lists, since DuckDB 1.1 garbles an array that a correlated subquery returns. -#}
create macro similarity(first_word, second_word) as list_cosine_similarity(
    (select cast(vector as float[]) from stored_vectors where trained_word = first_word),
    (select cast(vector as float[]) from stored_vectors where trained_word = second_word)
)
