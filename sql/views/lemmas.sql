-- One row per lemma, with its number of tokens in distinct sentences.
select
    word as lemma,
    pos,
    frequency
from lemma_words
where frequency > 0
