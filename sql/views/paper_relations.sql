-- One row per pair that the first paper's method finds, with its three rankings: total pattern
-- frequency, different pattern frequency and Word2Vec similarity.
select
    paper_pairs.relation,
    words.word,
    related_words.word as related,
    seed_pairs.relation is not null as is_seed,
    paper_pairs.tpf,
    paper_pairs.dpf,
    array_cosine_similarity(first_vectors.vector, second_vectors.vector) as w2vs
from paper_pairs
inner join lemma_words as words on paper_pairs.word_id = words.word_id
inner join lemma_words as related_words on paper_pairs.related_id = related_words.word_id
left join seed_pairs
    on
        paper_pairs.relation = seed_pairs.relation
        and paper_pairs.word_id = seed_pairs.word_id
        and paper_pairs.related_id = seed_pairs.related_id
left join stored_vectors as first_vectors on words.word = first_vectors.trained_word
left join stored_vectors as second_vectors on related_words.word = second_vectors.trained_word
