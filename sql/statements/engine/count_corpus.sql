-- One row: the size of the corpus, and the share of its words understood as Turkish.
select
    (select count(*) from work.stored_sources) as sources,
    (select count(*) from work.stored_documents) as documents,
    (select count(*) from work.stored_sentences) as sentences,
    words,
    understood_share
from work.corpus_coverage
