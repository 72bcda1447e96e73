-- One row per source, with the number of words in its distinct sentences.
select
    source_id,
    cast(sum(frequency) as bigint) as words
from source_lemma_counts
group by source_id
