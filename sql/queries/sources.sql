-- One row per source, by name.
select
    source,
    label,
    documents,
    sentences,
    bytes
from main.sources
order by source
