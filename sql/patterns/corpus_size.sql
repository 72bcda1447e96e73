-- One row: the number of tokens in distinct sentences.
select cast(sum(frequency) as bigint) as tokens
from lemma_words
