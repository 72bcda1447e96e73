{{ config(kind='scratch') }}
-- One row per lemma or term: the first directions of its context vector, at length 1. They tell
-- kinds of thing apart, whereas the rest tell words of one kind apart.
with heads as (
    select
        word_id,
        vector[1:64] as head
    from context_vectors
),

measured as (
    select
        *,
        greatest(sqrt(list_inner_product(head, head)), 1e-12) as length
    from heads
)

select
    word_id,
    cast(list_transform(head, lambda part: part / length) as float[64]) as vector
from measured
