{{ config(kind='scratch') }}
-- One row per relation, side of its pairs and word that stands there in some candidate.
select distinct
    relation,
    'word' as side,
    word_id
from candidates
union all
select distinct
    relation,
    'related' as side,
    related_id as word_id
from candidates
