-- One row per row of tokenised text, with its batch numbered through all sources.
select
    text_rows.* exclude (batch),
    text_batches.turn as batch,
    text_batches.earlier_documents
from text_rows
inner join text_batches
    on
        text_rows.source_id = text_batches.source_id
        and text_rows.piece = text_batches.piece
        and text_rows.batch = text_batches.batch
