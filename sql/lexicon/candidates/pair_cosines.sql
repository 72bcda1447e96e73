-- One row per candidate pair whose words both have a vector, with their cosine.
with vectors as (
    select
        lemma_words.word_id,
        stored_vectors.trained_word
    from lemma_words
    inner join stored_vectors on lemma_words.word = stored_vectors.trained_word
),

pairs as (
    select distinct
        word_id,
        related_id
    from candidates
)

select
    pairs.word_id,
    pairs.related_id,
    array_cosine_similarity(first_vectors.vector, second_vectors.vector) as similarity
from pairs
inner join vectors as firsts on pairs.word_id = firsts.word_id
inner join vectors as seconds on pairs.related_id = seconds.word_id
inner join stored_vectors as first_vectors on firsts.trained_word = first_vectors.trained_word
inner join stored_vectors as second_vectors on seconds.trained_word = second_vectors.trained_word
