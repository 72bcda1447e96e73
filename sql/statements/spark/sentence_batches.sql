-- One row per batch that has new sentences, with the ids of its first and last.
with sizes as (
    select
        batch,
        count(*) as sentences
    from first_sentences
    group by batch
)

select
    batch,
    sum(sentences) over (order by batch) - sentences + 1 as first_id,
    sum(sentences) over (order by batch) as last_id
from sizes
