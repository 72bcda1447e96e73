-- One row per stored source.
select
    source_id,
    source,
    label,
    text_column,
    bytes,
    modified,
    digest
from work.stored_sources
order by source_id
