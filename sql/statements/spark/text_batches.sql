-- One row per batch of tokenised text: its turn among all, and the documents before its piece.
with contents as (
    select
        source_id,
        piece,
        batch,
        1 as documents
    from text_documents
    union all
    select
        source_id,
        piece,
        batch,
        0 as documents
    from text_forms
),

sizes as (
    select
        source_id,
        piece,
        batch,
        sum(documents) as documents
    from contents
    group by source_id, piece, batch
)

select
    source_id,
    piece,
    batch,
    cast(row_number() over (order by source_id, piece, batch) as bigint) as turn,
    sum(documents) over (order by source_id, piece)
    - sum(documents) over (partition by source_id, piece) as earlier_documents
from sizes
