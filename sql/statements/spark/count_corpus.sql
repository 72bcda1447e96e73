-- One row: the size of a corpus that the file does not hold, and the share understood as Turkish.
select
    (select count(*) from work.stored_sources) as sources,
    cast($documents as bigint) as documents,
    cast($sentences as bigint) as sentences,
    words,
    understood_share
from work.corpus_coverage
