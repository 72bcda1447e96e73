{{ config(kind='view') }}
-- One row per pair, pattern of any origin and example sentence.
select * from written_examples
union all by name
select * from discovered_examples
union all by name
select
    *,
    1 as place,
    matches as direct_matches,
    0 as distance
from paper_matches
union all by name
select
    0 as pattern_id,
    head_id as word_id,
    word_id as related_id,
    sentence_id,
    1 as place,
    cast(frequency as integer) as matches,
    cast(frequency as integer) as direct_matches,
    0 as distance
from term_words
