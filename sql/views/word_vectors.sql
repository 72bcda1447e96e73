-- One row per lemma with a Word2Vec vector, scaled to length 1.
select
    trained_word as word,
    vector
from stored_vectors
where trained_word in (select lemma_words.word from lemma_words)
