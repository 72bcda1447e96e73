-- One row: the number of tokens in distinct sentences. `smallness` runs from 0 at a hundred million
-- tokens or more to 1 at a hundred thousand or fewer.
select
    cast(sum(frequency) as bigint) as tokens,
    least(1, greatest(0, ln(1e8 / sum(frequency)) / ln(1000))) as smallness
from lemma_words
